import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { CLI, cli, cliJson, runProgram } from '../support/cli';
import { folderWith } from '../support/folders';
import { SHOP } from '../support/scriptedInterviewer';
import { flagsToCarryOn, plainAnswer } from './plainAnswer';

test('start, reply, show and list take an idea to a seed', async () => {
  const root = folderWith(SHOP);
  let view = (await cliJson(root, 'start', 'Add payments')).json;
  expect(view).toMatchObject({
    id: expect.stringMatching(/^interview_[0-9a-f]{16}$/),
    interviewer: 'built-in',
    projectType: 'brownfield',
    seed: null,
  });
  expect((await cliJson(root, 'show', view.id)).json).toEqual(view);

  for (let turn = 0; view.prompt && turn < 25; turn += 1) {
    const { text, spec } = view.prompt;
    for (const line of spec?.lines ?? []) expect(text).toContain(line.text);
    view = (await cliJson(root, 'reply', view.id, ...flagsToCarryOn(view.prompt, turn))).json;
  }
  expect(view.seed).toBe('.ouroboros/seeds/add-payments.yaml');
  expect((await cliJson(root, 'list')).json).toMatchObject([
    { id: view.id, status: 'done', seed: view.seed },
  ]);
  expect((await cliJson(root, 'check', join(root, view.seed))).json.valid).toBe(true);
});

test('reply --entry corrects a fact', async () => {
  const root = folderWith(SHOP);
  const { id, ledger } = (await cliJson(root, 'start', 'Add payments')).json;
  const fact = ledger.find(({ kind }) => kind === 'fact');
  const { prompt } = (await cliJson(root, 'reply', id, '--entry', fact.id, '--text', 'We use Deno')).json;
  const after = (await cliJson(root, 'reply', id, '--prompt', prompt.id, '--choice', 'accept')).json;
  expect(after.ledger).toContainEqual(
    expect.objectContaining({ id: fact.id, source: 'user', text: expect.stringContaining('We use Deno') }),
  );
});

/** Enough lines to reach a seed: a number answers a gate, and a sentence an open question. */
const MANY_ANSWERS = Array.from({ length: 7 }, (_, turn) => `${plainAnswer(turn)}\n1\n1\n1\n`).join('');

test('the terminal interview answers a question, takes actions, stops at the end of its input, and resumes', async () => {
  const root = folderWith();
  const lines = [
    'Add payments',
    '/questions payments',
    'What is a payout?',
    '/size huge',
    '2',
    '/undo',
    '1: Only in euros, because we sell in Spain',
    '',
  ];
  const first = await cli(root, ['interview'], `${lines.join('\n')}\n`);
  expect(first.stdout).toMatch(
    /Questions for: payments[^]+You asked: What is a payout\?\n.+[^]+small, usual, large/,
  );
  const id = /--resume (\S+)/.exec(first.stdout)![1];
  const { rounds } = (await cliJson(root, 'show', id)).json;
  expect(rounds.slice(1).map(({ answer }) => answer)).toEqual([expect.stringContaining('Only in euros')]);

  const second = await cli(root, ['interview', '--resume', id], MANY_ANSWERS);
  expect(second).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/add-payments\.yaml\n◆ .*\n$/),
  });
});

test.each([
  [[], 2, 'usage'],
  [['nonsense'], 2, 'usage'],
  [['start'], 2, 'usage'],
  [['start', 'Add', 'payments'], 2, 'usage'],
  [['start', 'Add payments', '--colour'], 2, 'usage'],
  [['reply', 'interview_0000000000000000', '--text', 'Stripe'], 2, 'usage'],
  [['reply', 'interview_0000000000000000', '--do', 'undo', '--prompt', 'p1'], 2, 'usage'],
  [['reply', 'interview_0000000000000000', '--prompt', 'p1', '--edits', '[{"id": 1}]'], 2, 'usage'],
  [['reply', 'interview_0000000000000000', '--prompt', 'p1', '--edits', 'remove L1'], 2, 'usage'],
  [['reply', 'interview_0000000000000000', '--do', 'constructor'], 2, 'usage'],
  [['reply', 'interview_0000000000000000', '--do', 'edit L1'], 2, 'usage'],
  [['mcp', '--threshold', 'abc'], 2, 'usage'],
  [['start', ' '], 1, 'empty-idea'],
  [['start', '???'], 1, 'empty-idea'],
  [['show', '../../etc/passwd'], 1, 'no-such-interview'],
])('%j exits with %i and the code %s', async (args, code, errorCode) => {
  const root = folderWith();
  expect(await cliJson(root, ...args)).toEqual({
    code,
    json: { error: { code: errorCode, message: expect.any(String) } },
  });
  expect(existsSync(join(root, '.ouroboros'))).toBe(false);
});

test('--help and --version', async () => {
  expect((await cli('.', ['--version'])).stdout).toBe(`${version}\n`);
  expect((await cli('.', ['reply', '--help'])).stdout).toContain('--prompt');
  expect((await cli('.', ['help', 'show'])).stdout).not.toContain('--prompt');
});

test('an idea may start with a dash, or come from standard input', async () => {
  const root = folderWith();
  expect((await cliJson(root, 'start', '- Add payments')).json.title).toBe('Add payments');
  const { stdout } = await cli(root, ['start', '-', '--json'], '\ufeff결제 기능 추가\r\n');
  expect(JSON.parse(stdout).title).toBe('결제 기능 추가');
});

test('terminal escapes, shell characters and paths in an idea stay text', async () => {
  const root = folderWith();
  const { stdout } = await cli(
    root,
    ['interview', '../../$(touch x) \u001b]0;title\u0007\u001b[2J\u009b pay'],
    MANY_ANSWERS,
  );
  expect(stdout).toContain('$(touch x)');
  expect([...stdout].filter((character) => /[^\P{Cc}\n]/u.test(character))).toEqual([]);
  expect(stdout).toMatch(/Written: \.ouroboros\/seeds\/[a-z0-9-]+\.yaml/);
});

test.skipIf(process.platform === 'win32').each(['start -', 'interview'])(
  '"%s" refuses endless input at once, under a memory cap',
  async (command) => {
    const pipeline = `tr '\\0' x < /dev/zero | "$1" --max-old-space-size=64 "$2" ${command} --dir "$3"`;
    const { code, stderr } = await runProgram('bash', [
      '-c',
      pipeline,
      'bash',
      process.execPath,
      CLI,
      folderWith(),
    ]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('200,000 characters') });
  },
);

test('an idea or an answer that looks like a flag is text', async () => {
  const root = folderWith({});
  const { id, prompt } = (await cliJson(root, 'start', '--dry-run for the deploy script')).json;
  const { json } = await cliJson(root, 'reply', id, '--prompt', prompt.id, '--text', '--help');
  expect(json.rounds.map(({ answer }) => answer)).toEqual(['--dry-run for the deploy script', '--help']);
});
