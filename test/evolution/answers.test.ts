import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asks, checkedBy, CRITERIA, FIELDS, Loop, OPEN, OTHER_TYPE, scriptedModel, SEED } from './support';

const FAILING = { criteria: [checkedBy('A refund is logged', 'log'), ...CRITERIA] };
const CHANNELS = asks({
  question: 'How is the customer told?',
  options: ['By email', 'By text message', 'In the app'],
});
const CODE = { 'src/bank.js': 'export function bankFee(order) {\n  return order.total * 0.02;\n}\n' };

async function asked(script = {}) {
  const scripted = await scriptedModel({ wonder: [CHANNELS], ...script });
  const loop = Loop.on({}, scripted, CODE);
  await loop.start();
  return { loop, ...scripted };
}

async function open(files = {}) {
  const loop = Loop.on({ open_questions: [OPEN] }, {}, files);
  await loop.start();
  return loop;
}

test.each([undefined, {}])(
  'a remark on a failure does not become the criterion (model: %j)',
  async (script) => {
    const loop = Loop.on(FAILING, script && (await scriptedModel(script)));
    await loop.start({ work: 'check' });
    const view = await loop.reply({ text: 'Yes, I just have not built that part yet' });
    expect(view).toMatchObject({ prompt: null, seed: SEED, heldBackBy: ['1 criterion fails'] });
  },
);

test('with no model a statement is filed word for word as a constraint, never as a field or a criterion', async () => {
  const loop = await open();
  await loop.reply({ text: 'We must not store anything about the card' }, 'accept');
  const seed = loop.seed();
  expect(seed.constraints.at(-1)).toBe(`${OPEN} We must not store anything about the card`);
  expect([seed.acceptance_criteria.length, seed.ontology_schema.fields.length]).toEqual([
    CRITERIA.length,
    FIELDS.length,
  ]);
  expect(seed.open_questions ?? []).toEqual([]);
});

test('a shrug leaves a question open', async () => {
  expect(await (await open()).reply({ text: 'idk' })).toMatchObject({
    prompt: null,
    heldBackBy: ['1 question is open'],
  });
});

test('a question stays open when its answer is rejected at the review', async () => {
  const loop = await open();
  expect(await loop.reply({ text: 'Hm' }, 'reject')).toMatchObject({
    seed: SEED,
    heldBackBy: ['1 question is open'],
  });
});

test('with no model a question gets the reason and the matching code, and the prompt stays open', async () => {
  const loop = await open(CODE);
  await loop.reply({ text: 'What is the bank fee?' });
  expect(loop.prompt).toMatchObject({ text: OPEN, evidence: [{ file: 'src/bank.js' }] });
  expect(await loop.reply('later')).toMatchObject({ seed: SEED });
});

test('a model answers a question with checked citations, whether or not it ends in a question mark', async () => {
  const citations = ['order.total * 0.02', 'invented()'].map((quote) => ({
    file: 'src/bank.js',
    line: 1,
    quote,
  }));
  const answer = { kind: 'question', reply: 'Two per cent.', citations };
  const { loop } = await asked({ hear: [answer, { kind: 'statement' }, answer] });
  for (const text of ['tell me what the fee is', 'And the fee?']) {
    await loop.reply({ text });
    expect(loop.prompt).toMatchObject({ text: 'How is the customer told?', evidence: [{ line: 2 }] });
    expect(JSON.stringify(loop.prompt)).toContain('Two per cent.');
  }
});

test.each([
  ['a,c', 'By email; In the app'],
  [{ text: 'a and c' }, 'By email; In the app'],
  [{ text: 'the second one' }, 'By text message'],
  [{ text: 'whichever is free' }, 'In the app'],
])("a pointer records the options' own words: %j", async (reply, words) => {
  const { loop } = await asked({ hear: [{ kind: 'options', options: [3] }] });
  await loop.reply(reply);
  expect(loop.prompt.proposal).toBe(`How is the customer told? ${words}`);
});

test('an unclear pointer is asked about, and so are options that exclude each other', async () => {
  await expect((await asked()).loop.reply({ text: 'both' })).rejects.toMatchObject({
    code: 'unclear-pointer',
  });
  const loop = Loop.on({}, {}, OTHER_TYPE);
  await loop.start();
  await expect(loop.reply({ text: 'both' })).rejects.toMatchObject({ code: 'one-choice' });
});

test.each(['skip', 'dismiss', { text: 'Not applicable' }])(
  '%j closes a question, and adds nothing',
  async (reply) => {
    const loop = await open();
    expect(await loop.reply(reply)).toMatchObject({ prompt: null, heldBackBy: [] });
    expect(loop.seed().constraints).toEqual(loop.seed(SEED).constraints);
  },
);

test("the builder's choice is written as such", async () => {
  const loop = await open();
  await loop.reply('delegate', 'accept');
  expect(loop.seed().trace.entries).toContainEqual(
    expect.objectContaining({ kind: 'decision', text: `Left to the builder: ${OPEN}` }),
  );
});

test.each([
  ['undecided', ['1 question is open']],
  ['does-not-apply', []],
])('what a model hears as %s is no requirement', async (kind, heldBackBy) => {
  const { loop } = await asked({ hear: [{ kind }] });
  expect(await loop.reply({ text: 'finance handles all of that' })).toMatchObject({
    prompt: null,
    seed: SEED,
    heldBackBy,
  });
});

test('a model words a statement as a requirement, which the user then sees', async () => {
  const requirements = [{ text: 'The customer is told by letter', reason: 'You said so.', question: 1 }];
  const { loop } = await asked({ reflect: [{ fields: [], criteria: [], requirements }] });
  await loop.reply({ text: 'by letter' }, 'accept');
  expect(loop.seed().constraints.slice(3)).toEqual(['The customer is told by letter']);
});

test('a key in an answer reaches no log, seed or model, and the user is told', async () => {
  const key = ['sk', 'live', '4eC39HqLyjWDarjtT1zdp7dc'].join('_');
  const { loop, server } = await asked();
  expect((await loop.reply({ text: `Through Stripe, with ${key}` })).notices.join()).toContain('Stripe key');
  await loop.reply('accept');
  const logs = readdirSync(join(loop.root, '.ouroboros/generations')).map((name) =>
    loop.read(`.ouroboros/generations/${name}`),
  );
  expect(loop.read()).toContain('Through Stripe, with');
  expect([loop.read(), ...logs, ...server.requests.map(({ prompt }) => prompt)].join()).not.toContain(key);
});
