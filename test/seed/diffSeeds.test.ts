import { expect, test } from 'vitest';
import { describeDiff } from '../../src/seed/diffSeeds';
import { PAYMENTS, seedOf } from './samples';

const DECLINED = 'A declined charge leaves the order unpaid';

// prettier-ignore
test.each([
  ['nothing', (text) => text, []],
  ['a new goal', (text) => text.replace('by card', 'online'), ['Goal', '~ Let customers pay for an order by card', '→ Let customers pay for an order online']],
  ['a constraint swapped', (text) => text.replace('Card numbers are never stored', 'Works offline'), ['Constraints', '+ Works offline', '- Card numbers are never stored']],
  ['a rewording', (text) => text.replace('leaves the order unpaid', 'leaves the order open'), ['Criteria', `~ ${DECLINED}`, '→ A declined charge leaves the order open']],
  ['other words under one id', (text) => text.replaceAll(DECLINED, 'Nothing ships'), ['Criteria', `~ ${DECLINED}`, '→ Nothing ships']],
  ['one id in unrelated seeds', (text) => text.replaceAll(DECLINED, 'Nothing ships').replace('seed_0', 'seed_f'), ['Criteria', '+ Nothing ships', `- ${DECLINED}`]],
  ['another command', (text) => text.replace('declined.js', 'other.js'), ['Criteria', `~ ${DECLINED} (checked differently)`]],
  ['a list of non-goals', (text) => `${text}non_goals: [Gift cards]\n`, ['Constraints', '+ Out of scope: Gift cards']],
  ['a field made optional', (text) => text.replace('required: true', 'required: false'), ['Fields', '~ payment.amount (number): The total in cents', '→ payment.amount (number, optional): The total in cents']],
  ['a field', (text) => text.replace('type: number', 'type: string'), ['Fields', '~ payment.amount (number): The total in cents', '→ payment.amount (string): The total in cents']],
])('%s', (_, edit, lines) => {
  const described = describeDiff(seedOf(PAYMENTS), seedOf(edit(PAYMENTS)));
  expect(described.map((line) => line.trim())).toEqual(lines);
});
