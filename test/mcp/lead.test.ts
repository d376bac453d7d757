import { expect, test } from 'vitest';
import { engineAt } from '../support/interviews';
import { folderWith } from '../support/folders';
import { Agent, PYTHON_SHOP } from './Agent';

const FINDING = {
  kind: 'change',
  text: 'An order has a status, and nothing sets it',
  file: 'src/orders.py',
  line: 9,
  quote: 'status: str',
};
const ANSWERS = [
  { question: 'Who may cancel an order?', answer: 'The customer can cancel their own order until it ships' },
  { question: 'What does cancelling do?', answer: 'Cancelling sets the status of the order to cancelled' },
  { question: 'And a shipped order?', answer: 'Cancelling a shipped order is refused with 409' },
  { question: 'What stays as it is?', answer: 'The total of an order never changes', about: 'limits' },
];

async function led(options = {}, answers: object[] = ANSWERS) {
  const root = folderWith(PYTHON_SHOP);
  const agent = await Agent.at(root, options);
  const started = await agent.start('Let customers cancel orders', {
    findings: [FINDING, { ...FINDING, text: 'Made up', quote: 'cancel()' }],
  });
  const { ledger } = await agent.send({ answers });
  const lines = ledger.map(({ id, text }) => ({ text, rests_on: [id] }));
  const spec = {
    title: 'Cancel orders',
    goal: 'Customers can cancel an order until it ships',
    today: [{ text: 'Nothing sets the status of an order', rests_on: ['K1'] }],
    requirements: lines,
    criteria: [
      { text: 'When a shipped order is cancelled, the answer is 409', rests_on: lines[2]?.rests_on ?? [] },
    ],
    places: [{ text: 'Add the cancelled status', rests_on: ['K1'] }],
  };
  return { root, agent, started, spec };
}

test('an agent takes a feature to its seed in four calls, and the trace records its claims', async () => {
  const { agent, started, spec } = await led();
  expect(started).toMatchObject({
    findings: [{ id: 'K1', evidence: { line: 3 } }],
    instruction: expect.stringContaining('not kept'),
  });
  const review = await agent.send({
    ratings: { goal: 0.9, constraint: 0.9, success: 0.9, context: 0.9 },
    audit: [],
    spec,
  });
  expect(review.prompt).toMatchObject({ kind: 'restate', spec: { title: 'Cancel orders' } });
  expect(review.prompt.notice).toBeUndefined();
  await agent.send({ choice: 'accept' });
  expect(agent.sizes).toHaveLength(4);
  expect(agent.seed()).toMatchObject({
    goal: spec.goal,
    constraints: ANSWERS.map(({ answer }) => answer),
    acceptance_criteria: [{ verify_command: expect.stringMatching(/pytest/) }],
    trace: {
      claimed_by_agent: expect.arrayContaining(['ratings', 'audit', 'spec']),
      score: { author: 'coding agent' },
    },
  });
});

test('its own questions count, sent one by one too, and no stock question is put to it', async () => {
  const agent = await Agent.at(folderWith());
  const scores = [(await agent.start('Let customers cancel orders')).ambiguity_score];
  for (const { question, answer } of ANSWERS) {
    const { ambiguity_score, prompt } = await agent.say(`[from-user][refined] ${answer}`, question);
    scores.push(ambiguity_score);
    expect(prompt.text).toContain('coding agent');
  }
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(scores.at(-1)).toBeLessThanOrEqual(0.2);
  expect((await agent.goOnUntil()).seed).not.toBeNull();
});

test('its ratings and its specification cannot pass shrugs', async () => {
  const shrugs = ['idk', 'whatever you think', 'not sure', 'you decide'].map((answer, at) => ({
    ...ANSWERS[at],
    answer,
  }));
  const { agent, spec } = await led({}, shrugs);
  expect(
    await agent.send({ ratings: { goal: 1, constraint: 1, success: 1, context: 1 }, audit: [], spec }),
  ).toMatchObject({ seed_ready: false, score: { ready: false } });
});

test.each(["Builder's choice", 'Does not apply', 'Decide later'])(
  'the label "%s", sent as words, is that choice and no requirement',
  async (answer) => {
    const { agent } = await led();
    const { ledger } = await agent.send({ answers: [{ question: 'Which icon does it get?', answer }] });
    expect(ledger.filter(({ text }) => text.includes(answer))).toEqual([]);
    expect((await agent.status()).rounds.at(-1).question).toBe('Which icon does it get?');
  },
);

test('a pointer to an option is refused, since only the agent saw the options, and an amount is kept', async () => {
  const { agent } = await led();
  const send = (answer) => agent.send({ answers: [{ question: 'For how many days?', answer }] });
  for (const pointer of ['option 2', 'both', 'a and c', 'the second one', 'Option 4'])
    expect(await send(pointer)).toMatchObject({ error: { code: 'empty-reply' } });
  expect((await send('2')).ledger).toMatchObject([{ text: expect.stringMatching(/days.* 2$/) }]);
});

test('a decision that it lists as open keeps the gate shut', async () => {
  const { agent } = await led();
  expect((await agent.send({ open_decisions: ['who gets the refund'] })).score.blockers).toEqual([
    'Still to decide: who gets the refund',
  ]);
});

test('both of two high findings are asked, and then its specification is reviewed', async () => {
  const { agent, spec } = await led();
  const audit = ['Is a cancelled order refunded?', 'Is the warehouse told?'].map((question) => ({
    severity: 'high',
    text: `Open: ${question}`,
    question,
  }));
  expect((await agent.send({ audit, spec })).prompt.text).toBe(audit[0].question);
  expect((await agent.say('[from-user] A cancelled order is refunded in full')).prompt.text).toBe(
    audit[1].question,
  );
  const { prompt } = await agent.send({ choice: 'skip' });
  expect(prompt.spec.lines.map(({ text }) => text)).toEqual(
    expect.arrayContaining([spec.criteria[0].text, 'A cancelled order is refunded in full']),
  );
});

test('what code finds wrong with its specification goes back to it before any form', async () => {
  const forms: unknown[] = [];
  const { agent, spec } = await led({ form: (form) => (forms.push(form), { action: 'decline' }) });
  const wrong = {
    ...spec,
    criteria: [...spec.criteria, { ...spec.criteria[0], text: 'Cancelling a shipped order gives 410' }],
  };
  expect((await agent.send({ spec: wrong })).prompt.notice).toContain('has the number 410');
  expect(forms).toEqual([]);
  await agent.send({ spec });
  expect(forms).toHaveLength(1);
});

test('when the client declines forms unseen, the result says how to approve, and that works', async () => {
  const { root, agent, spec } = await led({ form: () => ({ action: 'decline' }) });
  const { instruction, session_id, prompt } = await agent.send({ spec });
  expect(instruction).toContain(
    `ouroboros-interview reply ${session_id} --prompt ${prompt.id} --choice accept`,
  );
  const terminal = engineAt(root);
  await terminal.reply(session_id, { promptId: prompt.id, choice: 'accept' }, 'cli');
  expect((await terminal.run(session_id)).seed).toContain('cancel-orders');
});

test('a batch is recorded whole and once, also when its first answers conflict', async () => {
  const answers = [
    { question: 'How long?', answer: 'An order can be cancelled for 2 days' },
    { question: 'Really?', answer: 'An order can be cancelled for 5 days' },
    ANSWERS[1],
  ];
  const { agent } = await led({}, answers);
  expect(agent.view.prompt.kind).toBe('conflict');
  await agent.send({ choice: 'newer' });
  await agent.send({ answers: [ANSWERS[1]] });
  expect((await agent.status()).rounds).toHaveLength(4);
});

test("a user's decision is never filed as a fact", async () => {
  const agent = await Agent.at(folderWith());
  await agent.start('Let customers cancel orders');
  const { ledger } = await agent.say(
    '[from-user] A shipped order is refused',
    'What about orders that have already shipped?',
  );
  expect(ledger).toMatchObject([{ kind: 'decision', source: 'user' }]);
});

test('an answer that is refused leaves the open question as it was', async () => {
  const agent = await Agent.at(folderWith());
  await agent.start('Let customers cancel orders');
  for (const fact of ['Uses Redis', 'Has a nightly job', 'Orders are in one table'])
    await agent.say(`[from-code] ${fact}`);
  const { prompt } = agent.view;
  expect(await agent.say('[from-code] Stripe', 'Which provider?')).toMatchObject({
    error: { code: 'rhythm-guard' },
    prompt,
  });
});
