import { chmodSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { findProgram } from '../../src/agents/findProgram';
import { AGENT_PRESETS } from '../../src/agents/presets';
import { runAgent } from '../../src/agents/runAgent';
import { never } from '../llm/support';
import { folderWith } from '../support/folders';
import { relayAgent } from './support';

async function build(agent, root = folderWith()) {
  const firstLines = new Set<string>();
  await runAgent(
    { name: 'Relay', ...agent },
    {
      root,
      prompt: 'Build it',
      signal: never,
      onProgress: ([first]) => firstLines.add(first.text),
      askPermission: async () => undefined,
    },
  );
  return [...firstLines];
}

const SAFE = { id: 'safe', name: 'Safe', description: 'Asks before edits' };

test.each([
  { modes: { currentModeId: 'safe', availableModes: [SAFE] } },
  {
    configOptions: [
      {
        id: 'm',
        name: 'Mode',
        category: 'mode',
        type: 'select',
        currentValue: 'safe',
        options: [{ ...SAFE, value: 'safe' }],
      },
    ],
  },
])('the permission mode is stated, and so is a change of it: %#', async (session) => {
  const updates = [{ sessionUpdate: 'current_mode_update', currentModeId: 'yolo' }];
  const { command } = await relayAgent({ new: session, prompt: { updates, text: 'Done' } });
  expect(await build({ command })).toEqual([
    'Relay works in its permission mode "Safe": Asks before edits',
    'Relay works in its permission mode "yolo"',
  ]);
});

const method = (id: string) => ({ id, name: id });

test('an agent that wants its one way of signing in called is authenticated, and builds', async () => {
  const { command, methods, heard } = await relayAgent({
    initialize: { authMethods: [{ ...method('shell'), type: 'terminal' }, method('saved')] },
    new: () => ({ signedOut: heard('authenticate').length === 0 }),
  });
  await build({ command });
  expect(methods()).toEqual(['initialize', 'new', 'authenticate', 'new', 'prompt']);
  expect(heard('authenticate')).toEqual([{ methodId: 'saved' }]);
});

test.each([
  { authMethods: [method('key'), method('browser')], calls: 0 },
  { authMethods: [method('saved')], calls: 1 },
])('when that cannot be done, the user is told to sign in: %j', async ({ authMethods, calls }) => {
  const script = {
    initialize: { authMethods },
    new: { signedOut: true },
    authenticate: { error: 'No account' },
  };
  const { command, heard } = await relayAgent(script);
  await expect(build({ ...AGENT_PRESETS.codex, command })).rejects.toThrow('"codex login"');
  expect(heard('authenticate')).toHaveLength(calls);
});

function withProgram(path: string) {
  const root = folderWith({ [path]: '#!/bin/sh\nexit 7\n', [`${path}.cmd`]: '@exit 7' });
  chmodSync(join(root, path), 0o755);
  return root;
}

test("a program in the workspace never runs in a preset's place", async () => {
  const [root, elsewhere] = [withProgram('node_modules/.bin/opencode'), withProgram('opencode')];
  const inside = join(root, 'node_modules', '.bin');
  const path = ['', '.', 'node_modules/.bin', relative('.', inside), inside];
  vi.stubEnv('PATH', path.join(delimiter));
  await expect(build(AGENT_PRESETS.opencode, root)).rejects.toMatchObject({ code: 'no-agent' });
  vi.stubEnv('PATH', [...path, elsewhere].join(delimiter));
  expect(findProgram('opencode', [root])).toContain(elsewhere);
});

test('a workspace that is the home folder still has the programs that the user installed', () => {
  const home = withProgram('.local/bin/opencode');
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  vi.stubEnv('PATH', join(home, '.local', 'bin'));
  expect(findProgram('opencode', [home])).toContain(home);
});
