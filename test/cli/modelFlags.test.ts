import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keyFor } from '../../src/cli/modelFlags';
import { isRunning, relayAgent, textOf } from '../agents/support';
import { folderWith } from '../support/folders';
import { questionFor, soundModel } from '../support/scriptedInterview';
import { plain, scriptedServer } from '../support/scriptedServer';

/** Not the blocking kind of child, since this process is the server. */
function run(args: string[], env = {}) {
  return new Promise<any>((resolve) => {
    const options = { env: { ...process.env, OUROBOROS_API_KEY: '', ...env } };
    execFile(process.execPath, ['dist/cli.js', ...args, '--json'], options, (error, stdout) =>
      resolve({ status: error?.code ?? 0, ...JSON.parse(stdout) }),
    );
  });
}

async function serve(script) {
  const server = await scriptedServer(script);
  onTestFinished(server.close);
  const dir = folderWith();
  return { ...server, dir, flags: ['--dir', dir, '--base-url', server.baseUrl, '--model', 'tiny'] };
}

test('start and reply take --base-url, --model and --advice', async () => {
  const { flags, requests } = await serve(soundModel());
  const first = await run(['start', 'Add payments', ...flags], { OPENAI_API_KEY: 'for-openai-only' });
  expect(first).toMatchObject({
    status: 0,
    interviewer: 'tiny',
    prompt: { text: questionFor(1) },
    advice: null,
  });
  const reply = ['reply', first.id, '--prompt', first.prompt.id, '--choice', 'a', '--advice'];
  const second = await run([...reply, ...flags], { OUROBOROS_API_KEY: 'our-key' });
  expect(second.advice).toHaveLength(6);
  expect(requests.map(({ task, headers }) => [task, headers.authorization])).toEqual([
    ['next_question', undefined],
    ['next_question', 'Bearer our-key'],
    ['advice', 'Bearer our-key'],
  ]);
});

test('with --model-agent a crash loses no answer, and no agent outlives its command', async () => {
  const sound = soundModel();
  let crash: string | undefined;
  const agent = await relayAgent({
    prompt: (params) => ({ crash, text: JSON.stringify(sound({ task: undefined, prompt: textOf(params) })) }),
  });
  const flags = ['--dir', folderWith(), '--model-agent', JSON.stringify(agent.command)];
  const reply = ({ id, prompt }, ...how: string[]) =>
    run(['reply', id, '--prompt', prompt.id, ...how, ...flags]);
  const first = await run(['start', 'Add payments', ...flags]);
  expect(first).toMatchObject({ interviewer: 'relayAgent.mjs', prompt: { text: questionFor(1) } });

  crash = 'out of memory';
  const failed = await reply(first, '--text', 'Card numbers must stay with Stripe.');
  expect(failed.prompt).toMatchObject({ kind: 'failure', text: expect.stringContaining('out of memory') });
  crash = undefined;
  const retried = await reply(failed, '--choice', 'retry');
  expect(retried.prompt.kind).not.toBe('failure');
  expect(textOf(agent.heard('prompt').at(-1))).toContain('Card numbers must stay with Stripe.');
  await vi.waitFor(() => expect(agent.pids().map(isRunning)).toEqual([false, false, false]), 20_000);
}, 90_000);

test('a key that the server echoes reaches neither the view nor the log', async () => {
  const key = 'sk-very-private';
  const { flags, dir } = await serve(() => plain(401, { error: { message: `Bad key ${key}` } }));
  const view = await run(['start', 'Add payments', ...flags], { OUROBOROS_API_KEY: key });
  const folder = join(dir, '.ouroboros/interviews');
  const stored = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(view.prompt).toMatchObject({ kind: 'failure', text: expect.stringContaining('OUROBOROS_API_KEY') });
  expect(stored.join()).toContain('Bad key [key]');
  expect(JSON.stringify([view, stored])).not.toContain(key);
});

test.each([
  [['--model', 'tiny']],
  [['--model-agent', 'nobody']],
  [['--model-agent', '[]']],
  [['--model-agent', 'opencode', '--model', 'tiny']],
  [['--base-url', 'http://unused.invalid/v1']],
  [['--base-url', 'nowhere', '--model', 'tiny']],
])('%j is wrong usage, and starts nothing', async (flags) => {
  const dir = folderWith();
  expect(await run(['start', 'Add payments', '--dir', dir, ...flags])).toMatchObject({
    status: 2,
    error: { code: 'usage' },
  });
  expect(readdirSync(dir)).toEqual([]);
});

test.each([
  ['https://api.openai.com/v1', { OPENAI_API_KEY: 'theirs' }, 'theirs'],
  ['https://api.openai.com/v1', { OPENAI_API_KEY: 'theirs', OUROBOROS_API_KEY: ' ours\n' }, 'ours'],
  ['http://api.openai.com/v1', { OPENAI_API_KEY: 'theirs' }, undefined],
  ['https://api.openai.com.example/v1', { OPENAI_API_KEY: 'theirs' }, undefined],
])('the key for %s from %j is %s', (baseUrl, env, key) => {
  expect(keyFor(baseUrl, env)).toBe(key);
});
