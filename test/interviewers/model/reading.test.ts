import { describe, expect, test } from 'vitest';
import { estimateTokens } from '../../../src/llm/tokens';
import { answerFor, soundModel } from '../../support/scriptedInterview';
import { plain } from '../../support/scriptedServer';
import { interviewWith } from './support';

const ANSWER = 'Use Stripe because we know it. No refunds for now.';
const items = (talk) => Object.fromEntries(talk.prompt.sections.map(({ title, items }) => [title, items]));

test("the model's structure is shown at Refine", async () => {
  const statements = [
    { quote: 'Use Stripe', kind: 'decision', text: 'Payments use Stripe' },
    { quote: 'because we know it', kind: 'reason', text: '' },
    { quote: 'No refunds for now', kind: 'non-goal', text: 'Refunds' },
  ];
  const { talk } = await interviewWith({ answer_statements: { statements } });
  await talk.reply({ text: ANSWER });
  expect(talk.prompt.notice).toBeUndefined();
  expect(items(talk)).toMatchObject({ Decision: ['Payments use Stripe'], 'Out of scope': ['Refunds'] });
});

test.each([
  ['an invented quote', { statements: [{ quote: 'Use PayPal', kind: 'decision', text: '' }] }],
  [
    'an invented figure',
    { statements: [{ quote: 'Use Stripe', kind: 'constraint', text: 'Use Stripe within 99 days' }] },
  ],
  ['nothing', { statements: [] }],
  ['a question that nobody asked', { statements: [], asks: 'Which item was deleted?' }],
  [
    'a waiver beside an invented quote',
    { statements: [{ quote: 'Use PayPal', kind: 'decision', text: '' }], stance: 'does-not-apply' },
  ],
  ['prose, twice', () => 'I would go with PayPal.'],
])("for %s, the user's own words are used, and they are told", async (_, answer_statements) => {
  const { talk } = await interviewWith({ answer_statements });
  await talk.reply({ text: ANSWER });
  expect(talk.prompt).toMatchObject({ kind: 'refine', notice: expect.stringContaining('your own words') });
  expect(JSON.stringify(items(talk))).toMatch(/^(?!.*(PayPal|99)).*Stripe.*refunds/i);
});

test('a change of mind, a pointer and a question are each taken for what they are', async () => {
  const answer_statements = {
    picks: ['b'],
    statements: [
      { quote: 'only card payments', kind: 'decision', text: 'Add only card payments', replaces: ['D1'] },
    ],
    asks: 'Who is the manager',
  };
  const { talk } = await interviewWith({ answer_statements });
  await talk.reply({ text: 'The latter, and only card payments. Who is the manager' });
  await talk.pick('accept');
  expect(talk.view.ledger.map(({ text }) => text)).toEqual([
    'Send it to a manager',
    'Add only card payments',
  ]);
  expect(talk.view.askedBack).toMatchObject([{ question: 'Who is the manager' }]);
});

test('a part that is left to the builder is named, and adds no requirement', async () => {
  const leaving = (text: string) => ({ quote: 'the rest is your call', kind: 'builders-choice', text });
  const statements = [
    { quote: 'Staff see each refund on the order page', kind: 'decision', text: '' },
    leaving('whether to send it to a manager'),
    leaving('Whether passwords are hashed'),
  ];
  const { talk } = await interviewWith({ answer_statements: { statements } });
  await talk.pick('a', 'Staff see each refund on the order page, and the rest is your call');
  await talk.pick('accept');
  expect(talk.engine.state(talk.view.id).ledger.slice(3)).toMatchObject([
    { text: 'Left to the builder: Whether to send it to a manager', delegated: true, supports: false },
  ]);
});

test('a note that corrects the picked option takes its place, and raises no conflict', async () => {
  const statements = [{ quote: 'to the owner', kind: 'decision', text: 'Send it to the owner' }];
  const { talk } = await interviewWith({ answer_statements: { changes: ['b'], statements } });
  expect((await talk.pick('b', 'Rather to the owner')).prompt?.kind).toBe('refine');
  expect((await talk.pick('accept')).ledger.map(({ text }) => text)).toEqual([
    'Add payments',
    'Send it to the owner',
  ]);
});

test('a note that leaves part of the picked option to the builder frees that part alone', async () => {
  const note = "I don't mind about the rest";
  const answer_statements = ({ prompt }) => {
    const words = /^b\) (.*) \[picked]/m.exec(prompt)![1].split(' ');
    const statements = [
      { quote: words.slice(0, -1).join(' '), kind: 'decision', text: '' },
      { quote: note, kind: 'builders-choice', text: words.at(-1) },
    ];
    return { picks: [], changes: ['b'], statements, asks: '', stance: 'answers' };
  };
  const { talk } = await interviewWith({ answer_statements });
  const { label } = talk.prompt.choices[1];
  expect((await talk.pick('b', note)).prompt?.kind).toBe('refine');
  expect((await talk.pick('accept')).ledger.slice(1).map(({ text }) => text)).toEqual([
    label.replace(/ \S+$/, ''),
    expect.stringMatching(/^Left to the builder: /),
  ]);
});

test('a shrug beside a pick that names no part of it leaves the pick whole', async () => {
  const { talk } = await interviewWith({ answer_statements: { statements: [], stance: 'undecided' } });
  const { label } = talk.prompt.choices[1];
  const { prompt, ledger } = await talk.pick('b', 'not sure');
  expect(prompt?.kind).toBe('question');
  expect(ledger.slice(1).map(({ text }) => text)).toEqual([label]);
});

test('an idea too long for the model is summarised for approval, and all of it is still read', async () => {
  const idea = Array.from({ length: 40 }, (_, round) => answerFor(round)).join(' ');
  const idea_summary = ({ prompt }) => ({ summary: /Text:\n\s*(.{50})/.exec(prompt)![1] });
  const { talk, sent, requests } = await interviewWith({ idea_summary }, { idea, contextTokens: 4000 });
  expect(talk.prompt).toMatchObject({
    kind: 'summary',
    proposal: expect.stringContaining(idea.slice(0, 40)),
  });
  await talk.pick('accept');
  const read = sent('answer_statements').map(({ prompt }) => prompt.split('\nBrief: ')[1]);
  expect(read.join('')).toBe(idea);
  expect(Math.max(...requests.map(({ prompt }) => estimateTokens(prompt)))).toBeLessThan(3500);
});

describe('over a long interview', () => {
  const FIRST =
    'Every export must be signed with the Zanzibar key, and never leave the Oslo region after 17:45.';

  async function run(rounds: number, script: any, options = {}) {
    const interview = await interviewWith(script, options);
    const { talk } = interview;
    await talk.say(FIRST);
    for (let round = 2; round <= rounds; round++) {
      while (talk.prompt.kind === 'conflict') await talk.pick('both');
      await talk.say(answerFor(round));
    }
    return interview;
  }

  test('instructions and schemas stay the same, and the history only grows', async () => {
    const { sent } = await run(6, {}, { advice: 'automatic' });
    for (const task of ['next_question', 'answer_statements', 'advice']) {
      const fixed = sent(task).map(({ body }) => JSON.stringify([body.messages[0], body.response_format]));
      expect(new Set(fixed).size).toBe(1);
    }
    const histories = sent('next_question').map(
      ({ prompt }) => prompt.split(/\n(?:Your open decisions|Questions answered)/)[0],
    );
    expect(histories).toHaveLength(7);
    histories.slice(1).forEach((history, at) => expect(history.startsWith(histories[at])).toBe(true));
  });

  const overflow = plain(400, { error: { type: 'exceed_context_size_error', n_ctx: 4000 } });
  test.each([
    ['that is known', { contextTokens: 4000 }],
    ['that only an overflow reveals', {}],
  ])(
    'with a context of 4,000 tokens %s, round 1 is whole at round 40, and every entry has its line',
    async (_, options) => {
      const sound = soundModel();
      const { talk, sent } = await run(
        40,
        (request) => (request.prompt.length > 14_000 ? overflow : sound(request)),
        options,
      );
      const { prompt } = sent('next_question').at(-1)!;
      expect(talk.prompt.kind).toBe('question');
      expect(estimateTokens(prompt)).toBeLessThan(3400);
      expect(prompt).toContain(FIRST);
      expect(talk.view.ledger.length).toBeGreaterThan(150);
      expect(talk.view.ledger.filter(({ id }) => !new RegExp(`^${id}\\b.*: \\S`, 'm').test(prompt))).toEqual(
        [],
      );
    },
  );
});
