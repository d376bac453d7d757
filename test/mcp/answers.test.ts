import { describe, expect, test } from 'vitest';
import { engineAt } from '../support/interviews';
import { folderWith } from '../support/folders';
import { Agent, PYTHON_SHOP } from './Agent';

async function begun(files = {}, idea = 'Add bookings for the tools that neighbours lend') {
  const root = folderWith(files);
  const agent = await Agent.at(root);
  await agent.start(idea);
  return { root, agent };
}

const answersOf = async (agent: Agent) => (await agent.status()).rounds.slice(1).map(({ answer }) => answer);

describe('markers', () => {
  test("a marker is no part of the idea, and the idea is the user's", async () => {
    const { agent } = await begun({}, '[from-user] Lend tools');
    expect(agent.view.ledger).toMatchObject([{ text: 'Lend tools' }]);
    expect((await agent.start('[from-code] Uses SQLite')).error.code).toBe('needs-user');
  });

  test('a fact about something else does not spare the login method its confirming', async () => {
    const { agent } = await begun(PYTHON_SHOP, 'Add payments');
    const { prompt } = await agent.goOnUntil('confirm-fact');
    await agent.say('[from-research] Cards expire after five years');
    expect((await agent.goOnUntil('confirm-fact')).prompt.text).toBe(prompt.text);
  });

  test('a fact is never a requirement, and a fourth in a row must come from the user', async () => {
    const { agent } = await begun();
    const facts = [
      '[from-code] Loans must end within a week',
      '[from-research] Drills cost $80',
      '[FROM-CODE] No tests',
    ];
    for (const fact of facts) expect((await agent.say(fact)).ledger).toMatchObject([{ kind: 'fact' }]);
    expect(agent.view.instruction).toMatch(/Ask the user, even if/);
    expect(await agent.say('[from-code][refined] Uses SQLite')).toMatchObject({
      isError: true,
      recoverable: false,
      error: { code: 'rhythm-guard' },
    });
    await agent.send({ choice: 'later' });
    expect((await agent.say('[from-code] Uses Postgres')).ledger).toMatchObject([{ source: 'code' }]);
  });

  test.for([
    ['Python 3.12, FastAPI (pyproject.toml)', true],
    ['The project uses pytest (pyproject.toml:6)', true],
    ['Python 3.9 (pyproject.toml)', false],
    ['Python with Django', false],
    ['It does not use FastAPI', false],
    ['JWT (src/auth/jwt.py)', false],
  ] as const)('[auto-confirmed] %s holds: %s', async ([fact, holds]) => {
    const { agent } = await begun(PYTHON_SHOP, 'Add payments');
    const { ledger, prompt } = await agent.say(`[from-code][auto-confirmed] ${fact}`);
    expect(ledger).toMatchObject(holds ? [{ kind: 'fact', text: fact }] : []);
    expect(prompt.kind === 'confirm-fact' && prompt.text.includes(fact)).toBe(!holds);
  });

  test('[closure] asks to finish, and no wording does', async () => {
    const { agent } = await begun();
    expect((await agent.say('Finish')).prompt.kind).toBe('question');
    const closing = '[from-user][refined][closure] Members borrow a tool for one week at most';
    expect(await agent.say(closing)).toMatchObject({ prompt: { kind: 'finish' }, seed: null });
    expect(await agent.say(closing)).toMatchObject({ prompt: { kind: 'finish' }, seed: null });
    expect(await agent.say('Save a draft')).toMatchObject({ draft: true, seed_ready: false });
    expect(await answersOf(agent)).toHaveLength(2);
    expect((await agent.send({})).prompt.kind).toBe('question');
  });

  test('[refined] at Refine may sort the pending answer, but not lose it', async () => {
    const { agent } = await begun();
    await agent.say('[from-user] Neighbours on one street, because they trust each other');
    expect((await agent.say('[from-user][refined] Deposits are taken in cash')).error.code).toBe(
      'needs-choice',
    );
    await agent.say('[from-user][refined]\nDecision: Neighbours on one street.\nOut of scope:\n- Payments');
    expect(agent.view.ledger.map(({ kind }) => kind)).toEqual(['decision', 'non-goal']);
    expect(await answersOf(agent)).toHaveLength(1);
  });

  test('shrugs marked as refined never open the gate', async () => {
    const { agent } = await begun();
    for (let round = 0; round < 12; round += 1) await agent.say('[from-user][refined] idk');
    expect(await answersOf(agent)).toHaveLength(12);
    const { session_id } = agent.view;
    expect(await agent.call('generate_seed', { session_id })).toMatchObject({
      error: { code: 'gate-closed' },
    });
    const draft = await agent.call('generate_seed', { session_id, force: true });
    expect(draft.seed).toMatch(/\.draft\.yaml$/);
    expect(agent.seed().metadata).toMatchObject({ degraded: true, ambiguity_score: draft.ambiguity_score });
    expect(draft.ambiguity_score).toBeGreaterThan(0.5);
    expect((await agent.call('generate_seed', { session_id, force: true })).seed).toBe(draft.seed);
  });
});

describe('labels', () => {
  test('a label picks its choice, and keeps a note', async () => {
    const { agent } = await begun();
    const first = agent.view.prompt.choices[1].label;
    expect((await agent.say(`[from-user] ${first.toUpperCase()}.`)).prompt.kind).toBe('question');
    const second = agent.view.prompt.choices[0].label;
    await agent.say(`[from-user][refined] ${second}\nThe council asked for it`);
    expect(await answersOf(agent)).toEqual([first, `${second}\nThe council asked for it`]);
  });

  test("a last_question that quotes the prompt is the prompt's own", async () => {
    const { agent } = await begun();
    const { text } = agent.view.prompt;
    await agent.say('Gardeners', `MCP asks: ${text}`);
    expect((await agent.status()).rounds[1].question).toBe(text);
  });
});

describe('a repeated call', () => {
  test.for([
    ['a choice with prompt_id', (id) => ({ prompt_id: id, choice: 'a' })],
    ['a text with prompt_id', (id) => ({ prompt_id: id, answer: 'Yes' })],
    ['a text alone', () => ({ answer: '[from-user] Gardeners' })],
    ['a refined text', () => ({ answer: '[from-user][refined] Gardeners, because they own most tools' })],
    ['a fact', () => ({ answer: '[from-code] The folder is empty' })],
    ["the agent's own question", () => ({ answer: 'Yes', last_question: 'Is a deposit taken?' })],
  ] as const)('does not double %s, also after a restart', async ([, argsFor]) => {
    const { root, agent } = await begun();
    const args = { session_id: agent.view.session_id, ...argsFor(agent.view.prompt.id) };
    const [{ prompt }, twin] = await Promise.all([agent.send(args), agent.send(args)]);
    expect(twin).toMatchObject({ isError: false, prompt });
    expect(await agent.send(args)).toMatchObject({ isError: false, prompt });
    const restarted = await Agent.at(root);
    expect((await restarted.call('interview', args)).prompt).toEqual(prompt);
    expect(await answersOf(restarted)).toHaveLength(1);
  });
});

test('a finished interview reopens only for a question of the caller', async () => {
  const { agent } = await begun();
  await agent.goOnUntil();
  expect(await agent.say('[from-user] Ladders too')).toMatchObject({ error: { code: 'finished' } });
  const reopened = await agent.say('[from-user] Ladders too', 'Which other things can be lent?');
  expect(reopened).toMatchObject({
    isError: false,
    seed: null,
    ledger: [{ text: expect.stringContaining('Ladders') }],
  });
});

test('an agent waits while the person has taken over, and then hears what they said', async () => {
  const { root, agent } = await begun();
  const editor = engineAt(root);
  const { session_id: id, prompt } = agent.view;
  await editor.amend(id, { type: 'take-over' }, 'panel');
  expect(await agent.say('Gardeners')).toMatchObject({ error: { code: 'taken-over' }, recoverable: true });
  await editor.reply(id, { promptId: prompt.id, text: 'Carpenters' }, 'panel');
  await editor.run(id);
  await editor.amend(id, { type: 'hand-back' }, 'panel');
  const late = await agent.say('Gardeners');
  expect(late.error.code).toBe('stale-prompt');
  expect(late.text).toContain('Carpenters');
  expect((await agent.send({ choice: 'later' })).isError).toBe(false);
});

test('terms and references change neither the first question nor the ledger', async () => {
  const { agent } = await begun();
  const plain = agent.view;
  const { prompt, ledger, glossary } = await agent.start('Add bookings for the tools that neighbours lend', {
    confused_terms: ['webhook'],
    references: [{ reference_id: 'r1', label: 'Peerby', origin: 'user_text', url: null }],
  });
  expect([prompt.text, ledger]).toEqual([plain.prompt.text, plain.ledger]);
  expect(glossary).toMatchObject([{ term: 'webhook', explanation: expect.any(String) }]);
  expect((await agent.send({ confused_terms: 'idempotent' })).glossary).toMatchObject([
    { term: 'idempotent' },
  ]);
});
