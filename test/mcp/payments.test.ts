import { expect, test } from 'vitest';
import { traceOf } from '../../src/seed/traceOf';
import { folderWith } from '../support/folders';
import { Agent, PYTHON_SHOP } from './Agent';

const entry = (kind: string, source: string, text: RegExp) =>
  expect.objectContaining({ kind, source, text: expect.stringMatching(text) });

test('an agent that asks its own questions takes payments from the idea to the seed', async () => {
  const root = folderWith(PYTHON_SHOP);
  const agent = await Agent.at(root);
  const first = await agent.start('Add payment module to existing project', { cwd: root });
  expect(first).toMatchObject({ projectType: 'brownfield', milestone: 'initial', seed_ready: false });

  const stack = await agent.say(
    '[from-code][auto-confirmed] Brownfield, Python 3.12 / FastAPI (pyproject.toml)',
    'Is this a greenfield or brownfield project?',
  );
  expect(stack.ledger).toEqual([entry('fact', 'code', /FastAPI/)]);

  const provider = await agent.say('[from-user] Stripe', 'What payment provider will you use?');
  expect(provider.ledger).toEqual([entry('decision', 'user', /^Payment provider: Stripe/)]);

  const saga = await agent.say(
    '[from-user] Saga pattern for rollback, because orders span services',
    'How should payment failures affect order state?',
  );
  expect(saga).toMatchObject({ prompt: { kind: 'refine' }, ledger: [] });
  expect((await agent.say('Add to Out of scope')).prompt.kind).toBe('text');
  expect(await agent.say('Do not build automatic retry scheduling yet')).toMatchObject({
    prompt: { kind: 'refine' },
    ledger: [],
  });
  expect((await agent.say('Send as-is')).ledger).toContainEqual(
    entry('non-goal', 'user', /retry scheduling/),
  );

  await agent.say('[from-user] Customers pay for an order by card', 'Who pays, and how?');
  const criteria = await agent.say(
    '[from-user][refined] Successful Stripe charge, webhook handling, refund support',
    'What are the acceptance criteria for this feature?',
  );
  expect(criteria.ledger).toContainEqual(entry('criterion', 'user', /refund/i));

  expect(criteria.score.blockers).toEqual([]);
  expect(await agent.send({ choice: 'accept' })).toMatchObject({
    seed_ready: true,
    milestone: 'ready',
    seed: null,
  });
  expect((await agent.say('Missing scope')).prompt.kind).toBe('text');
  await agent.say('[from-user][refined] Exclude retry scheduling from the seed.');
  expect((await agent.goOnUntil('restate')).prompt.spec.lines).toContainEqual(
    expect.objectContaining({ text: 'Exclude retry scheduling from the seed.' }),
  );

  const { session_id } = await agent.say('Yes, generate seed');
  expect(await agent.call('generate_seed', { session_id })).toMatchObject({ isError: false, draft: false });
  const seed = agent.seed();
  expect(seed.metadata.ambiguity_score).toBeLessThanOrEqual(0.2);
  expect(seed.constraints).toContainEqual(expect.stringMatching(/^Out of scope: .*retry scheduling/));
  expect(JSON.stringify([seed.constraints, seed.acceptance_criteria])).not.toMatch(/Web Tokens|Brownfield/);
  const trace = traceOf(seed);
  expect(trace.approved_by).toBe('agent');
  expect(trace.rounds).toContainEqual(
    expect.objectContaining({
      question: 'How should payment failures affect order state?',
      refined_by: 'agent',
    }),
  );
  expect(Math.max(...agent.sizes)).toBeLessThan(15_000);
});

test('an agent that holds Refine and Restate itself is held to the same gates', async () => {
  const agent = await Agent.at(folderWith(PYTHON_SHOP));
  await agent.start();
  const sorted = await agent.say(
    [
      '[from-user][refined]',
      'Decision: Saga pattern for rollback.',
      'Reasoning:\n- An order must never be half paid.',
      'Out of scope (user-stated):\n- Do not build automatic retry scheduling yet',
      'Codebase context (main session verified):\n- src/billing/ does not exist yet.',
    ].join('\n\n'),
    'How should payment failures affect order state?',
  );
  expect(sorted.ledger.map(({ kind }) => kind)).toEqual(['decision', 'non-goal', 'fact']);

  await agent.say(
    '[from-user][refined] When a payment is declined, the order stays unpaid',
    'What are the acceptance criteria?',
  );
  await agent.say('[from-user] Customers pay for an order by card', 'Who pays, and how?');
  await agent.say('[from-user] Payments are taken there', 'Does the change belong in src/orders.py?');
  await agent.goOnUntil('restate');
  const missing = 'What scope, condition, or boundary is missing from the one-sentence goal?';
  expect((await agent.say('[from-user] Email receipts', missing)).prompt.kind).toBe('refine');
  await agent.say('[from-user][refined] Email receipts', missing);
  expect((await agent.goOnUntil('restate')).text).toMatch(/email receipts/i);

  await agent.say(
    '[from-user][refined]\nDecision: Let customers pay for orders by card.\n\nReasoning:\n- It is shorter.',
    'How should the one-sentence goal be worded instead?',
  );
  const { proposal } = (await agent.goOnUntil('restate')).prompt;
  expect(proposal).toMatch(/^Let customers pay for orders by card/);
  expect(proposal).not.toMatch(/shorter/);

  await agent.goOnUntil();
  expect(traceOf(agent.seed()).rounds.map(({ question }) => question)).toContain(missing);
});
