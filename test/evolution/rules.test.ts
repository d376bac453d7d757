import { expect, test } from 'vitest';
import { CRITERIA, field, FIELDS, Loop } from './support';

interface Case {
  name: string;
  seed: { goal?: string; fields?: object[]; criteria?: string[]; trace?: object };
  files?: Record<string, string>;
  /** Every question, in order. With none, the rules must find nothing. */
  asks: RegExp[];
  /** To the first question. */
  answer?: string | { text: string };
  proposes?: string[];
}

/** Adds to a seed in which no rule finds a gap. */
async function check({ seed: { fields = [], criteria = [], ...rest }, files, asks, answer, proposes }: Case) {
  const loop = Loop.on(
    { fields: [...FIELDS, ...fields], criteria: [...CRITERIA, ...criteria], ...rest },
    {},
    files,
  );
  await loop.start();
  const [asked, proposed] = [[] as string[], [] as unknown[]];
  while (loop.view.phase === 'asking')
    await loop.reply(asked.push(loop.prompt.text) === 1 && answer ? answer : 'dismiss');
  while (loop.view.prompt) {
    proposed.push(loop.prompt.proposal);
    await loop.reply('accept');
  }
  expect(asked).toEqual(asks.map((pattern) => expect.stringMatching(pattern)));
  expect(proposed).toEqual(proposes ?? []);
}

const refundAs = (members: string) => ({ 'src/refund.ts': `export interface Refund {\n  ${members}\n}\n` });
const statusUsed = ['The status of a refund is shown'];

test.each<Case>([
  {
    name: 'a value with no field',
    seed: { criteria: ['A refund is made before its due date'] },
    asks: [/the due date/],
    answer: 'a',
    proposes: ["refund.due_date (date): The refund's due date"],
  },
  {
    name: 'a value described in own words',
    seed: { criteria: ['The fee is shown'] },
    asks: [/the fee/],
    answer: { text: 'What the bank keeps, in cents' },
    proposes: ['refund.fee (integer): What the bank keeps, in cents'],
  },
  {
    name: 'an identifier, in any language',
    seed: { criteria: ['환불에는 receipt_url 이 표시된다'] },
    asks: [/receipt url/],
  },
  {
    name: 'a value that is worked out',
    seed: { criteria: ['The fee is shown'] },
    asks: [/the fee/],
    answer: 'b',
  },
  {
    name: 'scenery and synonyms are no gap',
    seed: {
      criteria: [
        'The page shows an error message and the full price',
        'The command prints the exit code on the page',
      ],
    },
    asks: [],
  },
  {
    name: 'a thing that criteria share',
    seed: { criteria: ['An expired voucher is refused', 'Each voucher is used once'] },
    asks: [/2 criteria speak of a voucher/],
    answer: { text: 'a code and an expiry date' },
    proposes: [
      "voucher.code (string): The voucher's code",
      "voucher.expiry_date (date): The voucher's expiry date",
    ],
  },
  {
    name: 'a thing that has no article',
    seed: { criteria: ['Staff can apply vouchers', 'Expired vouchers are refused'] },
    asks: [/2 criteria speak of a voucher/],
  },
  {
    name: 'what things are sorted or searched by',
    seed: { criteria: ['Refunds can be searched by currency or IBAN, and sorted by priority'] },
    asks: [/the iban/, /the priority/],
  },
  {
    name: 'one date does not answer for another',
    seed: {
      fields: [field('refund.created_at', 'datetime')],
      criteria: ['The creation date, the creation time and the due date are shown'],
    },
    asks: [/the due date/],
  },
  {
    name: 'a value belongs to the thing named last before it',
    seed: { fields: [field('order.id')], criteria: ['A refund leaves an order with a balance'] },
    asks: [/the balance/],
    answer: 'a',
    proposes: ["order.balance (number): The order's balance"],
  },
  {
    name: 'adjectives, look-ups and values that a description names are no gap',
    seed: {
      fields: [field('refund.lines', 'array', 'Each with its tax rate and quantity')],
      criteria: [
        'Refunding a paid test payment works for an active customer',
        'An unknown address gets the same reply as a known address',
        'Each line shows its quantity',
      ],
    },
    asks: [],
  },
  {
    name: 'a feature of the goal that no criterion checks',
    seed: { goal: 'A refund desk with currencies and reminders, paid with Stripe' },
    asks: [/promises reminders/],
    answer: { text: 'Staff are reminded of a refund after 4 days' },
    proposes: ['Staff are reminded of a refund after 4 days'],
  },
  {
    name: 'a field that nothing uses',
    seed: { fields: [field('refund.colour')] },
    asks: [/uses refund.colour/],
    answer: 'b',
    proposes: ['refund.colour (string): The refund.colour'],
  },
  {
    name: 'a criterion for an unused field',
    seed: { fields: [field('refund.colour')] },
    asks: [/uses refund.colour/],
    answer: { text: 'A late refund has a red colour' },
    proposes: ['A late refund has a red colour'],
  },
  {
    name: 'bookkeeping and other spellings are in use',
    seed: {
      fields: ['refund.createdAt', 'refund.isRefused', 'refund.approver', '환불.사유'].map((name) =>
        field(name),
      ),
      criteria: ['환불 사유가 표시된다', 'Staff approve it'],
    },
    asks: [],
  },
  {
    name: 'a status with no values',
    seed: { fields: [field('refund.status', 'string', 'Its progress.')], criteria: statusUsed },
    asks: [/Which values/],
    answer: { text: 'It can be pending, paid or on hold.' },
    proposes: ['refund.status (string): Its progress: one of pending, paid, on hold'],
  },
  {
    name: 'values that the criteria name',
    seed: {
      fields: [field('refund.status', 'enum', 'Its progress')],
      criteria: ['At first its status is pending', 'A refund that bounces is marked as failed'],
    },
    asks: [/Which values/],
    answer: 'a',
    proposes: ['refund.status (enum): Its progress: one of pending, failed'],
  },
  {
    name: 'an answer that is no list is kept',
    seed: { fields: [field('refund.status')], criteria: statusUsed },
    asks: [/Which values/],
    answer: { text: 'The same as Stripe reports' },
    proposes: ['Values of refund.status: The same as Stripe reports'],
  },
  {
    name: 'a status with values',
    seed: { fields: [field('refund.status', 'enum', 'pending | paid')], criteria: statusUsed },
    asks: [],
  },
  {
    name: 'a type that the code contradicts',
    seed: {},
    files: refundAs('amount: string;'),
    asks: [/Refund declares it as string/],
    answer: 'a',
    proposes: ['refund.amount (string): The refund.amount'],
  },
  {
    name: 'a column that must change',
    seed: {},
    files: { 'db/schema.sql': 'CREATE TABLE refunds (\n  order_id BIGINT,\n  amount NUMERIC\n);\n' },
    asks: [/refund.order_id/],
    answer: 'b',
    proposes: ['refund.order_id becomes string, where refunds in db/schema.sql has BIGINT today.'],
  },
  {
    name: 'types that agree or are unknown',
    seed: {},
    files: refundAs('amount: bigint;\n  currency: Currency;\n  orderId: string;'),
    asks: [],
  },
  {
    name: 'what the interview left open',
    seed: {
      trace: {
        format: 1,
        rounds: [],
        entries: [{ id: 'Q1', kind: 'open-question', text: 'Who pays the bank?', source: 'user' }],
      },
    },
    asks: [/Who pays the bank/],
    answer: { text: 'The shop' },
    proposes: ['Who pays the bank: The shop'],
  },
])('$name', { timeout: 30_000 }, check);
