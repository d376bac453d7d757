import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SETS } from '../../../src/interviewers/builtin/checklist/sets';
import { kindsOfWorkIn } from '../../../src/language/english/kindsOfWork';
import type { Prompt } from '../../../src/session/prompt';
import { engineFor, Talk } from '../../support/interviews';

const SHOP = {
  'package.json': JSON.stringify({
    name: 'shop',
    scripts: { test: 'vitest run' },
    dependencies: { express: '^4.19.0', jsonwebtoken: '^9.0.0', pg: '^8.0.0' },
    devDependencies: { vitest: '^2.0.0' },
  }),
  'src/auth.js':
    "import jwt from 'jsonwebtoken';\nexport const userOf = (token) => jwt.verify(token, key);\n",
  'src/orders.js': "router.get('/orders', listOrders);\nexport function listOrders() {}\n",
};
const MOST_PROMPTS = 24;

/** Types the next sentence for a question's dimension while there is one, and otherwise takes the first choice. */
async function interview(idea: string, files = {}, sentences: Record<string, string[]> = {}) {
  const talk = await Talk.start(engineFor(files), idea);
  const prompts: Prompt[] = [];
  while (
    talk.view.prompt &&
    !['restate', 'finish'].includes(talk.prompt.kind) &&
    prompts.length < MOST_PROMPTS
  ) {
    const { prompt } = talk;
    prompts.push(prompt);
    const text = prompt.kind === 'question' ? sentences[prompt.dimension ?? '']?.shift() : undefined;
    await talk.reply(text ? { text } : { choice: prompt.choices[0].id });
  }
  const ofKind = (kind: string) => prompts.filter((prompt) => prompt.kind === kind);
  return { talk, ofKind, questions: ofKind('question') };
}

async function seedOf(talk: Talk) {
  expect(talk.prompt.kind).toBe('restate');
  await talk.pick('accept');
  return talk.seed();
}

const input = (name: string) => readFileSync(`test/fixtures/inputs/${name}`, 'utf8');

describe('a set of questions', () => {
  test('is used once the user agrees, and confirms the fact that it turns on', async () => {
    const { talk, questions, ofKind } = await interview('Add payments', SHOP);
    expect(questions[0].text).toMatch(/about payments\?/);
    expect(ofKind('confirm-fact').map(({ text }) => text)).toEqual([expect.stringContaining('JWT')]);
    const seed = await seedOf(talk);
    expect(seed.constraints).toContain('Stripe processes the payments');
    expect(seed.acceptance_criteria.length).toBeGreaterThanOrEqual(3);
  });

  test('is not used when the user declines', async () => {
    const talk = await Talk.start(engineFor(SHOP), 'Add payments');
    await talk.pick('b');
    for (let asked = 0; asked < 6; asked += 1) {
      expect(talk.prompt.choices[0].id).toBe('skip');
      await talk.pick('skip');
    }
  });

  test('does not ask what the idea says', async () => {
    const { questions } = await interview('Add payments with Stripe', SHOP);
    expect(questions.map(({ text }) => text)).not.toContain('Who processes the payments?');
  });

  test.each([
    ['Add password reset', ['password-reset']],
    ['Let users upload a profile picture', ['uploads']],
    ['Send an email when an order ships', ['notifications']],
    ['Email addresses must be unique', []],
    ['Cache the product list', ['caching']],
    ['Limit each agent to a quota of 50 phone calls a day', []],
    ['Show a banner after login', []],
    ['Add a login button', []],
    ['Fix the rounding of payments', []],
    ['Add a timeout to search', []],
    ['Gift cards', []],
  ])('for "%s" is %j', (idea, sets) => expect(kindsOfWorkIn(idea)).toEqual(sets));

  test.each(SETS)('for $name can reach a seed by picks alone', async ({ id, name }) => {
    const talk = await Talk.start(engineFor(SHOP), `Work on ${name}`);
    await talk.amend({ type: 'set-question-sets', sets: [{ id, name }] });
    await talk.goOnUntil('restate');
    expect(JSON.stringify((await seedOf(talk)).constraints)).not.toMatch(/[{}]/);
  });
});

test.each(['asdf qwerty', 'Rename the /orders route to /purchases', '添加支付功能'])(
  '"%s" by first choices gains no requirement, and does not pass',
  async (idea) => {
    const { talk } = await interview(idea, SHOP);
    expect(talk.view.score?.ready).toBe(false);
    expect(talk.view.ledger.filter(({ kind }) => kind !== 'fact').map(({ text }) => text)).toEqual([idea]);
  },
);

test('a one-line change takes at most four questions, and its seed holds only what was said', async () => {
  const { talk, questions } = await interview('Rename the /orders route to /purchases', SHOP, {
    goal: ['The old /orders path must redirect to /purchases with 308'],
    constraint: ['The JSON of each order'],
    success: ['GET /purchases returns the list of orders with 200'],
  });
  expect(questions.length).toBeLessThanOrEqual(4);
  const seed = await seedOf(talk);
  expect(seed.constraints).toEqual([
    'The old /orders path must redirect to /purchases with 308',
    'Must stay as it is: The JSON of each order',
  ]);
  expect(seed.ontology_schema.fields).toEqual([]);
  expect(seed.brownfield_context.context_references).toMatchObject([
    { path: 'src/orders.js', role: 'primary', summary: expect.stringContaining('the GET /orders route') },
  ]);
});

test('open questions are the same whatever the idea, so none can mangle its words', async () => {
  const asked = async (idea: string) => (await interview(idea)).questions.map(({ text }) => text);
  expect(await asked('Throw a TypeError when the bonus is negative')).toEqual(
    await asked('A Terraform module for a bucket'),
  );
});

test.each([{}, SHOP])(
  'a labelled brief is asked one question at most, and gains nothing: %#',
  async (files) => {
    const { talk, questions } = await interview(input('labelled.txt'), files);
    expect(questions.length).toBeLessThanOrEqual(1);
    const seed = await seedOf(talk);
    for (const line of seed.constraints)
      expect(input('labelled.txt')).toContain(line.replace('Out of scope: ', ''));
    expect(seed.acceptance_criteria).toMatchObject([{ verify_command: 'sh ready.sh' }]);
    expect(seed.ontology_schema.fields).toEqual([]);
  },
);

test.each(['gherkin.md', 'github-issue.md', 'jira.txt', 'nested-not.md', 'notion.md', 'word.txt'])(
  'the lines of %s do not conflict',
  async (name) => expect((await interview(input(name))).ofKind('conflict')).toEqual([]),
);

test('a requirement that hangs on a vague word is asked about', async () => {
  const { questions } = await interview(
    'A page for invoices',
    {},
    { constraint: ['The invoice page must be fast'] },
  );
  expect(questions.filter(({ text }) => text.includes('"fast"'))).toHaveLength(1);
});

test('a question back gets the glossary, the reason and the code, and records nothing', async () => {
  const talk = await Talk.start(engineFor(SHOP), 'Sort the orders by date');
  const { text, why } = talk.prompt;
  const entries = talk.view.ledger.length;
  await talk.reply({ text: 'What is a webhook?' });
  for (const part of ['An HTTP request that another service sends', why, 'src/orders.js'])
    expect(JSON.stringify(talk.view.askedBack)).toContain(part);
  expect([talk.prompt.text, talk.view.ledger.length]).toEqual([text, entries]);
});

test('the user can change the size, and a large interview asks what is stored', async () => {
  const talk = await Talk.start(engineFor(), 'Lend books to members');
  const openAt = async (size: 'small' | 'usual' | 'large') =>
    (await talk.amend({ type: 'set-size', size })).decisions.map(({ title }) => title);
  const [small, usual, large] = [await openAt('small'), await openAt('usual'), await openAt('large')];
  expect(small.length).toBeLessThan(usual.length);
  expect(large.filter((title) => !usual.includes(title))).toEqual(['what is stored']);
});

test('dropping a set drops its questions', async () => {
  const talk = await Talk.start(engineFor(SHOP), 'Add payments');
  const titles = () => talk.view.decisions.map(({ title }) => title);
  await talk.pick('a');
  expect(titles()).toContain('payment provider');
  await talk.amend({ type: 'set-question-sets', sets: [] });
  expect(titles()).not.toContain('payment provider');
  expect(talk.prompt.text).not.toMatch(/payment/i);
});

test('an essential question that was only assumed comes back before the review', async () => {
  const talk = await Talk.start(engineFor(SHOP), 'Add payments');
  const provider = 'Who processes the payments?';
  for (let turns = 0; turns < MOST_PROMPTS && talk.prompt.text !== provider; turns += 1)
    await talk.pick(talk.prompt.choices[0].id);
  await talk.pick('unknown');
  await talk.pick('accept');
  const later: string[] = [];
  while (talk.prompt.kind !== 'restate' && later.length < MOST_PROMPTS) {
    later.push(talk.prompt.text);
    await talk.pick(talk.prompt.choices[0].id);
  }
  expect(later.at(-1)).toBe(provider);
  expect(talk.prompt.kind).toBe('restate');
});
