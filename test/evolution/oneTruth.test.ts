import { expect, test } from 'vitest';
import { featureStandings } from '../../src/seed/files/featureStandings';
import { saveMark, saveResults } from '../../src/verify/results';
import { type Outcome, verdictOf } from '../../src/verify/verdict';
import { checkedBy, commitAll, CRITERIA, Loop, OPEN, OTHER_TYPE, scriptedModel, SEED } from './support';

const seedAt = (loop: Loop, path = SEED) => ({ root: loop.root, path, seed: loop.seed(path) });

async function verified(loop: Loop, outcome: Outcome, reason = 'Why.') {
  const at = seedAt(loop);
  await saveResults(at, [{ criterion: at.seed.acceptance_criteria[0], verdict: verdictOf(outcome, reason) }]);
  return loop.run();
}

const checked = () => Loop.on({ criteria: [checkedBy('A refund is logged', 'log')] });

test('a stable lineage follows Verify at once, in both directions', async () => {
  const loop = checked();
  expect((await loop.start()).outcome).toBe('stable');
  expect(await verified(loop, 'no-test')).toMatchObject({
    outcome: 'continue',
    step: 'build',
    heldBackBy: ['1 criterion fails'],
  });
  expect(loop.view.generations[1].criteria).toMatchObject([{ status: 'failed', label: 'no test yet' }]);
  expect(await verified(loop, 'tests-passed')).toMatchObject({ outcome: 'stable', step: 'none' });
});

test('a check that cannot show a pass holds the lineage back too', async () => {
  const loop = checked();
  await loop.start();
  expect(await verified(loop, 'cannot-fail')).toMatchObject({ outcome: 'continue', step: 'verify' });
});

test('a missing test is asked about, and what Verify quoted is not committed', async () => {
  const loop = checked();
  await verified(loop, 'no-test', 'It printed private output.');
  expect((await loop.start()).prompt!.text).toContain('has no test yet');
  await loop.reply('a');
  expect(loop.read('.ouroboros/seeds/seed-000000000001.lineage.json')).not.toContain('private output');
});

test('however often a check fails, the next step is to build and verify', async () => {
  const view = await checked().start({ work: 'check', review: false, generations: 9 });
  expect(view).toMatchObject({
    outcome: 'stagnated',
    step: 'build',
    next: expect.stringMatching(/^Build.*verify/),
  });
});

test("a person's mark of Failed counts, and lasts into the next generation until that is marked", async () => {
  const loop = Loop.on({ open_questions: [OPEN] });
  const mark = (path: string, status: 'passed' | 'failed') => {
    const at = seedAt(loop, path);
    return saveMark(at, at.seed.acceptance_criteria[0], status);
  };
  await mark(SEED, 'failed');
  expect((await loop.start()).prompt!.text).toContain(CRITERIA[0]);
  const { seed } = await loop.reply('a', 'skip');
  expect((await loop.start({ work: 'check', review: false })).heldBackBy).toEqual(['1 criterion fails']);
  await mark(seed, 'passed');
  expect((await loop.run()).outcome).toBe('stable');
});

test('a new generation keeps its results in the Seeds list, and both follow a change to the code', async () => {
  const loop = checked();
  loop.write({ ...OTHER_TYPE, 'log.txt': 'secret-log' });
  const listed = async () => (await featureStandings(loop.root, { trusted: false })).features[0].summary;
  expect((await loop.start({ work: 'check', review: false })).seed).not.toBe(SEED);
  expect(await listed()).toBe('passing');
  expect((await loop.start()).next).toContain('No model has compared the code');

  loop.write({ 'log.txt': 'broken' });
  expect(await listed()).toBe('stale, verify it again');
  expect(await loop.run()).toMatchObject({ headline: expect.stringContaining('changed'), step: 'verify' });
  expect(loop.view.generations.map(({ criteria }) => criteria[0].status)).toEqual([
    'passed',
    'passed',
    'unverified',
  ]);
  expect((await loop.start({ work: 'check', review: false })).heldBackBy).toEqual([
    '1 criterion has regressed',
  ]);
});

test('code that was written after the last reading asks for another round', async () => {
  const loop = Loop.on({}, await scriptedModel({}));
  commitAll(loop.root);
  expect(await loop.start()).toMatchObject({ outcome: 'stable', step: 'build' });
  loop.write({ 'refund.js': 'refund();' });
  expect(await loop.run()).toMatchObject({ outcome: 'stable', step: 'evolve' });
});

test('a flagged pass does not look like one, and the next step names it', async () => {
  const loop = checked();
  const at = seedAt(loop);
  const proof = { verdict: 'passes-before', reason: 'On main too.', base: 'main', commit: 'a' } as const;
  const verdict = { ...verdictOf('tests-passed', ''), proof };
  await saveResults(at, [{ criterion: at.seed.acceptance_criteria[0], verdict }]);
  expect(await loop.run()).toMatchObject({
    next: expect.stringContaining('"A refund is logged" (passed before the change too)'),
    generations: [{ criteria: [{ status: 'unverified', reason: 'On main too.' }] }],
  });
});
