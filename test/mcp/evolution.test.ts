import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asks, SEED, scriptedModel, seedText } from '../evolution/support';
import { folderWith } from '../support/folders';
import { Agent, type Options } from './Agent';

const COMMAND = `node -e "fs.writeFileSync('ran', '')"`;
const WITH_COMMAND = seedText({
  criteria: [{ description: 'A refund is paid within 5 days', verify_command: COMMAND }],
});

async function built(options?: Options) {
  const root = folderWith();
  const agent = await Agent.at(root, options);
  const step = (args = {}) =>
    agent.call('evolve_step', { lineage_id: 'refunds', seed_content: WITH_COMMAND, execute: true, ...args });
  return { step, ran: () => existsSync(join(root, 'ran')) };
}

test('each step is one generation, and the status outlives a restart', async () => {
  const root = folderWith();
  const agent = await Agent.at(root);
  const step = await agent.call('evolve_step', {
    lineage_id: 'lin_1',
    seed_content: seedText(),
    execute: false,
  });
  expect(step).toMatchObject({ generation: 2, prompt: null, generations: [{ number: 2 }] });
  expect(existsSync(join(root, step.seed))).toBe(true);
  const restarted = await Agent.at(root);
  for (const lineage_id of ['lin_1', step.lineage_id]) {
    const status = await restarted.call('lineage_status', { lineage_id });
    expect(status).toMatchObject({ outcome: step.outcome, generations: [{ number: 1 }, { number: 2 }] });
  }
});

test("a seed that the workspace has already answers to the caller's name for it", async () => {
  const agent = await Agent.at(folderWith({ [SEED]: seedText() }));
  await agent.call('evolve_step', { lineage_id: 'mine', seed_content: seedText() });
  expect((await agent.call('lineage_status', { lineage_id: 'mine' })).generations[0].path).toBe(SEED);
});

test('bad input is refused', async () => {
  const agent = await Agent.at(folderWith());
  const codeFor = async (args: object) => (await agent.call('evolve_step', args)).error.code;
  expect(await codeFor({ lineage_id: 'absent' })).toBe('no-such-lineage');
  expect(await codeFor({ lineage_id: '../up', seed_content: seedText() })).toBe('bad-arguments');
  expect(await codeFor({ lineage_id: 'broken', seed_content: 'goal: [' })).toBe('invalid-seed');
});

test('no reply of an agent runs a command', async () => {
  const { step, ran } = await built();
  expect((await step()).text).toContain(COMMAND);
  expect((await step({ choice: 'retry' })).prompt.kind).toBe('failure');
  expect((await step({ choice: 'accept' })).isError).toBe(true);
  expect(await step({ choice: 'skip' })).toMatchObject({ generation: 2, prompt: null });
  expect(ran()).toBe(false);
});

test.for([false, true])("the person's yes in a form does, on the 2026 protocol: %s", async (modern) => {
  const picks = ['Do not run them', 'Run these commands'];
  const messages: string[] = [];
  const form = ({ message }) => ({
    action: 'accept',
    content: { choice: picks[messages.push(message) - 1] },
  });
  const { step, ran } = await built({ modern, form });
  await step();
  expect([messages[0].includes(COMMAND), ran()]).toEqual([true, false]);
  expect((await step()).text).toContain('passed: A refund is paid');
  expect(ran()).toBe(true);
});

test("with review, the model's question goes to the user", async () => {
  const { server } = await scriptedModel({ wonder: [asks('Who may refund more than 500 euros?')] });
  const agent = await Agent.at(folderWith({ [SEED]: seedText() }), {
    flags: ['--base-url', server.baseUrl, '--model', 'tiny'],
  });
  const step = (args: object) => agent.call('evolve_step', { lineage_id: 'refunds', ...args });
  const { prompt } = await step({ review: true });
  expect(prompt.text).toContain('500 euros');
  expect((await step({ answer: '[from-code] Nobody' })).error.code).toBe('needs-user');
  await step({ prompt_id: prompt.id, answer: '[from-user] Team leads' });
  expect((await step({ prompt_id: prompt.id, answer: '[from-user] Team leads' })).error.code).toBe(
    'stale-prompt',
  );
});
