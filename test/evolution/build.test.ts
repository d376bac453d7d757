import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { AGENT_PRESETS } from '../../src/agents/presets';
import { checkedBy, commitAll, CRITERIA, Loop, scriptedAgent, SEED, seedText } from './support';

const criteria = [
  checkedBy('A refund is logged', 'log'),
  checkedBy('A refund is mailed', 'mail'),
  ...CRITERIA,
];
const BUILDING = { work: 'agent', review: false } as const;
const writes = (name: string, more = {}) => ({ write: `${name}.txt`, text: `secret-${name}`, ...more });
const statuses = (loop: Loop, at: number) =>
  loop.view.generations[at].criteria.slice(0, 2).map(({ status }) => status);

function building(agent) {
  const loop = Loop.on({ criteria }, { agent });
  commitAll(loop.root);
  return loop;
}

const seen = (loop: Loop, test) =>
  vi.waitUntil(
    async () => ((view) => test(view) && (loop.view = view))(await loop.evolution.view(SEED)),
    30_000,
  );

test('failures and regressions go to the agent as descriptions, and hold the lineage back', async () => {
  vi.stubEnv('OUROBOROS_API_KEY', 'ours');
  const { agent, heard } = scriptedAgent(
    [writes('log')],
    [writes('mail'), writes('log', { text: 'broken' })],
    [writes('log')],
  );
  const loop = building(agent);
  expect(await loop.start({ ...BUILDING, generations: 9 })).toMatchObject({
    outcome: 'stagnated',
    generation: 3,
  });
  expect(loop.view.heldBackBy).toContain('1 criterion has regressed');
  expect([statuses(loop, 0), statuses(loop, 1)]).toEqual([
    ['passed', 'failed'],
    ['regressed', 'passed'],
  ]);
  commitAll(loop.root);
  expect(await loop.start(BUILDING)).toMatchObject({ outcome: 'stable', generation: 4 });

  const prompts = heard('prompt');
  expect(prompts[0]).toContain('Refunds go through Stripe');
  expect(prompts[1]).toMatch(/failed when last checked\s+- A refund is mailed/);
  expect(prompts[2]).toMatch(/no longer do\s+- A refund is logged/);
  expect(prompts.join()).not.toMatch(/secret-|readFileSync/);
  expect(heard('key')).toEqual([]);
});

test.each([
  { choice: 0, built: true },
  { choice: 2, built: false },
])('progress streams, and a permission is the user’s to give: %j', async ({ choice, built }) => {
  const loop = building(scriptedAgent([{ say: 'On ' }, { say: 'it.' }, writes('log', { ask: true })]).agent);
  const running = loop.start(BUILDING);
  await seen(loop, ({ phase }) => phase === 'permitting');
  expect(loop.view.progress).toMatchObject([
    { text: expect.stringContaining('permission mode') },
    { text: 'On it.' },
    { text: 'Write log.txt', status: 'running' },
  ]);
  expect(loop.prompt.choices.map(({ label }) => label)).toEqual(['Allow once', 'Always allow', 'Reject']);
  await loop.evolution.reply(
    SEED,
    { promptId: loop.prompt.id, choice: loop.prompt.choices[choice].id },
    'panel',
  );
  await running;
  expect(existsSync(join(loop.root, 'log.txt'))).toBe(built);
});

test('Stop cancels an open request, and ends the agent with its children', async () => {
  const { agent, heard } = scriptedAgent([writes('log', { ask: true }), { hang: true }]);
  const loop = building(agent);
  const running = loop.start(BUILDING);
  await seen(loop, ({ phase }) => phase === 'permitting');
  await loop.evolution.stop(SEED);
  expect(await running).toMatchObject({ failure: 'cancelled', generation: 1 });
  expect([heard('cancelled'), heard('outcome')]).toEqual([[true], [{ outcome: 'cancelled' }]]);
  expect(heard('pids')).toHaveLength(2);
  for (const pid of heard('pids'))
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 10_000);
});

test.each([
  { steps: [{ crash: 'out of credit' }], says: 'It said: out of credit' },
  { steps: [{ signedOut: true }], says: 'Sign in to it' },
  { steps: [{ stop: 'refusal' }], says: 'refused the work' },
  { steps: [{ write: SEED, text: seedText() }], says: 'changed while Scripted was building' },
  {
    agent: { ...AGENT_PRESETS.opencode, command: ['no-such-agent-here'] },
    says: 'npm install -g opencode-ai',
  },
  { agent: { name: 'Chatty', command: [process.execPath, '-p', '"hello"'] }, says: 'Chatty ended (0)' },
])('an agent that goes wrong pauses the generation: $says', async ({ steps, agent, says }) => {
  const view = await building(agent ? async () => agent : scriptedAgent(steps!).agent).start(BUILDING);
  expect(view).toMatchObject({
    phase: 'failed',
    generation: 1,
    prompt: { text: expect.stringContaining(says) },
  });
});

test('no agent starts before the user has seen what is not committed', async () => {
  const { agent, heard } = scriptedAgent([]);
  const loop = Loop.on({ criteria }, { agent });
  expect((await loop.start(BUILDING)).prompt!.text).toContain('git does not track this folder');
  commitAll(loop.root);
  writeFileSync(join(loop.root, 'notes.md'), 'Unsaved');
  expect((await loop.reply('retry')).prompt!.sections).toEqual([
    { title: 'Not committed', items: ['notes.md'] },
  ]);
  expect(heard('prompt')).toEqual([]);
  await loop.reply('accept');
  expect(heard('prompt')).toHaveLength(1);
});

test('with no agent the loop waits for a build, then evaluates', async () => {
  const loop = Loop.on({ criteria });
  expect(await loop.start(BUILDING)).toMatchObject({ phase: 'waiting' });
  for (const name of ['log', 'mail']) writeFileSync(join(loop.root, `${name}.txt`), `secret-${name}`);
  expect(await loop.reply('accept')).toMatchObject({ outcome: 'stable' });
  expect(statuses(loop, 0)).toEqual(['passed', 'passed']);
});

test.each([undefined, async () => false])(
  'no command runs without approval, whatever is replied: %s',
  async (approveCommands) => {
    const marking = {
      description: 'A refund is marked',
      verify_command: `node -e "fs.writeFileSync('ran', '')"`,
    };
    const loop = Loop.on({ criteria: [marking, ...CRITERIA] }, { approveCommands });
    await loop.start({ work: 'check' });
    expect(await loop.reply('retry')).toMatchObject({ failure: 'not-confirmed' });
    expect(JSON.stringify(loop.prompt.sections)).toContain('writeFileSync');
    expect(await loop.reply('skip')).toMatchObject({ generation: 2 });
    expect(existsSync(join(loop.root, 'ran'))).toBe(false);
  },
);

test('a check that hangs clears no failure', async () => {
  const hanging = {
    description: 'A refund is logged',
    verify_command: `node -e "fs.existsSync('hang') ? setTimeout(() => {}, 60000) : process.exit(1)"`,
  };
  let seconds = 30;
  const loop = Loop.on({ criteria: [hanging, ...CRITERIA] }, { timeoutSeconds: () => seconds });
  await loop.start({ work: 'check' });
  await loop.reply('a');
  writeFileSync(join(loop.root, 'hang'), '');
  seconds = 0.05;
  await loop.start({ work: 'check' });
  expect(await loop.reply('a')).toMatchObject({ outcome: 'stagnated', heldBackBy: ['1 criterion fails'] });
});
