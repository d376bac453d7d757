import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { folderWith } from '../support/folders';
import {
  asks,
  checkedBy,
  CRITERIA,
  Loop,
  OPEN,
  OTHER_TYPE,
  proposes,
  scriptedModel,
  SEED,
  seedText,
} from './support';

const SEEDS = '.ouroboros/seeds';
const SECOND = `${SEEDS}/refunds-g2.yaml`;
const RESULTS = `${SEEDS}/seed-000000000001.lineage.json`;
const logOf = ({ root }: Loop) => {
  const folder = join(root, '.ouroboros/generations');
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.jsonl'))!,
  );
};
const child = (id: string, parent: string) => seedText({ metadata: { seed_id: id, parent_seed_id: parent } });

test('a lineage is rebuilt from the committed files alone, which hold no output', async () => {
  const loop = Loop.on(
    { criteria: [checkedBy('A refund is logged', 'log'), ...CRITERIA] },
    {},
    { 'log.txt': 'private output' },
  );
  await loop.start({ work: 'check' });
  expect(JSON.stringify(loop.prompt)).toContain('private output');
  await loop.reply('a');
  const view = await loop.start({ work: 'check' }).then(() => loop.reply('later'));
  expect(loop.read() + loop.read(RESULTS)).not.toContain('private output');
  expect(loop.read('.ouroboros/generations/.gitignore')).toContain('*');
  expect(JSON.parse(loop.read(RESULTS)).branches).toMatchObject([
    { seed: view.seed, signal: { outcome: 'stagnated' } },
  ]);

  const clone = folderWith();
  cpSync(join(loop.root, SEEDS), join(clone, SEEDS), { recursive: true });
  const gist = ({ outcome, heldBackBy, generations }: typeof view) => [
    outcome,
    heldBackBy,
    generations.map(({ path, questions, criteria }) => [
      path,
      questions,
      criteria.map(({ status }) => status),
    ]),
  ];
  expect(gist(await new Loop(clone).evolution.view(SEED))).toEqual(gist(view));
});

/** A lineage whose second generation is a file of its own. */
async function evolved() {
  const loop = Loop.on({ open_questions: [OPEN] });
  await loop.start();
  await loop.reply({ text: 'The shop' }, 'accept');
  return loop;
}

test('a round that changes nothing counts, and writes no copy of the seed', async () => {
  const loop = await evolved();
  expect(loop.view).toMatchObject({ outcome: 'continue', headline: 'Still changing' });
  await loop.start();
  expect(await loop.start()).toMatchObject({ outcome: 'stable', generation: 4, seed: SECOND, branches: [] });
  expect(loop.seedFiles()).toEqual(['refunds-g2.yaml', 'refunds.yaml']);

  loop.edit(SECOND, (seed) => (seed.open_questions = ['Who is told?']));
  await loop.start();
  expect(await loop.reply({ text: 'Nobody' }, 'accept')).toMatchObject({
    generation: 5,
    seed: `${SEEDS}/refunds-g5.yaml`,
    branches: [],
  });
});

test('a seed that is edited after such a round is no longer stable', async () => {
  const loop = Loop.on();
  expect((await loop.start()).outcome).toBe('stable');
  loop.edit(SEED, (seed) => seed.constraints.push('Refunds are final'));
  expect(await loop.run()).toMatchObject({ outcome: 'continue', step: 'evolve' });
  expect((await loop.start()).outcome).toBe('stable');
});

test("a new generation keeps the file's comments", async () => {
  const text = seedText({ open_questions: [OPEN] }).replace(
    'constraints:',
    '# Agreed with finance\nconstraints:',
  );
  const loop = new Loop(folderWith({ [SEED]: text }));
  await loop.start();
  await loop.reply({ text: 'The shop' }, 'accept');
  expect(loop.read(SECOND)).toContain('# Agreed with finance\nconstraints:');
});

test('rewinding starts a branch and deletes nothing', async () => {
  const loop = await evolved();
  await loop.start();
  const before = loop.read(SECOND);
  await loop.start({}, SEED, true);
  await expect(loop.begin({}, SECOND, true)).rejects.toMatchObject({ code: 'in-progress' });
  expect(await loop.reply({ text: 'The customer' }, 'accept')).toMatchObject({
    seed: `${SEEDS}/refunds-g2-2.yaml`,
    generation: 2,
    branches: [{ path: SECOND, generation: 3 }],
  });
  expect(await loop.evolution.view(SECOND)).toMatchObject({ seed: SECOND, generation: 3 });
  expect(loop.read(SECOND)).toBe(before);
});

test("two teammates' generations: a conflict is named and forks nothing, and both are shown once it is mended", async () => {
  const [mine, theirs] = [await evolved(), await evolved()];
  const [ours, other] = [mine.read(SECOND), theirs.read(SECOND)];
  mine.write({ [SECOND]: `<<<<<<< HEAD\n${ours}=======\n${other}>>>>>>> theirs\n` });
  for (const attempt of [() => mine.start(), () => mine.evolution.view(SEED)])
    await expect(attempt()).rejects.toMatchObject({
      code: 'merge-conflict',
      message: expect.stringContaining('refunds-g2.yaml has merge-conflict markers'),
    });
  expect(mine.seedFiles()).toHaveLength(2);

  mine.write({ [SECOND]: ours, [`${SEEDS}/theirs.yaml`]: other });
  const view = await mine.run();
  expect(view.branches).toEqual([{ path: SECOND, generation: 2 }]);
  expect(view.notices.join()).toMatch(/evolved in 2 ways.*theirs.yaml.*refunds-g2.yaml/);
});

test('a generation with any other error forks nothing either, but the errors of another lineage do not matter', async () => {
  const loop = await evolved();
  loop.write({ [`${SEEDS}/other.yaml`]: '<<<<<<< HEAD\nparent_seed_id: seed_elsewhere' });
  expect((await loop.run()).generation).toBe(2);
  loop.write({ [SECOND]: loop.read(SECOND).replace('goal:', 'gaol:') });
  await expect(loop.start()).rejects.toMatchObject({
    code: 'invalid-seed',
    message: expect.stringContaining(SECOND),
  });
});

test.each([
  {
    files: { [SEED]: child('seed_a', 'seed_gone') },
    code: 'missing-parent',
    says: 'descends from seed_gone',
  },
  {
    files: { [SEED]: child('seed_a', 'seed_b'), [`${SEEDS}/b.yaml`]: 'goal: [' },
    code: 'missing-parent',
    says: 'b.yaml, which has errors',
  },
  { files: { [SEED]: child('seed_a', 'seed_a') }, code: 'lineage-cycle', says: 'is its own parent' },
  {
    files: { [SEED]: child('seed_a', 'seed_b'), [`${SEEDS}/b.yaml`]: child('seed_b', 'seed_a') },
    code: 'lineage-cycle',
    says: 'descend from each other',
  },
  {
    files: { [SEED]: seedText(), [RESULTS]: '<<<<<<< HEAD' },
    code: 'damaged-results',
    says: 'has merge-conflict markers',
  },
  { files: { [SEED]: seedText(), [RESULTS]: '{' }, code: 'damaged-results', says: 'Mend it or delete it' },
  {
    files: { [SEED]: seedText(), [RESULTS]: '{"format": "ouroboros-lineage", "version": 3}' },
    code: 'newer-results',
    says: 'newer version',
  },
  { files: { [SEED]: 'goal: 1' }, code: 'invalid-seed', says: 'line 1' },
  { files: {}, code: 'no-such-file', says: 'There is no file' },
])('$code: "$says"', async ({ files, code, says }) => {
  await expect(new Loop(folderWith(files)).evolution.view(SEED)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(says),
  });
});

test('a first seed may have no id, lie elsewhere, and be edited later', async () => {
  const path = 'specs/my seed.yaml';
  const loop = new Loop(
    folderWith({
      [path]: `\ufeff${seedText({ open_questions: [OPEN], metadata: { seed_id: undefined } }).replaceAll('\n', '\r\n')}`,
    }),
  );
  const { prompt } = await loop.start({}, path);
  await loop.evolution.reply(path, { promptId: prompt!.id, choice: 'skip' }, 'cli');
  const { seed } = await loop.run(path);
  loop.edit(path, (parent) => parent.constraints.push('Refunds are final'));
  expect((await loop.evolution.view(seed)).generations.map((each) => each.path)).toEqual([
    path,
    `${SEEDS}/my-seed-g2.yaml`,
  ]);
});

test('a seed from outside is adopted once, and found by its name or id', async () => {
  const { evolution } = new Loop(folderWith());
  const outside = join(folderWith({ 'Lin One.yaml': seedText() }), 'Lin One.yaml');
  const path = await evolution.bringIn(outside);
  expect([
    await evolution.bringIn(outside),
    await evolution.find('Lin One'),
    await evolution.find('seed_000000000001'),
  ]).toEqual([path, path, path]);
  await expect(evolution.adopt(seedText({ goal: 'Another' }), 'x')).rejects.toMatchObject({
    code: 'seed-exists',
  });
  await expect(evolution.find('../other')).rejects.toMatchObject({ code: 'no-such-lineage' });
});

test('after a crash, no finished call is repeated and no answer is lost', async () => {
  const { model, tasks } = await scriptedModel({
    wonder: [asks('Who approves a refund?', 'How long is it kept?')],
    reflect: [
      () => new Promise(() => {}),
      proposes({ name: 'refund.approver', description: 'The manager', question: 1 }),
    ],
  });
  let loop = Loop.on({}, { model });
  await loop.start();
  await loop.reply({ text: 'The manager' });
  appendFileSync(logOf(loop), '{"seq":9,"events":[{"ty');
  loop = await loop.restarted();
  expect((await loop.run()).stage).toBe('Question 2 of 2');
  void loop.reply('dismiss');
  await vi.waitUntil(() => tasks().includes('reflect'), 10_000);
  loop = await loop.restarted();
  await loop.run();
  await loop.reply('accept');
  expect(tasks()).toEqual(['wonder', 'hear', 'reflect', 'reflect', 'rate_seed']);
  expect(loop.view.generations[1].questions.map(({ status, answer }) => [status, answer])).toEqual([
    ['answered', 'The manager'],
    ['dismissed', null],
  ]);

  // The seed was saved, and the log never heard of it.
  writeFileSync(logOf(loop), readFileSync(logOf(loop), 'utf8').replace(/.*"seedWritten".*\n/, ''));
  expect(await (await loop.restarted()).run()).toMatchObject({ generation: 2, branches: [], phase: 'idle' });
  expect(tasks()).toHaveLength(5);
});

test('two processes that run one generation write one seed', async () => {
  const loop = Loop.on();
  await loop.begin();
  await Promise.all([loop.run(), new Loop(loop.root).run()]);
  expect(await loop.run()).toMatchObject({ generation: 2, branches: [] });
});

test('a generation whose seed is deleted can be abandoned', async () => {
  const loop = await evolved();
  loop.edit(SECOND, (seed) => (seed.open_questions = ['Who is told?']));
  await loop.start();
  rmSync(join(loop.root, SECOND));
  expect(await loop.reply('skip')).toMatchObject({ failure: 'no-such-file' });
  expect(await loop.reply('finish')).toMatchObject({ phase: 'idle', generation: 1 });
});

test('a failure outlasts an abandoned generation, and a rewind', async () => {
  const loop = Loop.on({ criteria: [checkedBy('A refund is logged', 'log'), ...CRITERIA] });
  await loop.start({ work: 'check' });
  await loop.evolution.abandon(SEED);
  const heldBack = { generation: 2, outcome: 'continue', heldBackBy: ['1 criterion fails'] };
  expect(await loop.start({ review: false })).toMatchObject(heldBack);
  expect(await loop.start({ review: false }, SEED, true)).toMatchObject(heldBack);
});

test('the first version of each stored format still opens, and its generation goes on', async () => {
  const root = folderWith();
  cpSync('test/fixtures/evolution/version-1', join(root, '.ouroboros'), { recursive: true });
  const loop = new Loop(root);
  const view = await loop.run();
  expect(view).toMatchObject({
    generation: 2,
    stage: 'Change 1 of 1',
    heldBackBy: ['1 criterion has regressed', '1 question is open'],
  });
  expect(view.generations[1].differences).toMatchObject([{ how: 'added', source: 'user' }]);
  expect(await loop.reply('accept')).toMatchObject({ generation: 3, similarity: 0.8 });
  expect(readFileSync(logOf(loop), 'utf8')).toMatch(/^\{"format":"ouroboros-evolution","version":2,/);
});

test('so does the second, with its rounds and its reports', async () => {
  const root = folderWith();
  cpSync('test/fixtures/evolution/version-2', join(root, '.ouroboros'), { recursive: true });
  const loop = new Loop(root);
  const view = await loop.run();
  expect(view.generations.map(({ origin }) => origin)).toEqual(['first', 'generation', 'round']);
  expect(view.generations[1].reports.map(({ status }) => status)).toEqual(['sent-back', 'adopted']);
  expect(view).toMatchObject({ stage: 'Report 1 of 1', heldBackBy: ['1 report is with the builder'] });
  expect(JSON.stringify(view.prompt)).toContain('Who can call it?');
  expect(await loop.reply('adopt')).toMatchObject({ generation: 4, heldBackBy: [] });
});

test('a seed that would not fit with a whole trace evolves with a lean one', async () => {
  const constraints = Array.from(
    { length: 600 },
    (_, n) => `Rule ${n}: ${'keep the books. '.repeat(60)}Amen`,
  );
  const loop = Loop.on({ constraints }, {}, OTHER_TYPE);
  expect(await loop.start({ review: false })).toMatchObject({ prompt: null, generation: 2 });
  expect(loop.seed()).toMatchObject({
    constraints,
    trace: { generation: { changes: [{ source: 'model' }] } },
  });
  expect(checkSeed(loop.read()).diagnostics.map(({ code }) => code)).not.toContain('no-source');
});
