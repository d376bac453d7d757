import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import {
  checkedBy,
  commitAll,
  CRITERIA,
  OPEN,
  OTHER_TYPE,
  scriptedAgent,
  SEED,
  seedText,
} from '../evolution/support';
import { folderWith } from '../support/folders';

function project(seed = {}, files = {}) {
  const root = folderWith({ [SEED]: seedText(seed), ...files });
  const text = (...flags: string[]) =>
    spawnSync(process.execPath, ['dist/cli.js', 'evolve', SEED, ...flags, '--dir', root], {
      encoding: 'utf8',
    });
  const json = (...flags: string[]) => {
    const { status, stdout } = text(...flags, '--json');
    return { exit: status, ...JSON.parse(stdout) };
  };
  return { root, text, json };
}

const WITH_CHECK = { criteria: [checkedBy('A refund is logged', 'log'), ...CRITERIA] };

test('without a terminal it stops at each prompt, and takes the reply as flags', () => {
  const { json, text } = project({}, OTHER_TYPE);
  const question = json();
  expect(question).toMatchObject({
    exit: 0,
    outcome: 'continue',
    generation: 1,
    prompt: { kind: 'question' },
  });
  expect(text().stdout).toContain(`--prompt ${question.prompt.id} --choice ID`);
  const { prompt } = json('--prompt', question.prompt.id, '--choice', 'a');
  expect(json('--prompt', prompt.id, '--choice', 'accept')).toMatchObject({
    converged: false,
    similarity: expect.closeTo(0.833, 3),
    generation: 2,
    prompt: null,
  });
  expect(json('--prompt', prompt.id, '--choice', 'accept')).toMatchObject({
    exit: 1,
    error: { code: 'stale-prompt' },
  });
  expect(json()).toMatchObject({
    converged: true,
    outcome: 'stable',
    reason: expect.any(String),
    generation: 3,
  });
  expect(json('--branch').generation).toBe(1);
});

test.each(['resuming', 'replying'])('a check and a budget that are asked for on %s apply', (way) => {
  const { json } = project(WITH_CHECK, OTHER_TYPE);
  const { prompt } = json();
  const reply = way === 'replying' ? ['--prompt', prompt.id, '--choice', 'a'] : [];
  const { outcome, heldBackBy, generations } = json(...reply, '--no-review', '--yes', '--generations', '9');
  expect(generations[0].criteria[0].status).toBe('failed');
  expect([outcome, heldBackBy]).toEqual([
    expect.stringMatching(/stagnated|repeating/),
    ['1 criterion fails'],
  ]);
});

test('without review it runs until it stops, and shows every change', () => {
  const { stdout } = project({}, OTHER_TYPE).text('--no-review', '--generations', '9');
  expect(stdout).toContain('~ field: refund.amount (string): The refund.amount [not reviewed]');
  expect(stdout).toMatch(/Generation 3.*similarity 1.000[^]*Stable: /);
});

test('a stagnated lineage offers the lateral review', () => {
  const { text } = project({ open_questions: [OPEN] });
  expect(text('--no-review', '--generations', '9').stdout).toContain('--status --advice');
  expect(text('--status', '--advice').stdout).toMatch(/simplifier: .*Who pays the bank/);
});

test('commands run only with --yes', () => {
  const { root, json } = project({
    criteria: [
      { description: 'A refund is marked', verify_command: `node -e "fs.writeFileSync('ran', '')"` },
    ],
  });
  expect(json('--check')).toMatchObject({ exit: 1, error: { code: 'not-confirmed' } });
  expect(existsSync(join(root, 'ran'))).toBe(false);
  expect(json('--check', '--yes', '--no-review')).toMatchObject({
    exit: 0,
    generations: [{ criteria: [{ status: 'passed' }] }, {}],
  });
});

test('an agent builds, and a request that nobody can answer is refused', () => {
  const { command, heard } = scriptedAgent([
    { write: 'log.txt', text: 'secret-log' },
    { write: 'other.txt', text: '', ask: true },
  ]);
  const { json } = project(WITH_CHECK);
  const flags = ['--agent', JSON.stringify(command), '--no-review'];
  expect(json(...flags)).toMatchObject({ exit: 1, error: { code: 'uncommitted-changes' } });
  expect(json(...flags, '--yes')).toMatchObject({ exit: 0, outcome: 'stable' });
  expect(heard('outcome').at(-1)).toMatchObject({ optionId: 'no' });
});

test.skipIf(process.platform === 'win32')(
  'Ctrl+C ends the agent, and the same command goes on from there',
  async () => {
    const { command, heard } = scriptedAgent([{ hang: true }], [{ write: 'log.txt', text: 'secret-log' }]);
    const { root, json } = project(WITH_CHECK);
    const flags = ['--agent', JSON.stringify(command), '--no-review', '--yes'];
    const child = spawn(process.execPath, ['dist/cli.js', 'evolve', SEED, ...flags, '--dir', root]);
    await vi.waitUntil(() => heard('pids').length > 0, 60_000);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([1, null]);
    expect(() => process.kill(heard('pids')[0], 0)).toThrow();
    expect(json(...flags)).toMatchObject({ exit: 0, outcome: 'stable', generation: 2 });
  },
);

test.each([
  ['linkSync', '-g2.yaml'],
  ['renameSync', '.lineage.json'],
])('a kill just before %s puts %s in place leaves git no stray file, and the round resumes', (call, name) => {
  const { root, json } = project(
    {},
    {
      ...OTHER_TYPE,
      'kill.cjs': `const fs = require('fs'), real = fs.${call};
      fs.${call} = (from, to) => to.endsWith('${name}') ? process.kill(process.pid, 'SIGKILL') : real(from, to);`,
    },
  );
  commitAll(root);
  const args = ['-r', join(root, 'kill.cjs'), 'dist/cli.js', 'evolve', SEED, '--no-review', '--dir', root];
  expect(spawnSync(process.execPath, args).status).not.toBe(0);
  expect(readdirSync(join(root, '.ouroboros/tmp')).join()).toContain('.tmp');
  expect(execFileSync('git', ['status', '--short', '-uall'], { cwd: root, encoding: 'utf8' })).not.toContain(
    '.tmp',
  );
  expect(json('--no-review')).toMatchObject({
    exit: 0,
    generation: 2,
    seed: SEED.replace('.yaml', '-g2.yaml'),
  });
});

test('the text sums up earlier results, and keeps no question about a failure that is past', () => {
  const { root, text } = project(WITH_CHECK);
  text('--no-review', '--yes');
  writeFileSync(join(root, 'log.txt'), 'secret-log');
  const { stdout } = text('--no-review', '--yes');
  expect(stdout).toContain('criteria: 1 failed, 3 for a person to check');
  expect(stdout).not.toContain('? open');
});

test.each([
  ['--generations', '0'],
  ['--calls', '1.5'],
  ['--agent', 'nobody'],
  ['--choice', 'a'],
])('wrong usage: %s %s', (...flags) => {
  const { root, json } = project();
  expect(json(...flags)).toMatchObject({ exit: 2, error: { code: 'usage' } });
  expect(existsSync(join(root, '.ouroboros/generations'))).toBe(false);
});
