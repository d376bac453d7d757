import { describe, expect, test, vi } from 'vitest';
import { engineAt, engineFor, Talk } from '../support/interviews';
import {
  asking,
  flatterer,
  IDEA,
  questionFor,
  rated,
  REAL_ANSWERS,
  talkWith,
} from '../support/scriptedInterviewer';

const REASONED = `${REAL_ANSWERS[0]}, because cards get lost`;
const never = () => new Promise<never>(() => undefined);
const down = () => Promise.reject(new Error('The server is down.'));

describe('failures', () => {
  test('a failed call is not repeated by itself, and Retry loses and doubles nothing', async () => {
    const read = vi.fn(flatterer().read).mockImplementationOnce(down);
    const talk = await talkWith(flatterer({ read }));
    await talk.reply({ text: REASONED });
    expect(talk.prompt.choices.map(({ id }) => id)).toEqual([
      'retry',
      'change-model',
      'built-in',
      'reword',
      'finish',
    ]);
    await talk.engine.run(talk.view.id);
    expect(read).toHaveBeenCalledTimes(1);
    await talk.pick('retry');
    await talk.pick('accept');
    expect(talk.view.rounds.map(({ answer }) => answer)).toEqual([IDEA, REASONED]);
  });

  test('the built-in interviewer can take over, and the model can come back', async () => {
    const plan = vi.fn(flatterer().plan).mockImplementationOnce(down);
    const talk = await talkWith(flatterer({ plan }));
    expect(await talk.pick('built-in')).toMatchObject({
      interviewer: 'built-in',
      score: { author: 'built-in', estimate: true },
    });
    await talk.amend({ type: 'use-model' });
    expect(await talk.say(REAL_ANSWERS[0])).toMatchObject({
      interviewer: 'flatterer',
      score: { author: 'flatterer' },
    });
  });

  test('a draft needs no working model', async () => {
    const talk = await Talk.start(engineFor({}, { model: down }), IDEA);
    await talk.pick('finish');
    await talk.pick('finish');
    expect(talk.seed()).toMatchObject({ goal: IDEA, metadata: { ambiguity_score: 1, degraded: true } });
  });

  test('an answer that a model refused is shown, and can be reworded', async () => {
    const talk = await talkWith(flatterer({ read: vi.fn(flatterer().read).mockImplementationOnce(down) }));
    await talk.reply({ text: 'Something that it refuses' });
    expect(talk.prompt.sections?.[0].items).toEqual(['Something that it refuses']);
    expect((await talk.pick('reword')).prompt?.prefill).toBe('Something that it refuses');
    await talk.say(REAL_ANSWERS[0]);
    expect(talk.view.rounds.map(({ answer }) => answer)).toEqual([IDEA, REAL_ANSWERS[0]]);
  });

  test('choosing another model during a hang starts the task again with it', async () => {
    const plan = vi.fn(never);
    let model = flatterer({ plan });
    const engine = engineFor({}, { model: async () => model });
    const id = await engine.start(IDEA, { surface: 'panel' });
    void engine.run(id);
    await vi.waitUntil(() => plan.mock.calls.length > 0, 60_000);
    model = flatterer({ name: 'second' });
    await engine.amend(id, { type: 'use-model' }, 'panel');
    expect(await engine.run(id)).toMatchObject({ interviewer: 'second', prompt: { kind: 'question' } });
  });

  test('a term that could not be explained can be tried again', async () => {
    const talk = await talkWith(
      flatterer({ explain: vi.fn(async () => 'A book number').mockImplementationOnce(down) }),
    );
    expect((await talk.amend({ type: 'add-terms', terms: ['ISBN'] })).glossary).toMatchObject([
      { failed: true },
    ]);
    expect((await talk.amend({ type: 'add-terms', terms: ['ISBN'] })).glossary).toEqual([
      { term: 'ISBN', explanation: 'A book number' },
    ]);
  });

  test('Cancel ends a call that hangs', async () => {
    const plan = vi.fn(never);
    const engine = engineFor({}, { model: async () => flatterer({ plan }) });
    const id = await engine.start(IDEA, { surface: 'panel' });
    const running = engine.run(id);
    await vi.waitUntil(() => plan.mock.calls.length > 0, 60_000);
    await engine.cancel(id);
    expect((await running).prompt?.kind).toBe('failure');
    expect((plan.mock.calls[0] as any)[0].signal.aborted).toBe(true);
  });

  test('an answer is on disk before any model sees it, so another process can go on', async () => {
    const talk = await talkWith(flatterer({ read: never }));
    const { id } = talk.view;
    await talk.engine.reply(id, { promptId: talk.prompt.id, text: REASONED }, 'panel');
    talk.engine.dispose();
    const resumed = await engineAt(talk.engine.root, { model: async () => flatterer() }).run(id);
    expect(resumed.prompt?.sections?.[0].items).toEqual([REASONED]);
  });
});

describe('planning ahead', () => {
  async function atRefine() {
    const plan = vi.fn(flatterer().plan);
    const talk = await talkWith(flatterer({ plan }), {}, { live: true });
    await talk.reply({ text: REASONED });
    await vi.waitUntil(() => plan.mock.calls.length === 2, 60_000);
    return { talk, plan };
  }

  test('Send as-is needs no further call', async () => {
    const { talk, plan } = await atRefine();
    expect((await talk.pick('accept')).prompt?.text).toBe('Question 2?');
    expect(plan).toHaveBeenCalledTimes(2);
  });

  test('a look-ahead that failed is not reported as a new failure', async () => {
    const plan = vi.fn(flatterer().plan);
    const talk = await talkWith(flatterer({ plan }), {}, { live: true });
    plan.mockImplementationOnce(down);
    await talk.reply({ text: REASONED });
    await vi.waitUntil(() => plan.mock.settledResults[1]?.type === 'rejected', 60_000);
    expect((await talk.pick('accept')).prompt?.text).toBe('Question 2?');
  });

  test('an edit discards the plan', async () => {
    const { talk, plan } = await atRefine();
    await talk.pick('add-non-goal', 'Fines');
    await talk.pick('accept');
    expect(plan.mock.calls[1][0].signal.aborted).toBe(true);
    expect(plan.mock.lastCall?.[0].state.ledger.at(-1)?.text).toBe('Fines');
  });
});

test('a streaming question shows, and cannot be answered', async () => {
  const plan = ({ showQuestion }) => (showQuestion('Who borro'), never());
  const engine = engineFor({}, { model: async () => flatterer({ plan }) });
  const id = await engine.start(IDEA, { surface: 'panel' });
  void engine.run(id).catch(() => undefined);
  await vi.waitUntil(() => engine.view(id).working?.provisional === 'Who borro', 60_000);
  expect(engine.view(id).prompt).toBeNull();
});

describe('advice', () => {
  const lanes = [
    {
      lane: 'simplifier' as const,
      status: 'ran' as const,
      notes: [{ text: 'Librarians only', draft: true }],
    },
  ];

  test('never holds up the question', async () => {
    const engine = engineFor(
      {},
      { model: async () => flatterer({ advise: never }), advice: () => 'automatic' },
    );
    const id = await engine.start(IDEA, { surface: 'panel' });
    void engine.run(id).catch(() => undefined);
    await vi.waitUntil(() => engine.view(id).advice === 'running', 60_000);
    await engine.reply(id, { promptId: engine.view(id).prompt!.id, choice: 'a' }, 'panel');
    expect(engine.view(id).ledger).toHaveLength(2);
  });

  test('enters the ledger only when taken, and then as an assumption', async () => {
    const talk = await talkWith(flatterer({ advise: async () => lanes }), {}, { advice: () => 'on-request' });
    expect(talk.view.advice).toBeNull();
    expect(await talk.amend({ type: 'request-advice' })).toMatchObject({
      advice: lanes,
      ledger: [{ id: 'D1' }],
    });
    expect((await talk.amend({ type: 'assume-draft' })).ledger[1]).toMatchObject({
      kind: 'assumption',
      text: 'Topic: Librarians only',
    });
  });

  test('that fails shows as not run', async () => {
    const { view } = await talkWith(flatterer({ advise: down }), {}, { advice: () => 'automatic' });
    expect(view.prompt?.kind).toBe('question');
    expect(view.advice).toContainEqual({
      lane: 'contrarian',
      status: 'not-run',
      reason: 'The server is down.',
      notes: [],
    });
  });

  test("the lateral review runs once for each better milestone, and on I don't know", async () => {
    const advise = vi.fn(async () => lanes);
    const plan = async ({ state }) => asking(questionFor(state.rounds.length), rated(0.65));
    const talk = await talkWith(flatterer({ advise, plan }), {}, { advice: () => 'on-request' });
    for (const answer of REAL_ANSWERS) await talk.say(answer);
    expect(advise).toHaveBeenCalledTimes(1);
    expect((await talk.pick('unknown')).review).toEqual(lanes);
  });
});

test('terms are explained, and neither they nor references become requirements', async () => {
  const engine = engineFor(
    {},
    { model: async () => flatterer({ explain: async (_turn, term) => `About ${term}` }) },
  );
  const talk = await Talk.start(engine, IDEA, { terms: ['ISBN'], references: [{ label: 'Koha' }] });
  await talk.amend({ type: 'add-terms', terms: ['ISBN', 'hold'] });
  expect(talk.view.glossary.map(({ explanation }) => explanation)).toEqual(['About ISBN', 'About hold']);
  expect(talk.view.ledger).toHaveLength(1);
  expect((await talk.amend({ type: 'remove-reference', label: 'Koha' })).references).toEqual([]);
});

test('the summary of a long idea is approved first, and the original stays', async () => {
  const talk = await talkWith(flatterer({ condense: async () => 'Loans' }));
  expect(talk.prompt).toMatchObject({ kind: 'summary', proposal: 'Loans' });
  await talk.pick('accept');
  expect(talk.engine.state(talk.view.id).summary).toBe('Loans');
  expect(talk.view.rounds[0].answer).toBe(IDEA);
});

test("while a person has taken over, an agent's reply is refused", async () => {
  const talk = await Talk.start(engineFor(), IDEA, { surface: 'mcp' });
  await talk.amend({ type: 'take-over' }, 'panel');
  await expect(talk.reply({ choice: 'later' }, 'mcp')).rejects.toMatchObject({ code: 'taken-over' });
  await talk.amend({ type: 'hand-back' }, 'panel');
  expect((await talk.reply({ choice: 'later' }, 'mcp')).driver).toBe('agent');
});

test('an interview that another process deletes in mid-task says so', async () => {
  const plan = async (turn) => {
    await engineAt(engine.root).delete(turn.state.header.id);
    return flatterer().plan(turn);
  };
  const engine = engineFor({}, { model: async () => flatterer({ plan }) });
  await expect(Talk.start(engine, 'Track loans')).rejects.toThrow('it has been deleted');
});

test('interviews started together stay apart, and can be listed and deleted', async () => {
  const engine = engineFor();
  const ids = await Promise.all(Array.from({ length: 20 }, () => engine.start(IDEA, { surface: 'cli' })));
  await engine.delete(ids[0]);
  expect((await engine.list()).map(({ id }) => id).sort()).toEqual(ids.slice(1).sort());
  expect(() => engine.view(ids[0])).toThrow(/no interview/);
  expect(() => engine.view(`../interviews/${ids[1]}`)).toThrow(/no interview/);
});
