import { expect, test } from 'vitest';
import { asks, checkedBy, CRITERIA, Loop, OPEN, OTHER_TYPE, proposes, scriptedModel, SEED } from './support';

const UNATTENDED = { review: false, generations: 30 };
const swap = (from: string, to: string) => proposes({ action: 'remove', name: from }, { name: to });
const tension = { questions: [], tensions: ['Two fields overlap.'] };

test('stable: no gaps and no change is a clean end', async () => {
  const view = await Loop.on().start();
  expect(view).toMatchObject({
    outcome: 'stable',
    converged: true,
    similarity: 1,
    generation: 2,
    phase: 'idle',
  });
  expect(view.next).toContain('3 criteria are not yet shown to pass');
});

test('continue: a generation that changes the ontology', async () => {
  const loop = Loop.on({}, {}, OTHER_TYPE);
  await loop.start();
  expect(await loop.reply('a', 'accept')).toMatchObject({
    outcome: 'continue',
    converged: false,
    similarity: expect.closeTo(0.833, 3),
  });
  expect(await loop.start()).toMatchObject({ outcome: 'stable', generation: 3 });
});

test('stagnated: open gaps with no change, and then a lateral review', async () => {
  const loop = Loop.on({
    open_questions: [OPEN],
    criteria: [...CRITERIA, checkedBy('A refund is logged', 'log')],
  });
  const view = await loop.start({ ...UNATTENDED, work: 'check' });
  expect(view).toMatchObject({ outcome: 'stagnated', converged: true, generation: 3 });
  expect(view.heldBackBy).toEqual(['1 criterion fails', '1 question is open']);
  await loop.evolution.reviewLaterally(SEED);
  expect(JSON.stringify((await loop.run()).lateralReview)).toContain('has never passed');
});

test('oscillating: A, B, A', async () => {
  const { model } = await scriptedModel({
    wonder: [tension, tension],
    reflect: [swap('refund.currency', 'refund.unit'), swap('refund.unit', 'refund.currency')],
  });
  expect(await Loop.on({}, { model }).start(UNATTENDED)).toMatchObject({
    outcome: 'oscillating',
    converged: false,
    generation: 3,
  });
});

test('repeating: a question stays open while the ontology drifts', async () => {
  const { model } = await scriptedModel({
    wonder: [asks('Who approves a refund?'), asks('Who approves a refund?')],
    reflect: [proposes({ name: 'refund.note' }), proposes({ name: 'refund.memo' })],
  });
  expect(await Loop.on({}, { model }).start(UNATTENDED)).toMatchObject({
    outcome: 'repeating',
    converged: false,
    generation: 3,
  });
});

test('exhausted: thirty generations, and then no more', { timeout: 120_000 }, async () => {
  const reflect = Array.from({ length: 40 }, (_, at) =>
    swap(at === 0 ? 'refund.currency' : `refund.f${at}`, `refund.f${at + 1}`),
  );
  const { model } = await scriptedModel({ wonder: reflect.map(() => tension), reflect });
  const loop = Loop.on({}, { model });
  expect(await loop.start(UNATTENDED)).toMatchObject({
    outcome: 'exhausted',
    converged: true,
    generation: 30,
  });
  expect(await loop.start(UNATTENDED)).toMatchObject({ outcome: 'exhausted', generation: 30 });
});

test.each([
  { wonder: ['no JSON', '{"tensions": []}'] },
  { wonder: [tension], reflect: ['{}', '{"fields": "none", "criteria": []}'] },
  { wonder: [tension], reflect: [swap('no.such', 'a.b'), swap('no.such', 'a.b')] },
])('a bad reply is an error, never an unchanged ontology: %j', async (script) => {
  const loop = Loop.on({}, await scriptedModel(script));
  expect(await loop.start(UNATTENDED)).toMatchObject({
    outcome: 'continue',
    generation: 1,
    failure: 'bad-reply',
  });
  expect(await loop.reply('built-in')).toMatchObject({
    outcome: 'stable',
    generations: [{}, { differences: [] }],
  });
});

test('a model that cannot be started is not passed over, and another can be chosen', async () => {
  const loop = Loop.on({}, { model: () => Promise.reject(new Error('It is not installed.')) });
  await loop.start();
  expect(loop.prompt.choices.map(({ id }) => id)).toEqual(['retry', 'change-model', 'built-in', 'finish']);
});

test('a model cannot close an open question by forgetting it', async () => {
  const loop = Loop.on({}, await scriptedModel({ wonder: [asks('Who approves a refund?')] }));
  await loop.start({ generations: 5 });
  await loop.reply('later');
  expect(loop.view).toMatchObject({
    generation: 2,
    heldBackBy: ['1 question is open'],
    prompt: { text: 'Who approves a refund?' },
  });
  expect(await loop.reply('dismiss')).toMatchObject({ outcome: 'stable', generation: 3 });
});

test('a failure outlasts a rewording, a dismissal and a generation without a check', async () => {
  const loop = Loop.on({ criteria: [...CRITERIA, checkedBy('A refund is logged', 'log')] });
  await loop.start({ work: 'check' });
  await loop.reply('edit', { text: 'A refund is logged once' }, 'accept');
  expect(loop.view).toMatchObject({ outcome: 'continue', heldBackBy: ['1 criterion fails'] });
  expect(loop.seed().acceptance_criteria[3]).toMatchObject(checkedBy('A refund is logged once', 'log'));
  await loop.start();
  expect(await loop.reply('dismiss')).toMatchObject({ outcome: 'stagnated' });
});

test.each([
  { plan: { generations: 2 }, generation: 3, note: '2 generations' },
  { plan: { calls: 6 }, generation: 3, note: '6 model calls' },
])('a run keeps to its budget of $note', async ({ plan, generation, note }) => {
  const reflect = ['a', 'b', 'c', 'd'].map((name) => proposes({ name }));
  const { model, tasks } = await scriptedModel({ wonder: reflect.map(() => tension), reflect });
  const view = await Loop.on({}, { model }).start({ ...UNATTENDED, ...plan });
  expect(view).toMatchObject({ outcome: 'continue', generation, note: expect.stringContaining(note) });
  expect(tasks()).toEqual(['wonder', 'reflect', 'rate_seed', 'wonder', 'reflect']);
});

test('not even a repair goes past the budget of calls', async () => {
  const { model, tasks } = await scriptedModel({ wonder: ['no JSON'] });
  const loop = Loop.on({}, { model });
  expect(await loop.start({ calls: 1 })).toMatchObject({ failure: 'over-budget', usage: { calls: 1 } });
  expect(tasks()).toHaveLength(1);
});

test('to settle a postponed question is not to repeat it', async () => {
  const loop = Loop.on({ open_questions: [OPEN] });
  await loop.start({ generations: 5 });
  expect(await loop.reply('later', { text: 'The shop' }, 'accept')).toMatchObject({
    outcome: 'stable',
    generation: 4,
  });
});
