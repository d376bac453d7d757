import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { readSeed } from '../../src/seed/readSeed';
import { writeSeed } from '../../src/seed/writeSeed';
import { anySeed, damagedSeed, EXPIRY, seedText } from '../seed/samples';
import { loadWithReference } from './tools';

test('the reference loads generated seeds with every field intact, and we load what it saves', () => {
  const seeds = fc.sample(anySeed, { seed: 11, numRuns: 1000 });
  loadWithReference(seeds.map((each) => writeSeed(each))).forEach(({ seed, saved, error }, index) => {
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

/** It opens here, and `check` does not say that the reference would refuse it. */
function isAccepted(text: string) {
  const { seed, diagnostics } = checkSeed(text);
  return seed !== undefined && !diagnostics.some(({ code }) => code === 'reference' || code === 'empty');
}

test('a damaged seed that we accept, the reference accepts too', () => {
  const texts = fc.sample(damagedSeed, { seed: 13, numRuns: 3000 }).filter(isAccepted);
  expect(texts.length).toBeGreaterThan(500);
  expect(loadWithReference(texts).flatMap(({ error }) => error ?? [])).toEqual([]);
});

test('we warn exactly where the reference refuses a seed that opens here', () => {
  const withMetadata = (keys: string) => seedText('').replace('{}', `{ ${keys} }`);
  const texts = [
    EXPIRY,
    ...['Research', '" document "', 'chore', '""'].map((type) => seedText(`task_type: ${type}`)),
    ...['[a]', '[]', 'a', '[1]', '[{ a: b }]', ''].flatMap((value) =>
      ['assumptions', 'open_questions', 'repo_facts', 'requester_answers', 'sourced_scope'].map((key) =>
        seedText(`${key}: ${value}`),
      ),
    ),
    ...[
      '{ question: "", answer: a }',
      '{ question: a, answer: "" }',
      '{ question: a, answer: b, evidence: c }',
    ].map((fact) => seedText(`repo_facts: [${fact}]`)),
    seedText('sourced_scope: { goal: a }'),
    seedText('acceptance_criteria: [" "]'),
    seedText(`acceptance_criteria: [{ description: a, verify_command: ${'x'.repeat(64_001)} }]`),
    ...[
      'degraded: true',
      'degraded: true, generation_mode: draft',
      'degraded: true, generation_mode: partial_seed_from_evidence',
      'unresolved_slots: [a]',
      'gate_forced: true, decision_provenance: { user: 2 }',
      'gate_forced: perhaps',
    ].map(withMetadata),
  ];
  expect(texts.filter((text) => !readSeed(text).seed)).toEqual([]);
  const theirs = loadWithReference(texts);
  expect(texts.filter((text, index) => isAccepted(text) !== (theirs[index].seed !== undefined))).toEqual([]);
});
