import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planExport } from '../../src/seed/files/planExport';
import { writeExport } from '../../src/seed/files/writeExport';
import { anySeed, EXPIRY, PAYMENTS, seedOf, seedWith } from '../seed/samples';
import { folderWith } from '../support/folders';
import { validateWithOpenSpec } from './tools';

function exported(seed, name = 'sample') {
  const root = folderWith();
  const plan = planExport({ seed, versions: [{ path: `${name}.yaml`, seed }] }, 'openspec', root);
  writeExport(plan, root, { overwrite: false });
  return {
    spec: join(root, plan.files[1].path),
    validate: () => validateWithOpenSpec(root, plan.files[0].path.split('/')[2]),
  };
}

const long = 'Every loan is kept for a year. '.repeat(60);

test.each([
  ['the sample', seedOf(PAYMENTS)],
  ['a seed with tags', seedOf(EXPIRY)],
  ['a draft with only a goal', seedWith({ goal: 'x', metadata: { degraded: true } })],
  ['도서 대출', seedWith({ goal: '도서 대출 관리', acceptance_criteria: ['대출이 기록된다'] })],
  ['long text', seedWith({ goal: long, constraints: [long], acceptance_criteria: [long, `${long}!`] })],
  [
    'forty criteria',
    seedWith({ acceptance_criteria: Array.from({ length: 40 }, (_, n) => `Rule ${n % 30} holds`) }),
  ],
  [
    'Markdown in the text',
    seedWith({
      goal: '## Why',
      acceptance_criteria: ['### Requirement: A\n```', 'Costs 5 #', 'Costs 5', 'TBD'],
    }),
  ],
  ...fc.sample(anySeed, { seed: 14, numRuns: 8 }).map((seed, index) => [`generated ${index}`, seed] as const),
])('OpenSpec passes our export of %s', (name, seed) => {
  const { passed, output } = exported(seed, name).validate();
  expect(passed, output).toBe(true);
});

test('the validator does refuse a requirement with no scenario', () => {
  const { spec, validate } = exported(seedOf(PAYMENTS));
  writeFileSync(spec, readFileSync(spec, 'utf8').replaceAll('#### Scenario:', 'Scenario:'));
  expect(validate()).toMatchObject({ passed: false, output: expect.stringContaining('scenario') });
});
