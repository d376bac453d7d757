import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSeed } from '../../src/seed/readSeed';
import { writeSeed } from '../../src/seed/writeSeed';
import { anySeed, damagedSeed } from '../seed/samples';
import { loadWithReference } from './tools';

test('the reference loads generated seeds with every field intact, and we load what it saves', () => {
  const seeds = fc.sample(anySeed, { seed: 11, numRuns: 1000 });
  loadWithReference(seeds.map(writeSeed)).forEach(({ seed, saved, error }, index) => {
    expect(error).toBeUndefined();
    expect(seed).toEqual(seeds[index]);
    expect(readSeed(saved!).seed, saved).toEqual(seeds[index]);
  });
});

test('the reference derives the same keys', () => {
  const seeds = fc.sample(anySeed, { seed: 12, numRuns: 300 });
  const keyless = seeds.map((seed) => writeSeed(seed).replace(/^ {4}semantic_ac_key: .*\n/gm, ''));
  expect(keyless.join()).not.toContain('semantic_ac_key');
  const criteria = loadWithReference(keyless).map(({ seed }) => seed.acceptance_criteria);
  expect(criteria).toEqual(seeds.map((seed) => seed.acceptance_criteria));
});

test('a damaged seed that we accept, the reference accepts too', () => {
  const texts = fc.sample(damagedSeed, { seed: 13, numRuns: 3000 });
  const verdicts = loadWithReference(texts).map((theirs, index) => ({
    theirs,
    ours: readSeed(texts[index]),
    text: texts[index],
  }));
  const tooLenient = verdicts.filter(({ ours, theirs }) => ours.seed && !theirs.seed);
  expect(verdicts.filter(({ ours }) => ours.seed).length).toBeGreaterThan(500);
  expect(tooLenient.map(({ theirs }) => theirs.error)).toEqual([]);
});
