import { expect, test } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { savedResults } from '../../src/verify/results';
import {
  asks,
  checkedBy,
  CRITERIA,
  field,
  FIELDS,
  Loop,
  OPEN,
  OTHER_TYPE,
  proposes,
  scriptedModel,
  SEED,
  seedText,
} from './support';

const tension = { questions: [], tensions: ['Two fields overlap.'] };
const namesIn = (seed) => seed.ontology_schema.fields.map(({ name }) => name);
const descriptionsIn = (seed) => seed.acceptance_criteria.map(({ description }) => description);
const entryFor = (seed, text) => seed.trace.entries.find((entry) => entry.text === text);

test('each change is accepted, edited or rejected, with its reason and source in view', async () => {
  const script = {
    wonder: [asks('Who approves a refund?')],
    reflect: [
      proposes(
        { name: 'refund.approver', description: 'The manager who approves it', question: 1 },
        { name: 'refund.mood' },
        { text: 'A refund needs approval' },
      ),
    ],
  };
  const loop = Loop.on({}, await scriptedModel(script));
  await loop.start();
  await loop.reply({ text: 'A manager' });
  expect(loop.prompt.sections).toEqual([
    { title: 'Reason', items: ['Needed.'] },
    { title: 'Source', items: ['Your answer: "A manager"'] },
  ]);
  await loop.reply('accept');
  expect(loop.prompt.sections![1].items).toEqual(["The model's own proposal"]);
  await loop.reply('reject', 'edit', { text: 'A refund over 100 euros needs approval' });

  const seed = loop.seed();
  expect(namesIn(seed)).toEqual([...FIELDS.map(({ name }) => name), 'refund.approver']);
  expect(entryFor(seed, 'A refund over 100 euros needs approval')).toMatchObject({
    source: 'user',
    round: 1,
  });
  expect(seed.trace.generation.changes.map(({ verdict }) => verdict)).toEqual([
    'accepted',
    'rejected',
    'edited',
  ]);
  expect(seed.metadata).toMatchObject({
    parent_seed_id: 'seed_000000000001',
    ambiguity_score: seed.trace.score.ambiguity,
  });
  expect(seed.trace.score.author).toBe('scripted');
  expect(checkSeed(loop.read()).diagnostics.map(({ code }) => code)).not.toContain('no-source');
});

test('a rejected change and a closed question do not come back, even in other words', async () => {
  const loop = Loop.on(
    {},
    await scriptedModel({
      wonder: [
        { ...asks('Who approves a large refund?'), tensions: ['x'] },
        { ...asks('Who approves large refunds?'), tensions: ['x'] },
      ],
      reflect: [
        proposes({ name: 'refund.mood_score' }, { text: 'The customer is thanked by email' }),
        proposes({ name: 'refund.moodScore' }, { text: 'Each customer gets thanked by email' }),
      ],
    }),
  );
  await loop.start();
  await loop.reply('dismiss', 'reject', 'reject');
  expect(await loop.start()).toMatchObject({ phase: 'idle', generation: 3, similarity: 1 });
  expect(descriptionsIn(loop.seed())).toEqual(CRITERIA);
});

test("changes without review are the model's, and do not lower the ambiguity", async () => {
  const added = ['A refund over 100 euros is approved by a manager', 'A declined refund is retried 3 times'];
  const loop = Loop.on(
    { criteria: CRITERIA.slice(0, 1) },
    await scriptedModel({ wonder: [tension], reflect: [proposes(...added.map((text) => ({ text })))] }),
  );
  await loop.start({ review: false });
  const seed = loop.seed();
  expect(added.map((text) => entryFor(seed, text).source)).toEqual(['model', 'model']);
  expect(seed.trace.score.dimensions.find(({ name }) => name === 'success').clarity).toBe(0.7);
  expect(loop.view.generations[1].differences.map(({ source }) => source)).toEqual(['model', 'model']);
});

test('an answer that Reflect drops is offered as a constraint', async () => {
  const loop = Loop.on(
    {},
    await scriptedModel({
      wonder: [
        asks({ question: 'How long are refunds kept?', topic: 'Retention', options: ['Seven years'] }),
      ],
    }),
  );
  await loop.start();
  await loop.reply({ choice: 'a', text: 'for the auditors' }, 'accept');
  expect(loop.seed().constraints.at(-1)).toBe('How long are refunds kept? Seven years; for the auditors');
});

test.each([
  { challenges: [], revised: false },
  { challenges: [1], revised: true },
])('a passing criterion is revised only when challenged: %j', async ({ challenges, revised }) => {
  const script = {
    wonder: [asks({ question: 'Logged where?', challenges })],
    reflect: [proposes({ action: 'revise', number: 1, text: 'A refund is logged to a file' })],
  };
  const loop = Loop.on({ criteria: [checkedBy('A refund is logged', 'log')] }, await scriptedModel(script), {
    'log.txt': 'secret-log',
  });
  await loop.start({ work: 'check', review: false });
  expect(descriptionsIn(loop.seed())).toEqual([
    revised ? 'A refund is logged to a file' : 'A refund is logged',
  ]);
});

test('what is deleted by hand stays gone, even in mid-generation', async () => {
  const loop = Loop.on(
    {},
    await scriptedModel({
      wonder: [tension, tension],
      reflect: [proposes({ name: 'refund.memo' }), proposes({ text: CRITERIA[2] }, { name: 'refund.note' })],
    }),
  );
  const second = (await loop.start({ review: false })).seed;
  loop.edit(second, (seed) => seed.acceptance_criteria.pop());
  await loop.start();
  loop.edit(second, (seed) => seed.constraints.shift());
  const before = loop.read(second);
  await loop.reply('accept');
  expect(descriptionsIn(loop.seed())).toEqual(CRITERIA.slice(0, 2));
  expect(loop.read()).not.toContain('Stripe');
  expect(loop.read(second)).toBe(before);
});

test('a reply that does not fit is refused, and records nothing', async () => {
  const loop = Loop.on({}, {}, OTHER_TYPE);
  const { prompt } = await loop.start();
  const refusal = (reply) =>
    loop.evolution.reply(SEED, { promptId: loop.prompt.id, ...reply }, 'mcp').catch(({ code }) => code);
  expect(await refusal({})).toBe('empty-reply');
  expect(await refusal({ choice: 'accept' })).toBe('unknown-choice');
  expect(await refusal({ text: 'Yes', source: 'code' })).toBe('needs-user');
  await loop.reply('a', 'edit');
  expect(await refusal({ promptId: prompt!.id, choice: 'a' })).toBe('stale-prompt');
  expect(await refusal({ text: 'no type here' })).toBe('bad-field');
  await loop.reply({ text: 'refund.amount (varchar(20), optional): From the bank: 20 digits' });
  expect(loop.seed().ontology_schema.fields[0]).toEqual({
    ...field('refund.amount', 'varchar(20)', 'From the bank: 20 digits'),
    required: false,
  });
});

test('a seed that does not pass the gate evolves into a draft with its true score', async () => {
  const loop = Loop.on({
    constraints: [],
    criteria: [],
    fields: [],
    open_questions: [OPEN],
    metadata: { ambiguity_score: 0.01 },
  });
  await loop.start({ generations: 2 });
  const { seed: path, next } = await loop.reply('skip');
  expect(path).toBe('.ouroboros/seeds/refunds-g2.draft.yaml');
  expect(loop.seed().metadata.ambiguity_score).toBeGreaterThan(0.5);
  expect(next).toContain('draft');
});

const TRACED = {
  criteria: [{ description: CRITERIA[0], verify_command: 'npx vitest run -t ac1bbbbb' }, CRITERIA[1]],
  trace: {
    format: 1,
    score: {
      ambiguity: 0.1,
      threshold: 0.2,
      author: 'scripted',
      estimate: false,
      dimensions: ['goal', 'constraint', 'success'].map((name) => ({
        name,
        clarity: 0.9,
        weight: 0.3,
        floor: 0.7,
        justification: 'Clear.',
      })),
    },
    entries: [
      {
        id: 'AC1',
        kind: 'criterion',
        text: CRITERIA[0],
        source: 'user',
        round: 1,
        tag: 'ac1bbbbb',
        guards: true,
      },
      { id: 'AC2', kind: 'criterion', text: CRITERIA[1], source: 'user', round: 2 },
    ],
    rounds: [1, 2].map((number) => ({ number, question: 'And?', answer: CRITERIA[number - 1] })),
  },
};
const WITH_VITEST = {
  'package.json': JSON.stringify({ devDependencies: { vitest: '^3.0.0' } }),
  'src/a.js': '',
};

test("a new criterion gets a tag and the project's runner, a reworded one keeps both, and a deleted one leaves no trace", async () => {
  const reflect = [
    proposes(
      { action: 'revise', number: 1, text: 'Too large a refund is refused' },
      { text: 'A receipt is mailed' },
    ),
  ];
  const loop = Loop.on(TRACED, await scriptedModel({ wonder: [tension], reflect }), WITH_VITEST);
  loop.edit(SEED, (seed) => seed.acceptance_criteria.pop());
  await loop.start();
  await loop.reply('accept', 'accept');

  const seed = loop.seed();
  const [reworded, added] = seed.acceptance_criteria;
  expect(added.verify_command).toMatch(new RegExp(`vitest .*${entryFor(seed, added.description).tag}`));
  expect(reworded.verify_command).toBe(TRACED.criteria[0]['verify_command']);
  expect(entryFor(seed, reworded.description)).toMatchObject({ id: 'AC1', tag: 'ac1bbbbb', guards: true });
  expect(savedResults({ root: loop.root, path: loop.view.seed, seed })[0].outcome).toBe('reworded');
  expect(loop.read()).not.toContain(CRITERIA[1]);
});

test('only a dimension whose lines changed is rated again, and a small seed that passed the gate still does', async () => {
  const script = {
    wonder: [tension],
    reflect: [proposes({ action: 'revise', number: 2, text: 'A refund is paid in euros' })],
  };
  const loop = Loop.on(TRACED, await scriptedModel(script));
  await loop.start();
  await loop.reply('accept');
  const { trace, metadata } = loop.seed();
  expect(trace.score.dimensions.map(({ clarity, justification }) => [clarity, justification])).toEqual([
    [0.9, 'Clear.'],
    [0.9, 'Clear.'],
    [0.9, 'Some justification'],
  ]);
  expect(metadata.degraded).toBe(false);
});

test('a revision by interview joins the lineage, and is not stable until a round has followed it', async () => {
  const loop = Loop.on();
  await loop.start();
  const metadata = {
    seed_id: 'seed_000000000002',
    parent_seed_id: 'seed_000000000001',
    created_at: '2999-01-01T00:00:00Z',
  };
  loop.write({ '.ouroboros/seeds/revised.yaml': seedText({ metadata }) });
  expect(await loop.run()).toMatchObject({
    outcome: 'continue',
    branches: [],
    generations: [{}, { origin: 'revision' }],
  });
  expect((await loop.start()).outcome).toBe('stable');
});

test('a field that is deleted by hand is not proposed again', async () => {
  const reflect = [proposes({ name: 'refund.note' }), proposes({ name: 'refund.note' })];
  const loop = Loop.on({}, await scriptedModel({ wonder: [tension, tension], reflect }));
  loop.edit((await loop.start({ review: false })).seed, (seed) => seed.ontology_schema.fields.pop());
  expect(await loop.start({ review: false })).toMatchObject({ generation: 3, outcome: 'stable' });
  expect(namesIn(loop.seed())).not.toContain('refund.note');
});
