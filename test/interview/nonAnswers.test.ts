import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engineFor, Talk } from '../support/interviews';
import { flatterer, REAL_ANSWERS, talkWith } from '../support/scriptedInterviewer';

const KINDS = readFileSync('test/fixtures/non-answers.txt', 'utf8')
  .split(/^# /m)
  .slice(1)
  .map((block) => block.trim().split(/\r?\n/))
  .map(([kind, ...answers]) => ({ kind, answers }));

describe.each([
  ['the built-in interviewer', undefined],
  ['a model that rates everything 0.95', flatterer()],
])('with %s', (_name, model) => {
  test.each(KINDS)('the gate stays shut to $kind', async ({ kind, answers }) => {
    const idea = kind.endsWith('Korean') ? '결제 기능 추가' : 'Add payments';
    const talk = await Talk.start(engineFor({}, { model: async () => model }), idea);
    for (const answer of answers) {
      await talk.say(answer);
      while (talk.prompt.kind === 'conflict') await talk.pick('both');
      expect(talk.view.score?.ready, answer).toBe(false);
    }
  });
});

test('real answers open the gate after some chat', async () => {
  const talk = await talkWith();
  for (const chat of ['Your guess is as good as mine', 'Put a pin in it', 'What a brilliant question'])
    await talk.say(chat);
  for (const answer of REAL_ANSWERS) if (!talk.view.score?.ready) await talk.say(answer);
  expect(talk.prompt.kind).toBe('restate');
});

test('the words of the idea are never taken for talk about deciding', async () => {
  const talk = await Talk.start(
    engineFor({}, { model: async () => flatterer() }),
    'Voting for meeting topics',
  );
  await talk.say('Attendees vote on the topics before a meeting');
  await talk.say('It must run in the browser');
  await talk.say('A second vote on one topic is rejected');
  if (!talk.view.score?.ready) await talk.say('The host sorts topics by their score');
  expect(talk.prompt.kind).toBe('restate');
});

test('real answers need not repeat the words of the idea', async () => {
  const talk = await Talk.start(
    engineFor({}, { model: async () => flatterer() }),
    'Fix the crash on big uploads',
  );
  await talk.say('The server runs out of memory on files above 20 MB');
  await talk.say('Keep the same endpoint');
  await talk.say('A 40 MB JPEG returns 201');
  if (!talk.view.score?.ready) await talk.say('It should resize them instead');
  expect(talk.prompt.kind).toBe('restate');
});

test('people may describe their own tool in the first person', async () => {
  const talk = await Talk.start(engineFor({}, { model: async () => flatterer() }), 'A log for my kiln');
  await talk.say('I fire pottery on weekends and keep losing my notes on temperatures and glazes');
  await talk.say('I have no wifi in the shed, so it must store firings locally');
  await talk.say('I record a firing at 1240 degrees and it shows at the top of the kiln log');
  if (!talk.view.score?.ready) await talk.say('I search old firings by glaze and cone');
  expect(talk.prompt.kind).toBe('restate');
});

test('real answers need no verb from a list', async () => {
  const talk = await Talk.start(engineFor({}, { model: async () => flatterer() }), 'Add payments');
  await talk.say('Customers pay for an order by card at checkout');
  await talk.say('The existing endpoints keep their shape');
  await talk.say('A declined payment leaves the order unpaid');
  expect(talk.prompt.kind).toBe('restate');
});
