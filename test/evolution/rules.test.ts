import { expect, test } from 'vitest';
import { CRITERIA, field, FIELDS, Loop, OPEN } from './support';

interface Case {
  name: string;
  seed: { fields?: object[]; criteria?: string[]; [key: string]: unknown };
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
    await loop.reply(asked.push(loop.prompt.text) === 1 && answer ? answer : 'skip');
  while (loop.view.prompt) {
    proposed.push(loop.prompt.proposal);
    await loop.reply('accept');
  }
  expect(asked).toEqual(asks.map((pattern) => expect.stringMatching(pattern)));
  expect(proposed).toEqual(proposes ?? []);
  return loop;
}

const refundAs = (members: string) => ({ 'src/refund.ts': `export interface Refund {\n  ${members}\n}\n` });
const FACT = 'src/pay.js:1: Payments go through the gateway';
const QUOTE = 'gateway.charge(order.total)';
const WITH_FACT = {
  brownfield_context: {
    existing_patterns: [FACT],
    context_references: [
      { path: 'src/pay.js', role: 'reference', summary: 'Payments go through the gateway' },
    ],
  },
  repo_facts: [
    { question: 'How?', answer: 'Payments go through the gateway', evidence: [`src/pay.js:1-1: ${QUOTE}`] },
  ],
  trace: {
    format: 1,
    rounds: [],
    entries: [
      {
        id: 'F1',
        kind: 'fact',
        text: FACT,
        source: 'code',
        evidence: { file: 'src/pay.js', line: 1, quote: QUOTE },
      },
    ],
  },
};

test('a stale fact that is no longer true leaves every list of the seed', async () => {
  const loop = await check({
    name: '',
    seed: WITH_FACT,
    files: { 'src/pay.js': 'bank.debit(order)' },
    asks: [/Is it still true/],
    answer: 'a',
    proposes: [FACT],
  });
  const { trace, ...lists } = loop.seed();
  expect(JSON.stringify([lists, trace.entries])).not.toContain('gateway');
});

test.each<Case>([
  {
    name: 'no rule reads the wording of a seed',
    seed: {
      fields: [field('refund.colour'), field('refund.status', 'enum')],
      criteria: ['A refund shows its tracking number', 'Each voucher is used once'],
    },
    asks: [],
  },
  { name: 'a fact whose code is there', seed: WITH_FACT, files: { 'src/pay.js': `\n\n${QUOTE}` }, asks: [] },
  { name: 'a fact whose code has moved', seed: WITH_FACT, files: { 'lib/charge.js': QUOTE }, asks: [] },
  { name: 'a fact whose file is gone', seed: WITH_FACT, asks: [/Is it still true/], answer: 'b' },
  { name: 'a listed open question', seed: { open_questions: [OPEN] }, asks: [/Who pays the bank/] },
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
    proposes: ['Who pays the bank? The shop'],
  },
])('$name', { timeout: 30_000 }, async (each) => void (await check(each)));
