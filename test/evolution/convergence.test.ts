import { expect, test } from 'vitest';
import { signalOf } from '../../src/evolution/lineage/convergence';
import { similarityText } from '../../src/evolution/lineage/signal';
import { cases } from '../vectors/convergence.json';
import { field } from './support';

test.each(cases)('agrees with the reference: $name', (vector) => {
  const steps = vector.generations.map(({ fields, wonderQuestions }) => ({
    fields,
    questions: wonderQuestions,
  }));
  const { outcome, similarity } = vector.withMinGenerations2 ?? vector;
  expect(signalOf(steps)).toMatchObject({ outcome, similarity, generation: steps.length });
});

// One letter for each ontology. A capital is a revision, which has had no Wonder round.
test.each([
  { lineage: 'aa', heldBack: true, outcome: 'continue', converged: false },
  { lineage: 'aaa', heldBack: true, outcome: 'stagnated', converged: true },
  { lineage: 'baa', heldBack: true, outcome: 'continue', converged: false },
  { lineage: 'baaa', heldBack: true, outcome: 'stagnated', converged: true },
  { lineage: 'aaaa', heldBack: true, window: 5, outcome: 'continue', converged: false },
  { lineage: 'aa', heldBack: true, window: 2, outcome: 'stagnated', converged: true },
  { lineage: 'aba', heldBack: true, outcome: 'oscillating', converged: false },
  { lineage: 'aA', heldBack: false, outcome: 'continue', converged: false },
  { lineage: 'aAa', heldBack: false, outcome: 'stable', converged: true },
])('$lineage (held back: $heldBack) is $outcome', ({ lineage, heldBack, window, outcome, converged }) => {
  const steps = [...lineage].map((letter) => ({
    fields: [field(letter.toLowerCase())],
    questions: letter < 'a' ? undefined : [],
  }));
  expect(signalOf(steps, heldBack ? ['1 criterion fails'] : [], window)).toMatchObject({
    outcome,
    converged,
  });
});

test('a round that changed a requirement is not stable, though no field changed', () => {
  const steps = (...keys: string[]) =>
    keys.map((requirements) => ({ fields: [], questions: [], requirements }));
  expect(signalOf(steps('a', 'b', 'c'))).toMatchObject({
    outcome: 'continue',
    similarity: 1,
    reason: expect.stringContaining('still changing'),
  });
  expect(signalOf(steps('a', 'b', 'b')).outcome).toBe('stable');
});

test('a similarity short of the line never reads as on it', () => {
  expect([0.9499999999999998, 0.95, 20 / 21].map(similarityText)).toEqual(['0.949', '0.950', '0.952']);
});
