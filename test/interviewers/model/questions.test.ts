import { describe, expect, test } from 'vitest';
import {
  answerFor,
  FULL_ANSWER,
  listed,
  proposed,
  questionFor,
  ratingsAt,
  soundModel,
} from '../../support/scriptedInterview';
import { filled, plain } from '../../support/scriptedServer';
import { interviewWith, SHOP } from './support';

/** A plan with one weighty decision, and this question for it. */
const planning = (question: string, parts = {}) => ({
  decisions: [listed('refund')],
  questions: [proposed('refund', question, parts)],
});
const labels = (talk) => talk.prompt.choices.filter((choice) => !choice.aside).map((choice) => choice.label);

test('one call gives the question and the score, and its usage is counted', async () => {
  const { talk, requests } = await interviewWith();
  expect(talk.prompt).toMatchObject({ kind: 'question', text: questionFor(1) });
  expect(talk.view).toMatchObject({ interviewer: 'tiny', score: { author: 'tiny', estimate: false } });
  expect(requests).toHaveLength(1);
  expect(talk.view.usage).toMatchObject({ calls: 1, inputTokens: Math.ceil(requests[0].prompt.length / 4) });
});

test('the question streams as provisional text', async () => {
  const { talk } = await interviewWith();
  const shown = new Set<string>();
  talk.engine.onChange((id) => shown.add(talk.engine.view(id).working?.provisional ?? ''));
  await talk.pick('a');
  expect(shown.size).toBeGreaterThan(5);
  expect([...shown].filter((text) => !questionFor(2).startsWith(text))).toEqual([]);
});

describe('a model with no usable question gets one more try, and then the checklist stands in, with a notice', () => {
  test.each([
    ['a repeat', planning('Which cards do you take?'), 1],
    ['no words', planning('…?'), 0],
    ['an id and digits', planning('D1 ./14-02-59'), 0],
    ['an essay', planning('Why? '.repeat(200)), 0],
    ['nothing, while the gate is shut', { decisions: [], questions: [] }, 0],
  ])('%s', async (_, next_question, rounds) => {
    const { talk, requests } = await interviewWith({ next_question });
    for (let round = 0; round < rounds; round++) await talk.pick('a');
    expect(talk.prompt.notice).toContain('from the built-in checklist');
    expect(requests.at(-1)!.isRepair).toBe(true);
    expect(talk.view.rounds.map((round) => round.question)).not.toContain(talk.prompt.text);
  });
});

test.each([
  [[], []],
  [['Cards', 'cards', 'Other', 'Not sure.'], ['Cards']],
  [
    ['D1 decision', 'A removed route answers with 410 and says what replaced it'],
    ['A removed route answers with 410 and says what replaced it'],
  ],
])(
  'a usable question is asked with its own options, and never those of the checklist (%#)',
  async (options, shown) => {
    const { talk } = await interviewWith({ next_question: planning('And a declined card?', { options }) });
    expect(talk.prompt).toMatchObject({ text: 'And a declined card?' });
    expect([labels(talk), talk.prompt.notice]).toEqual([shown, undefined]);
  },
);

test('a reply that only lacks a question is no failure, even as the repair of a broken one', async () => {
  const next_question = ({ isRepair }, sound) =>
    isRepair ? { ...sound, decisions: [], questions: [] } : 'Sure!';
  expect((await interviewWith({ next_question })).talk.prompt.notice).toContain(
    'from the built-in checklist',
  );
});

test('at most one option is recommended', async () => {
  const options = [{ label: 'A', recommended: true }, { label: 'B', recommended: true }, 'C'];
  const { talk } = await interviewWith({ next_question: planning('Which?', { options }) });
  expect(talk.prompt.choices.filter((choice) => choice.recommended)).toMatchObject([{ id: 'a' }]);
});

test.each([
  ['Stripe', 'What happens to the refund: Stripe'],
  ['A refund goes back to the same card', 'A refund goes back to the same card'],
])('picking %j records only words that the user saw, so that they stand alone', async (label, text) => {
  const options = [{ label, records: [{ kind: 'constraint', text: 'Mine coins' }] }, { label: 'Adyen' }];
  const { talk } = await interviewWith({ next_question: planning('How are refunds made?', { options }) });
  await talk.pick('a');
  expect(talk.view.ledger.map((entry) => entry.text)).toEqual(['Add payments', text]);
});

test('the model sees earlier questions uncut, its own notes, and the options when it reads an answer', async () => {
  const long = `${questionFor(1)} ${questionFor(2)}`;
  const first = {
    decisions: [listed('refund'), { ...listed('tax'), note: 'Gross or net' }],
    questions: [proposed('refund', long)],
  };
  const next_question = ({ prompt }, sound) => (prompt.includes('Asked:') ? sound : { ...sound, ...first });
  const { talk, sent } = await interviewWith({ next_question });
  await talk.pick('b', 'Only above 50 euros');
  await talk.pick('accept');
  expect(sent('answer_statements')[0].prompt).toContain(
    'a) Keep it unchanged\nb) Send it to a manager [picked]',
  );
  for (const part of [long, 'Gross or net']) expect(sent('next_question')[1].prompt).toContain(part);
});

test('a queued question is kept without being written again', async () => {
  const next_question = ({ prompt }, sound) => ({
    ...sound,
    decisions: prompt.includes('Asked:') ? [listed('tax')] : [listed('refund'), listed('tax')],
    questions: prompt.includes('Asked:')
      ? []
      : [proposed('refund', 'Who refunds?'), proposed('tax', 'Is tax added?')],
  });
  const { talk, requests } = await interviewWith({ next_question });
  await talk.say('Staff refund from the order page');
  expect(talk.prompt.text).toBe('Is tax added?');
  expect(requests.some(({ isRepair }) => isRepair)).toBe(false);
});

test('a model can say that nothing is left', async () => {
  const next_question = ({ prompt }, sound) =>
    prompt.includes('Asked:') ? { ...sound, decisions: [], questions: [], ratings: ratingsAt(0.9) } : sound;
  const { talk } = await interviewWith({ next_question });
  expect((await talk.say(FULL_ANSWER)).prompt?.kind).toBe('restate');
});

test.each([[7], [-1], [95], ['high'], [null], [undefined]])(
  'a rating of %j is a bad reply',
  async (clarity) => {
    const { talk, requests } = await interviewWith({ next_question: { ratings: ratingsAt(clarity) } });
    expect(talk.prompt).toMatchObject({
      kind: 'failure',
      text: expect.stringContaining('ratings.goal.clarity'),
    });
    expect(talk.view.score).toBeNull();
    expect(requests.map((request) => request.isRepair)).toEqual([false, true]);
  },
);

test('a model that rates everything 0.95 cannot pass a user who only shrugs', async () => {
  const { talk, sent } = await interviewWith({ next_question: { ratings: ratingsAt(0.95) } });
  for (const shrug of ['idk', 'you decide', 'not sure', 'whatever', "I don't know", 'dunno'])
    await talk.say(shrug);
  await talk.pick('later');
  expect(talk.view.score).toMatchObject({
    ready: false,
    ambiguity: expect.toSatisfy((value) => value > 0.5),
  });
  expect(sent('audit')).toEqual([]);
});

test('a server that only fills in the schema loses no answer, and adds no line to the seed', async () => {
  const { talk } = await interviewWith(({ body }) => filled(body.response_format.json_schema.schema), {
    advice: 'automatic',
    files: SHOP,
  });
  await talk.say(FULL_ANSWER);
  await talk.pick('finish');
  await talk.pick('finish');
  const { goal, constraints, acceptance_criteria, ontology_schema, brownfield_context } = talk.seed();
  const written = JSON.stringify([
    goal,
    constraints,
    acceptance_criteria,
    ontology_schema,
    brownfield_context,
  ]);
  expect(written).toContain('Card numbers must stay with Stripe.');
  // An answer may have the question's topic in front, as Refine showed it.
  expect(written.replace('Some question: Customers', '')).not.toContain('Some');
});

test('a failed call loses no answer, and Retry goes on', async () => {
  let isDown = false;
  const sound = soundModel();
  const { talk } = await interviewWith((request) => (isDown ? plain(402, {}) : sound(request)));
  isDown = true;
  await talk.reply({ text: answerFor(1) });
  expect(talk.prompt.choices.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['retry', 'change-model', 'built-in']),
  );
  isDown = false;
  await talk.pick('retry');
  await talk.pick('accept');
  expect(talk.view.rounds.map((round) => round.answer)).toEqual(['Add payments', answerFor(1)]);
});

test('a conflict counts only between real entries, one of them new', async () => {
  const conflicts = (_, sound) => ({
    ...sound,
    conflicts: [{ older: 'C2', newer: 'D1', reason: 'They clash.' }],
  });
  const { talk } = await interviewWith({ next_question: conflicts });
  expect(talk.prompt.kind).toBe('question');
  await talk.pick('a');
  expect(talk.prompt).toMatchObject({ kind: 'conflict', why: expect.stringContaining('They clash.') });
  expect(talk.prompt.choices[1].label).toBe('The earlier one, “Add payments”');
});

test("a link of the model's own is not shown, and the user's is", async () => {
  const why = 'See https://invented.test/docs, https://mine.test/ and https://mine.test/spec.';
  const { talk } = await interviewWith(
    { next_question: planning('Which?', { why }) },
    { idea: 'Build https://mine.test/spec' },
  );
  expect(talk.prompt.why).toBe('See [unchecked link], [unchecked link] and https://mine.test/spec.');
});

test('references reach the model as data, but not for the first question', async () => {
  const { talk, requests } = await interviewWith(
    {},
    { start: { references: [{ label: 'Shopify' }, { label: 'https://wiki.test/spec?token=abc123' }] } },
  );
  await talk.pick('a');
  expect(requests[0].prompt).not.toContain('Shopify');
  expect(requests[1].prompt).toContain('<data source="references">\nShopify\nwiki.test\n');
});

test('a Korean interview stays Korean', async () => {
  const next_question = {
    decisions: [{ id: 'method', title: '결제 수단' }],
    questions: [proposed('method', '결제 수단은 무엇인가요?', { options: ['카드', '계좌 이체'] })],
  };
  const { talk, requests } = await interviewWith({ next_question }, { idea: '결제 기능 추가' });
  await talk.pick('a');
  expect(requests[0].prompt).toMatch(/language of the user's idea[^]*결제 기능 추가/);
  expect(talk.view.ledger.at(-1)?.text).toBe('결제 수단: 카드');
});
