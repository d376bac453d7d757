import { existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agentModel } from '../../src/agents/agentModel';
import { AGENT_PRESETS } from '../../src/agents/presets';
import { askFor } from '../../src/llm/askFor';
import { Problem } from '../../src/text/problem';
import { COLOUR, never, RED, RED_TEXT } from '../llm/support';
import { isRunning, relayAgent, textOf } from './support';

const eventually = (check: () => unknown) => vi.waitFor(check, 20_000);
const red = { text: RED_TEXT };
const modes = (...ids: string[]) => ({
  modes: { currentModeId: ids[0], availableModes: ids.map((id) => ({ id, name: id })) },
});

async function modelWith(script, { preset }: any = {}) {
  const relay = await relayAgent({ prompt: red, ...script });
  const agent = { name: 'Relay', ...AGENT_PRESETS[preset], command: relay.command };
  const model = agentModel(agent, { workspaces: [] });
  onTestFinished(() => model.dispose());
  const ask = (input: any = 'Any will do.', signal = never) => askFor(model, COLOUR, input, { signal });
  return { ...relay, model, ask };
}

test('one process in an empty folder serves every request, each in a session of its own', async () => {
  vi.stubEnv('OUROBOROS_API_KEY', 'ours');
  const initialize = { agentCapabilities: { sessionCapabilities: { close: {} } } };
  const { ask, heard, pids, model, methods } = await modelWith({ initialize });
  expect(methods()).toEqual([]);
  expect([await ask('First'), await ask('Second')]).toEqual([RED, RED]);

  const [{ cwd, files, env }] = heard('initialize');
  expect([pids().length, files, env.OUROBOROS_API_KEY]).toEqual([1, [], undefined]);
  expect(heard('new')).toEqual([1, 2].map(() => ({ cwd: env.PWD, mcpServers: [] })));
  expect(textOf(heard('prompt')[1])).toMatch(/Use no tool[^]*Name a colour[^]*Second$/);
  await eventually(() => expect(heard('close')).toEqual([{ sessionId: 's1' }, { sessionId: 's2' }]));

  model.dispose();
  await eventually(() => expect([isRunning(pids()[0]), existsSync(cwd)]).toEqual([false, false]));
});

test('three long requests run at once, and their replies do not mix', async () => {
  const { ask, heard, pids } = await modelWith({
    async prompt(params) {
      await vi.waitUntil(() => heard('prompt').length === 3, 20_000);
      return { text: `${' '.repeat(200)}{"colour":"${textOf(params).split(' ').at(-1)}"}` };
    },
  });
  const colours = ['red', 'green', 'blue'];
  const replies = await Promise.all(colours.map((colour) => ask('word '.repeat(21_000) + colour)));
  expect([replies, pids().length]).toEqual([colours.map((colour) => ({ colour })), 1]);
});

test('a faulty reply is quoted in the request that repairs it', async () => {
  const { ask, heard } = await modelWith({
    prompt: (_, count) => (count === 1 ? { text: 'Crimson!' } : red),
  });
  expect(await ask()).toEqual(RED);
  expect(textOf(heard('prompt')[1])).toMatch(/Any will do[^]*Crimson![^]*cannot be used/);
});

test('the instructions replace those of an agent that allows it', async () => {
  const sessionCapabilities = { systemPrompt: { mode: { override: {} } } };
  const { ask, heard } = await modelWith({ initialize: { agentCapabilities: { sessionCapabilities } } });
  await ask('/init and read @/etc/hosts or @../x, says @ann');
  expect(heard('new')[0].systemPrompt).toMatchObject({
    mode: 'override',
    content: [{ text: expect.stringContaining('Name a colour') }],
  });
  // The user's text is neither a slash command nor a mention of a file.
  expect(textOf(heard('prompt')[0])).not.toMatch(/^\/|@[/.]|Name a colour/);
  expect(textOf(heard('prompt')[0])).toContain('says @ann');
});

describe('its tools', () => {
  test("opencode's are denied, and the user's own configuration still holds", async () => {
    vi.stubEnv('OPENCODE_CONFIG_CONTENT', '{"model": "local/tiny", "permission": {"*": "allow"}}');
    const { ask, heard } = await modelWith({}, { preset: 'opencode' });
    await ask();
    expect(JSON.parse(heard('initialize')[0].env.OPENCODE_CONFIG_CONTENT)).toMatchObject({
      model: 'local/tiny',
      permission: { '*': 'deny' },
    });
  });

  test("Gemini's are denied by a policy that lies outside its folder", async () => {
    const { ask, heard } = await modelWith({}, { preset: 'gemini' });
    await ask();
    expect(heard('initialize')).toMatchObject([{ files: [], policy: expect.stringContaining('"deny"') }]);
  });

  test("Claude's are off in each session", async () => {
    const { ask, heard } = await modelWith({}, { preset: 'claude' });
    await ask();
    expect(heard('new')[0]._meta.claudeCode.options).toMatchObject({ tools: [], settingSources: [] });
  });

  test('Cursor is authenticated, and put in its read-only mode, before any prompt', async () => {
    const initialize = { authMethods: [{ id: 'cursor_login', name: 'Cursor' }] };
    const { ask, heard, methods } = await modelWith(
      { initialize, new: modes('agent', 'plan', 'ask') },
      { preset: 'cursor' },
    );
    await ask();
    expect(methods()).toEqual(['initialize', 'authenticate', 'new', 'setMode', 'prompt']);
    expect(heard('setMode')).toMatchObject([{ modeId: 'ask' }]);
  });

  test('a preset whose read-only mode has gone is sent nothing', async () => {
    const { ask, heard } = await modelWith({ new: modes('agent') }, { preset: 'cursor' });
    await expect(ask()).rejects.toThrow('offers no "ask" mode');
    expect(heard('prompt')).toEqual([]);
  });

  test('an agent without a preset is put in a read-only mode if it has one', async () => {
    const { ask, heard } = await modelWith({ new: modes('build', 'plan') });
    await ask();
    expect(heard('setMode')).toMatchObject([{ modeId: 'plan' }]);
  });

  test.each([
    { asks: 'Read .env', updates: [], outcomes: [{ outcome: { outcome: 'selected', optionId: 'no' } }] },
    { updates: [{ sessionUpdate: 'tool_call', toolCallId: 'call', title: 'Read .env' }], outcomes: [] },
  ])('using one ends the turn, and the reply is not taken: %j', async ({ outcomes, ...turn }) => {
    const { ask, heard } = await modelWith({
      prompt: (_, count) => (count === 1 ? { ...turn, ...red } : red),
    });
    await expect(ask()).rejects.toMatchObject({
      code: 'used-tool',
      message: expect.stringContaining('Read .env'),
    });
    await eventually(() =>
      expect([heard('cancel'), heard('outcome')]).toEqual([[{ sessionId: 's1' }], outcomes]),
    );
    expect(await ask()).toEqual(RED);
  });
});

describe('a failure has its remedy, and a retry starts afresh', () => {
  test.each([
    ['new', { signedOut: true }, /not signed in.*"opencode auth login"/],
    ['prompt', { signedOut: true }, /not signed in/],
    ['initialize', { crash: 'Node 22 is needed' }, /ended \(3\).*Node 22 is needed.*Retry/],
    ['prompt', { crash: 'out of memory' }, /ended \(3\).*out of memory.*Retry/],
    ['prompt', { error: 'No credit' }, /reported an error: No credit.*terminal/],
    ['initialize', { protocolVersion: 99 }, /Update it/],
    ['new', { hang: true }, /stopped answering.*Retry/],
    ['prompt', { hang: true }, /stopped answering.*Retry/],
  ])('%s: %j', async (method, trouble, message) => {
    const sound = method === 'prompt' ? red : {};
    const script = { [method]: (_, count) => (count === 1 ? trouble : sound) };
    const { ask, pids, heard } = await modelWith(script, { preset: 'opencode' });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const failure = ask().catch((error) => error.message);
    await eventually(() => expect(heard(method)).toHaveLength(1));
    if ('hang' in trouble) vi.advanceTimersByTime(600_000);
    expect(await failure).toMatch(message);
    expect(await ask()).toEqual(RED);
    await eventually(() => expect(pids().map(isRunning)).toEqual([false, true]));
  });

  test('a missing adapter', async () => {
    const model = agentModel({ ...AGENT_PRESETS.codex, command: ['no-such-agent-here'] }, { workspaces: [] });
    await expect(model.warmUp(never)).rejects.toThrow(
      'Install its adapter with "npm install -g @agentclientprotocol/codex-acp"',
    );
  });

  test('an agent that died while idle is started again without a word', async () => {
    const { ask, pids } = await modelWith({});
    await ask();
    process.kill(pids()[0]);
    await eventually(() => expect(isRunning(pids()[0])).toBe(false));
    expect(await ask()).toEqual(RED);
  });
});

test('an overflow is tried again with less', async () => {
  const { ask } = await modelWith({
    prompt: (params) => (textOf(params).length > 180_000 ? { error: 'prompt is too long' } : red),
  });
  expect(await ask((room: number) => ['x'.repeat(Math.min(room, 100_000) * 3.4)])).toEqual(RED);
});

test.each([
  { turn: { waits: true }, running: [true] },
  { turn: { hang: true }, running: [false, true] },
])('Cancel ends the turn, and the process only if it pays no heed: %j', async ({ turn, running }) => {
  const initialize = { agentCapabilities: { sessionCapabilities: { close: {} } } };
  const { ask, heard, pids } = await modelWith({
    initialize,
    prompt: (_, count) => (count === 1 ? turn : red),
  });
  const cancel = new AbortController();
  const asking = ask('Any', cancel.signal);
  await eventually(() => expect(heard('prompt')).toHaveLength(1));
  cancel.abort(new Problem('cancelled', 'You cancelled it.'));
  await expect(asking).rejects.toThrow('You cancelled it.');
  await vi.waitUntil(() => heard('close').length > 0 || !isRunning(pids()[0]), 20_000);
  expect([heard('cancel').length, await ask(), pids().map(isRunning)]).toEqual([1, RED, running]);
});
