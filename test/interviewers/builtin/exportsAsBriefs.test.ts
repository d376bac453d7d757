import { expect, test } from 'vitest';
import { readText } from '../../../src/interviewers/builtin/reading/readText';
import { kiroRequirements } from '../../../src/seed/exports/kiro';
import { markdownBrief } from '../../../src/seed/exports/markdownBrief';
import { openSpecDelta, openSpecProposal } from '../../../src/seed/exports/openSpec';
import { outlineOf } from '../../../src/seed/exports/outline';
import { specKitSpec } from '../../../src/seed/exports/specKit';
import { PAYMENTS, seedOf } from '../../seed/samples';

const seed = seedOf(PAYMENTS);
const outline = outlineOf(seed);
const IDEA = {
  concern: 'idea',
  topic: '',
  text: '',
  records: 'decision',
  dimension: 'goal',
  track: 'scope',
} as const;

test.each([
  ['Markdown', markdownBrief(seed)],
  ['Spec Kit', specKitSpec(outline, '001-payments')],
  ['Kiro', kiroRequirements(outline)],
  ['OpenSpec', `${openSpecProposal(outline, 'payments')}\n${openSpecDelta(outline, 'payments')}`],
])('a seed exported as %s can start an interview', async (_, text) => {
  const statements = await readText(text, IDEA);
  const kindsOf = (words: string) =>
    statements.filter((each) => each.text.includes(words)).map(({ kind }) => kind);
  expect(kindsOf('Refunds')).toEqual(['non-goal']);
  expect(kindsOf('A declined charge')).toEqual(['criterion']);
  expect(kindsOf('Which provider')).toEqual(['open-question']);
  expect(kindsOf('Card numbers are never stored')).not.toEqual([]);
  expect(statements.map((each) => each.text).join('\n')).not.toMatch(/\*\*|^#|FR-0|SHALL ensure/m);
  expect(kindsOf(seed.goal)).toEqual(['decision']);
  expect(kindsOf('Orders are created in one function')).toEqual(['fact']);
});
