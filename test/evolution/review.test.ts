import { expect, test } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { engineAt, engineFor, Talk } from '../support/interviews';
import { asks, checkedBy, CRITERIA, field, FIELDS, Loop, proposes, scriptedModel, SEED } from './support';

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
  expect(loop.seed().constraints.at(-1)).toBe('Retention: Seven years. for the auditors');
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
      wonder: [asks(), tension],
      reflect: [proposes({ text: CRITERIA[2] }, { name: 'refund.note' })],
    }),
  );
  const second = (await loop.start()).seed;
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
  const loop = Loop.on({ criteria: [...CRITERIA, 'A refund shows its tracking number'] });
  const { prompt } = await loop.start();
  const refusal = (reply) =>
    loop.evolution.reply(SEED, { promptId: loop.prompt.id, ...reply }, 'mcp').catch(({ code }) => code);
  expect(await refusal({})).toBe('empty-reply');
  expect(await refusal({ choice: 'accept' })).toBe('unknown-choice');
  expect(await refusal({ text: 'Yes', source: 'code' })).toBe('needs-user');
  await loop.reply('a', 'edit');
  expect(await refusal({ promptId: prompt!.id, choice: 'a' })).toBe('stale-prompt');
  expect(await refusal({ text: 'no type here' })).toBe('bad-field');
  await loop.reply({ text: 'refund.trace (varchar(20), optional): From the bank: 20 digits' });
  expect(loop.seed().ontology_schema.fields.at(-1)).toEqual({
    ...field('refund.trace', 'varchar(20)', 'From the bank: 20 digits'),
    required: false,
  });
});

test('a shrug leaves a question open', async () => {
  const loop = Loop.on({ fields: [...FIELDS, field('refund.colour')] });
  await loop.start();
  expect(await loop.reply({ text: 'idk' })).toMatchObject({
    outcome: 'continue',
    heldBackBy: ['1 question is open'],
  });
});

test('a seed that does not pass the gate evolves into a draft with its true score', async () => {
  const loop = Loop.on({ constraints: [], criteria: [], fields: [], metadata: { ambiguity_score: 0.01 } });
  const { seed: path, next } = await loop.start();
  expect(path).toBe('.ouroboros/seeds/refunds-g2.draft.yaml');
  expect(loop.seed().metadata.ambiguity_score).toBeGreaterThan(0.5);
  expect(next).toContain('draft');
});

test(
  "an interview's seed keeps its trace and its score, and a revision joins the lineage",
  { timeout: 60_000 },
  async () => {
    const talk = await Talk.start(engineFor(), 'Add payments to my shop');
    await talk.goOnUntil();
    const [path, parent] = [talk.view.seed!, talk.seed()];
    const loop = new Loop(talk.engine.root);
    await loop.start({ review: false }, path);
    const child = loop.seed();
    expect(child.trace).toMatchObject({
      entries: parent.trace.entries,
      rounds: parent.trace.rounds,
      score: parent.trace.score,
    });
    expect(child.metadata.degraded).toBe(false);

    await (
      await Talk.start(engineAt(loop.root), 'Customers can ask for a refund within 30 days', {
        revises: loop.view.seed,
      })
    ).goOnUntil();
    const view = await loop.evolution.view(path);
    expect(view.generations.map(({ origin }) => origin)).toEqual(['first', 'generation', 'revision']);
    expect(view.outcome).toBe('continue');
  },
);

test('a field that is deleted by hand is not asked for again', async () => {
  const loop = Loop.on();
  loop.edit((await loop.start()).seed, (seed) => seed.ontology_schema.fields.pop());
  expect(await loop.start({ review: false })).toMatchObject({ generation: 3, outcome: 'stable' });
  expect(namesIn(loop.seed())).not.toContain('refund.currency');
});

test(
  "new and reworded criteria follow the interview's check, and a deleted one leaves no trace",
  { timeout: 60_000 },
  async () => {
    const talk = await Talk.start(engineFor(), 'Add payments to my shop');
    await talk.goOnUntil();
    const path = talk.view.seed!;
    const [first, deleted] = descriptionsIn(talk.seed());
    const reflect = [
      proposes(
        { action: 'revise', number: 1, text: 'Paying records one payment' },
        { text: 'A receipt is mailed' },
      ),
    ];
    const loop = new Loop(talk.engine.root, await scriptedModel({ wonder: [tension], reflect }));
    loop.edit(path, (seed) => seed.acceptance_criteria.splice(1, 1));
    await loop.start({ review: false }, path);

    const criteria = loop.seed().acceptance_criteria;
    expect(criteria[0].verify_command).toContain('Paying records one payment');
    expect(criteria.at(-1).verify_command).toContain('A receipt is mailed');
    expect(entryFor(loop.seed(), 'Paying records one payment').id).toBe(entryFor(talk.seed(), first).id);
    expect(loop.read()).not.toContain(deleted);
  },
);
