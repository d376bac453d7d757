import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/folders';
import { plain, scriptedServer } from '../support/scriptedServer';
import { Agent, PYTHON_SHOP } from './Agent';

test('it offers eight tools and one prompt', async () => {
  const { client } = await Agent.at(folderWith());
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name.replace('ouroboros_', '')).sort()).toEqual([
    'evolve_step',
    'fetch_artifact',
    'generate_seed',
    'interview',
    'lateral_think',
    'lineage_status',
    'session_status',
    'submit_fanout_results',
  ]);
  expect(tools[0].inputSchema.properties).toMatchObject({
    references: { type: 'array', items: { type: 'object' } },
  });
  expect((await client.listPrompts()).prompts).toMatchObject([
    { name: 'interview', arguments: [{ name: 'idea' }] },
  ]);
  const textOf = async (args?: Record<string, string>) =>
    JSON.stringify(await client.getPrompt({ name: 'interview', arguments: args }));
  expect(await textOf({ idea: 'A kite shop' })).toContain('A kite shop');
  expect(await textOf()).toContain('Never decide');
});

test('it ends, silently, when its client goes', () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'mcp'], {
    encoding: 'utf8',
  });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('bad input is refused with its cause, and changes nothing', async () => {
  const agent = await Agent.at(folderWith());
  const { session_id, prompt } = await agent.start('A kite shop');
  const cases: [string, object, string][] = [
    ['interview', {}, 'bad-arguments'],
    ['interview', { initial_context: 7 }, 'bad-arguments'],
    ['interview', { initial_context: '  ' }, 'empty-idea'],
    ['interview', { session_id: `../interviews/${session_id}` }, 'no-such-interview'],
    ['interview', { session_id, answer: '[from-user] ' }, 'empty-reply'],
    ['interview', { session_id, answer: '[from-data] 40 orders a day' }, 'unknown-source'],
    ['interview', { session_id, answer: 'Yes, generate seed' }, 'unknown-choice'],
    ['interview', { session_id, answer: 'x'.repeat(200_001), last_question: 'Why?' }, 'too-long'],
    ['interview', { session_id, choice: 'z' }, 'unknown-choice'],
    ['interview', { session_id, choice: 'later', answer: '[from-code] Seen' }, 'needs-user'],
    ['interview', { session_id, choice: 'a', prompt_id: 'p999' }, 'stale-prompt'],
    ['session_status', { session_id: 'interview_0000000000000000' }, 'no-such-interview'],
    ['fetch_artifact', { contract_id: '../../package' }, 'no-such-artifact'],
    ['lateral_think', { problem_context: 'Kites', personas: ['poet'] }, 'bad-arguments'],
  ];
  for (const [tool, args, code] of cases) {
    const result = await agent.call(tool, args);
    expect(result, JSON.stringify(args).slice(0, 200)).toMatchObject({
      isError: true,
      recoverable: false,
      error: { code },
    });
    expect(result.text).toContain('will not help');
  }
  expect(await agent.status()).toMatchObject({ prompt, rounds: [{ number: 0 }] });
});

describe('cwd', () => {
  test("lies inside the server's folder, whose interviews it joins", async () => {
    const [root, outside] = [folderWith(PYTHON_SHOP), folderWith()];
    symlinkSync(outside, join(root, 'link'), 'junction');
    const agent = await Agent.at(root);
    for (const cwd of [outside, '..', join(root, 'link'), join(root, 'absent'), join(root, 'pyproject.toml')])
      expect(await agent.start('Kites', { cwd }), cwd).toMatchObject({ error: { code: 'bad-cwd' } });
    const { session_id } = await agent.start('Kites', { cwd: join(root, 'src') });
    expect(existsSync(join(root, '.ouroboros/interviews', `${session_id}.jsonl`))).toBe(true);
    expect(existsSync(join(outside, '.ouroboros'))).toBe(false);
  });

  test.for([false, true])("or inside one of the client's roots, on the 2026 protocol: %s", async (modern) => {
    const [own, shop] = [folderWith(), folderWith(PYTHON_SHOP)];
    const agent = await Agent.at(own, { roots: [shop], modern });
    expect(await agent.start('Kites', { cwd: folderWith() })).toMatchObject({ error: { code: 'bad-cwd' } });
    const { session_id, projectType, prompt } = await agent.start('Kites', { cwd: shop });
    expect(projectType).toBe('brownfield');
    const restarted = await Agent.at(own, { roots: [shop], modern });
    expect((await restarted.call('interview', { session_id })).prompt).toEqual(prompt);
  });

  test('is the project itself for a server that was started in the home folder', async () => {
    const home = folderWith({ 'notes/empty.txt': '', 'shop/package.json': '{}' });
    const launch = {
      command: process.execPath,
      args: [resolve('dist/cli.js'), 'mcp'],
      env: { HOME: home, USERPROFILE: home },
    };
    const agent = await Agent.at(home, { launch });
    expect((await agent.start('Kites', { cwd: join(home, 'notes') })).projectType).toBe('greenfield');
    expect((await agent.send({ choice: 'later' })).isError).toBe(false);
  });
});

test('the threshold and the exclusions reach the engine', async () => {
  const agent = await Agent.at(folderWith(PYTHON_SHOP), {
    flags: ['--threshold=0.1', '--exclude=*.toml,src/'],
  });
  await agent.start();
  expect(await agent.status()).toMatchObject({ projectType: 'greenfield', score: { threshold: 0.1 } });
});

describe('with a model', () => {
  async function agentWith(script: Parameters<typeof scriptedServer>[0]) {
    const { baseUrl, requests, close } = await scriptedServer(script);
    onTestFinished(close);
    return {
      requests,
      agent: await Agent.at(folderWith(), { flags: ['--base-url', baseUrl, '--model', 'tiny'] }),
    };
  }

  test('the lateral review is its own', async () => {
    const { agent, requests } = await agentWith(() => ({ hacker: ['Reuse the invoice page'] }));
    const result = await agent.call('lateral_think', { problem_context: 'Refunds', personas: ['hacker'] });
    expect(result).toMatchObject({ reviewer: 'tiny', review: 'hacker: Reuse the invoice page' });
    expect(requests[0].prompt).toContain('Refunds');
  });

  test('a failure can be retried by resuming, or handed to the built-in interviewer', async () => {
    const { agent, requests } = await agentWith(() => plain(401, { error: { message: 'No key' } }));
    expect(await agent.start('Kites')).toMatchObject({ prompt: { kind: 'failure' }, recoverable: true });
    const before = requests.length;
    await agent.send({});
    expect(requests.length).toBeGreaterThan(before);
    expect(await agent.say('Continue with the built-in interviewer')).toMatchObject({
      interviewer: 'built-in',
      prompt: { kind: 'question' },
      fanout_id: expect.any(String),
    });
  });
});
