import { expect, test } from 'vitest';
import { saveMark, saveResults } from '../../src/verify/results';
import { type Outcome, verdictOf } from '../../src/verify/verdict';
import { checkedBy, CRITERIA, Loop, OPEN, SEED } from './support';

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
