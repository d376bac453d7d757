import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelInterviewer } from '../../../src/interviewers/model/modelInterviewer';
import type { ChatModel } from '../../../src/llm/chatModel';
import { isFault } from '../../../src/llm/faults';
import { delta, events, finish, filled } from '../../support/scriptedServer';
import { engineFor, Talk } from '../../support/interviews';
import { FULL_ANSWER, ratingsAt, soundModel } from '../../support/scriptedInterview';
import { modelWith, RED, RED_TEXT } from '../../llm/support';
import { SHOP } from './support';

const JUNK = [
  ...'{}[]",:\\. \n',
  '{"a":',
  '<think>',
  '</think>',
  '```',
  '\\ud83d',
  '\\u0000',
  'http://',
  '결',
  '😀',
];
const junk = fc
  .tuple(fc.constantFrom(...JUNK), fc.constantFrom(1, 1, 2, 500, 5000))
  .map(([text, times]) => text.repeat(times));
const value = fc.oneof(
  junk,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    'Half \ud83d a character',
    '__proto__',
    'D1',
    '../package.json',
    `http://${'.'.repeat(40_000)}a`,
  ),
);

/** Replaces a member of the reply, at any depth, and then perhaps a stretch of its text. */
const damage = fc.record({
  path: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
  value,
  splice: fc.option(fc.record({ at: fc.nat(), cut: fc.nat(20), junk }), { freq: 2 }),
});

function replaced(node, [step, ...rest]: number[], value) {
  const keys = node && typeof node === 'object' && step !== undefined ? Object.keys(node) : [];
  if (keys.length === 0) return value;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(node), { [key]: replaced(node[key], rest, value) });
}

function damaged(reply, { path, value, splice }) {
  const text = JSON.stringify(replaced(reply, path, value));
  if (!splice) return text;
  const start = splice.at % text.length;
  return text.slice(0, start) + splice.junk + text.slice(start + splice.cut);
}

function damagingModel(damages): ChatModel {
  const sound = soundModel({ next_question: { ratings: ratingsAt(0.95) } });
  let calls = 0;
  return {
    name: 'tiny',
    contextTokens: async () => 8000,
    async send({ schema, messages, onText }) {
      const reply = sound({ task: schema!.name, prompt: messages[0].parts.join('') });
      // Every other reply also fills the lists that a sound one leaves empty.
      const full = ++calls % 2 ? reply : { ...reply, ...(filled(schema!.json) as object) };
      const text = damaged(full, damages[calls % damages.length]);
      for (const share of [0.3, 0.7, 1]) onText(text.slice(0, text.length * share));
      return { text, ending: 'complete' };
    },
  };
}

test('no damage to its replies crashes or hangs an interview, or spoils a prompt', async () => {
  const reached = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(damage, { minLength: 7, maxLength: 13 }), async (damages) => {
      const interviewer = modelInterviewer(damagingModel(damages));
      const engine = engineFor(SHOP, { model: async () => interviewer, advice: () => 'automatic' });
      const talk = await Talk.start(engine, 'Add payments');
      for (let turns = 0, hasAnswered = false; talk.view.prompt && turns < 12; turns++) {
        const { kind, text, choices } = talk.prompt;
        reached.add(kind);
        expect(JSON.stringify(talk.view)).not.toMatch(/(?<!\\)\\ud[89a-f]/);
        if (kind === 'failure')
          expect(text).toMatch(/^tiny (gave a reply that could not be used|reached the length limit)/);
        await (kind === 'question' && !hasAnswered
          ? talk.reply({ text: FULL_ANSWER })
          : talk.pick(choices[0].id));
        hasAnswered ||= kind === 'question';
      }
      if (talk.view.seed) reached.add(talk.seed() && 'seed');
    }),
    { seed: 8, numRuns: 24, endOnFailure: true },
  );
  expect([...reached]).toEqual(expect.arrayContaining(['question', 'refine', 'failure', 'restate', 'seed']));
});

test('no damage to the chunks of a stream gives anything but the reply or a named fault', async () => {
  const chunks = [
    delta({ reasoning: 'Hm' }),
    delta({ content: RED_TEXT }),
    finish('stop'),
    { choices: [], usage: {} },
  ];
  let stream;
  const { ask } = await modelWith(() => events(stream));
  await fc.assert(
    fc.asyncProperty(
      fc.nat(chunks.length - 1),
      fc.array(fc.nat(), { maxLength: 4 }),
      value,
      async (at, path, value) => {
        stream = chunks.map(
          (chunk, index) => `data: ${JSON.stringify(index === at ? replaced(chunk, path, value) : chunk)}`,
        );
        await ask().then(
          (reply) => expect(reply).toEqual(RED),
          (error) => expect(isFault(error, 'bad-reply'), String(error)).toBe(true),
        );
      },
    ),
    { seed: 8, numRuns: 100, endOnFailure: true },
  );
});
