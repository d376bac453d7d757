import { describe, expect, test } from 'vitest';
import { ambiguityOf, milestoneOf } from '../../src/ambiguity/formula';
import { blockersOf } from '../../src/ambiguity/gate';
import { DEFAULT_POLICY, dimensionsOf } from '../../src/ambiguity/policy';
import { isUsableRating } from '../../src/ambiguity/score';
import { isStalled } from '../../src/ambiguity/stall';
import vectors from '../vectors/ambiguity.json';

function scoreFor(projectType, clarity) {
  const dimensions = dimensionsOf(projectType).map((name) => ({
    name,
    clarity: clarity[name] ?? 0,
    rating: clarity[name] ?? 0,
    weight: DEFAULT_POLICY.weights[projectType][name],
    floor: DEFAULT_POLICY.floors[name],
    justification: '',
  }));
  return { ambiguity: ambiguityOf(dimensions), author: 'test', estimate: false, dimensions };
}

test("agrees with the reference's vectors", () => {
  const results = vectors.cases.map((vector) => {
    const score = scoreFor(vector.projectType, vector.clarity);
    const blockers = blockersOf(score, 0.2, 0);
    return {
      ...vector,
      ambiguity: score.ambiguity,
      milestone: milestoneOf(score.ambiguity),
      ready: !blockers.some((blocker) => blocker.includes('threshold')),
      floorsMet: !blockers.some((blocker) => blocker.includes('floor')),
    };
  });
  expect(results).toEqual(vectors.cases);
});

describe('the gate', () => {
  const even = (clarity) => scoreFor('greenfield', { goal: clarity, constraint: clarity, success: clarity });

  test('0.2000 passes and 0.2001 does not', () => {
    expect(blockersOf(even(0.8), 0.2, 0)).toEqual([]);
    expect(blockersOf(even(0.7999), 0.2, 0)).toEqual(['Ambiguity 0.2001 is above the threshold of 0.20']);
  });

  test('a missed floor, an open conflict or no score each block it', () => {
    const lopsided = scoreFor('greenfield', { goal: 1, constraint: 0.6, success: 1 });
    expect(blockersOf(lopsided, 0.2, 0)).toEqual(['Constraint clarity 0.60 is below its floor of 0.65']);
    expect(blockersOf(even(1), 0.2, 1)).toHaveLength(1);
    expect(blockersOf(undefined, 0.2, 0)).toHaveLength(1);
  });
});

test.each([
  [0.95, true],
  [1.05, true],
  [-0.05, true],
  [7, false],
  [NaN, false],
  [Infinity, false],
  [undefined, false],
])('a rating of %s is usable: %s', (rating, usable) => expect(isUsableRating(rating)).toBe(usable));

test.each([
  [[0.54, 0.3, 0.54, 0.31, 0.5, 0.3], true],
  [[0.7, 0.7, 0.7, 0.7, 0.7], true],
  [[0.7, 0.7, 0.7, 0.7], false],
  [[0.7, 0.7, 0.7, 0.7, 0.6], false],
])('%j has stalled: %s', (series, stalled) => expect(isStalled(series)).toBe(stalled));
