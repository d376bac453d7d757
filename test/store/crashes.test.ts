import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSeed } from '../../src/seed/readSeed';
import { CLI, cliJson, runProgram } from '../support/cli';
import { folderWith } from '../support/folders';
import { engineAt } from '../support/interviews';

const onWindows = process.platform === 'win32';

test('killed at random moments, it loses no acknowledged answer and leaves no half-written seed', async () => {
  const [root, tools] = [folderWith(), folderWith()];
  const program = join(tools, 'replyForever.cjs');
  await build({
    entryPoints: ['test/store/replyForever.ts'],
    outfile: program,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  });

  const acknowledged: { id: string; kind: string; text: string; label: string }[] = [];
  const moments = fc.sample(fc.record({ replies: fc.integer({ min: 1, max: 9 }), delay: fc.nat(12) }), {
    seed: 4,
    numRuns: 24,
  });
  for (const [run, { replies, delay }] of moments.entries()) {
    const child = spawn(process.execPath, [program, root], { stdio: ['ignore', 'pipe', 'inherit'] });
    const ended = once(child, 'close');
    let seen = 0;
    for await (const line of createInterface({ input: child.stdout })) {
      acknowledged.push(JSON.parse(line));
      seen += 1;
      // Every other run is killed just after a yes, while the seed is being written.
      const isTime = run % 2 === 0 ? seen === replies : line.includes('"restate"');
      if (isTime) setTimeout(() => child.kill('SIGKILL'), delay * (run % 2 === 0 ? 1 : 6));
    }
    expect((await ended)[0]).not.toBe(0);
    expect(seen).toBeGreaterThan(0);

    const engine = engineAt(root);
    expect((await engine.list()).filter(({ status }) => status === 'damaged')).toEqual([]);
    for (const path of engine.seeds())
      expect(readSeed(readFileSync(join(root, path), 'utf8')).seed?.['trace']).toBeDefined();
  }

  const engine = engineAt(root);
  const views = await Promise.all((await engine.list()).map(({ id }) => engine.run(id)));
  for (const { id, kind, text, label } of acknowledged) {
    const view = views.find((one) => one.id === id)!;
    if (kind === 'restate') expect(view.seed).not.toBeNull();
    if (kind === 'question')
      expect(view.rounds.filter((round) => round.question === text).map(({ answer }) => answer)).toEqual([
        label,
      ]);
  }
  expect(engine.seeds()).toEqual(views.flatMap(({ seed }) => seed ?? []).sort());
}, 600_000);

test('of several processes that answer one prompt, exactly one wins', async () => {
  const root = folderWith();
  const { id, prompt } = (await cliJson(root, 'start', 'Add payments')).json;
  const texts = ['Stripe', 'Adyen', 'Mollie', 'Paddle'];
  const results = await Promise.all(
    texts.map((text) => cliJson(root, 'reply', id, '--prompt', prompt.id, '--text', text)),
  );
  expect(results.map(({ json }) => json.error?.code ?? 'won').sort()).toEqual([
    'stale-prompt',
    'stale-prompt',
    'stale-prompt',
    'won',
  ]);
  const winner = texts[results.findIndex(({ code }) => code === 0)];
  expect(
    engineAt(root)
      .view(id)
      .rounds.map(({ answer }) => answer),
  ).toEqual(['Add payments', winner]);
});

async function startedInterview() {
  const root = folderWith();
  const { id, prompt } = (await cliJson(root, 'start', 'Add payments')).json;
  const log = join(root, '.ouroboros/interviews', `${id}.jsonl`);
  const text = 'Customers pay for each order by card. '.repeat(100);
  return {
    root,
    log,
    before: readFileSync(log, 'utf8'),
    reply: ['reply', id, '--prompt', prompt.id, '--text', text],
  };
}

test.skipIf(onWindows)(
  'a disk that fills in mid-write gives a clear message, and the same reply works afterwards',
  async () => {
    const { root, log, before, reply } = await startedInterview();
    const limit = `ulimit -f ${Math.ceil(statSync(log).size / 1024)}; exec "$@"`;
    const { code, stderr } = await runProgram('bash', [
      '-c',
      limit,
      'bash',
      process.execPath,
      CLI,
      ...reply,
      '--dir',
      root,
    ]);
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringMatching(/Cannot write .* Nothing was changed/),
    });
    expect(readFileSync(log, 'utf8')).toBe(before);
    expect((await cliJson(root, ...reply)).code).toBe(0);
  },
);

test.skipIf(onWindows)('a read-only folder can be shown, and refuses a reply with the remedy', async () => {
  const { root, log, before, reply } = await startedInterview();
  const program = join(root, 'cli.js');
  cpSync(join(CLI, '..'), root, { recursive: true });
  chmodSync(root, 0o755);
  chmodSync(join(log, '..'), 0o555);
  // Permissions do not bind root.
  const user = process.getuid?.() === 0 ? { uid: 65534 } : {};
  const run = (...args) =>
    spawnSync(process.execPath, [program, ...args], { cwd: root, encoding: 'utf8', ...user });
  const [shown, refused] = [run('show', reply[1]), run(...reply)];
  chmodSync(join(log, '..'), 0o755);
  expect(shown.status).toBe(0);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('Make the folder writable') });
  expect(readFileSync(log, 'utf8')).toBe(before);
});
