import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folders';
import { engineAt } from '../support/interviews';
import { Agent, PYTHON_SHOP } from './Agent';

const REQUIRED = { ambiguity_contrarian: 'Who counts as a customer?', answer_simplifier: 'Start with cards' };
const entries = (lanes: object) => Object.entries(lanes).map(([key, content]) => ({ key, content }));

async function offered(kind = 'question') {
  const root = folderWith({ ...PYTHON_SHOP, '.env': 'KEY=hunter2' });
  const agent = await Agent.at(root);
  await agent.start();
  const { session_id, fanout_id, correlation_key } = await agent.goOnUntil(kind);
  return { root, agent, offer: { session_id, fanout_id, correlation_key } };
}

test('each submission is judged alone, and has its status', async () => {
  const { agent, offer } = await offered();
  const check = async (args: object, expected: object) =>
    expect(await agent.submit({}, { ...offer, results: entries(REQUIRED), ...args })).toMatchObject(expected);
  const [contrarian, simplifier] = entries(REQUIRED);

  await check({ results: [] }, { status: 'partial', missing_required_keys: Object.keys(REQUIRED) });
  await check({ results: [contrarian] }, { status: 'partial', missing_required_keys: [simplifier.key] });
  await check({ results: [simplifier] }, { status: 'partial', missing_required_keys: [contrarian.key] });
  const bad = [
    { key: 'code_context' },
    { key: 'web_context', undispatched: 'true' },
    { key: 'data_context', undispatched: true, content: 'Both' },
    { key: 'closer', content: 'Not of this fan-out' },
    'bare',
  ];
  await check(
    { results: [...bad, contrarian, simplifier] },
    {
      status: 'invalid_result_entry',
      invalid_keys: ['code_context', 'web_context', 'data_context', 'closer', 'results[4]'],
    },
  );
  await check(
    { results: [contrarian, simplifier, contrarian] },
    { isError: true, status: 'invalid_result_entry', invalid_keys: [contrarian.key] },
  );
  await check({ session_id: undefined }, { error: { code: 'wrong-session' } });
  await check({ session_id: (await agent.start()).session_id }, { error: { code: 'wrong-session' } });
  await check({ correlation_key: undefined }, { error: { code: 'bad-arguments' } });
  await check({ correlation_key: 'context.persona' }, { error: { code: 'wrong-correlation-key' } });
  await check({ fanout_id: '../x' }, { error: { code: 'no-such-fanout' } });
  await check({ results: [contrarian, { key: simplifier.key, undispatched: true }] }, { status: 'complete' });
  const filledIn = [
    { ...contrarian, undispatched: false },
    { key: simplifier.key, content: null, undispatched: true },
  ];
  await check({ results: filledIn }, { status: 'complete' });
  await agent.send({ choice: 'a' });
  await check({}, { error: { code: 'fanout-expired' } });
});

test('advice keeps only what can be vouched for, and outlives a restart', async () => {
  const { root, offer } = await offered();
  const agent = await Agent.at(root);
  const { contract_id, ledger } = await agent.submit(
    {
      code_context: {
        notes: [
          { text: 'Invented file', file: 'src/billing.py', line: 1, quote: 'class Invoice' },
          { text: 'Invented quote', evidence: { file: 'src/orders.py', line: 1, quote: 'class Refund' } },
          { text: 'A secret', file: '.env', line: 1 },
          'Invented line in src/orders.py:99',
          { text: 'Orders have a status', file: 'src/orders.py', line: 1, quote: 'status: str' },
        ],
      },
      web_context: 'Cards cost 3%, says https://example.com/fees.',
      data_context: { data_needed: true, measurements: [{ metric: 'Orders a day', value: 40, draft: true }] },
      ambiguity_contrarian: undefined,
      answer_simplifier: '```json\n{"draft": "Cards only"}\n```',
    },
    offer,
  );
  expect(ledger).toEqual([]);
  const { body } = await (await Agent.at(root)).call('fetch_artifact', { contract_id });
  expect(body.split('\n').slice(0, -1)).toEqual([
    'code_context: Orders have a status (src/orders.py:3)',
    'web_context: Cards cost 3%, says (link removed).',
    'data_context: Orders a day: 40',
    'ambiguity_contrarian: not run',
    'answer_simplifier: Cards only',
    'architecture_implications: not run',
  ]);
  const notes = (engineAt(root).view(offer.session_id).advice as any[]).flatMap((lane) => lane.notes);
  expect(notes.filter(({ draft }) => draft)).toEqual([{ text: 'Cards only', draft: true }]);
});

describe("the caller's audit", () => {
  const HIGH = {
    severity: 'high',
    text: 'Chargebacks are not covered.',
    question: 'Who handles a chargeback?',
  };

  test.for([
    [
      'a high finding',
      { gap_hunter: { findings: [{ severity: 'low', text: 'A nit' }, HIGH] } },
      HIGH.question,
    ],
    ['a high finding in prose', { contrarian: `HIGH: ${HIGH.text} ${HIGH.question}` }, HIGH.question],
    [
      'a closer that is not ready',
      { closer: { verdict: 'needs_more', blocking_question: HIGH.question } },
      HIGH.question,
    ],
    ['a closer that gives no reason', { closer: '{"ready": false}' }, 'still have to ask'],
    ['lesser findings', { contrarian: { findings: [{ ...HIGH, severity: 'medium' }] } }, undefined],
    ['a clean report', { contrarian: 'No high-severity findings.', gap_hunter: undefined }, undefined],
  ] as const)('with %s', async ([, lanes, question]) => {
    const { agent, offer } = await offered('restate');
    const all = { closer: { verdict: 'seed_ready' }, contrarian: '', gap_hunter: '', ...lanes };
    const { status, seed_ready, prompt, contract_id } = await agent.submit(all);
    expect([status, seed_ready]).toEqual(['complete', question === undefined]);
    expect(prompt.text).toContain(question ?? 'Would someone');
    expect(await agent.submit(all, offer)).toMatchObject({ contract_id, prompt });
  });

  test('a risk that the user accepts is in the seed', async () => {
    const { agent } = await offered('restate');
    await agent.submit({ closer: { ready: true }, contrarian: '', gap_hunter: { findings: [HIGH] } });
    await agent.say('Accept this risk');
    await agent.goOnUntil();
    expect(JSON.stringify(agent.seed())).toContain(HIGH.text);
  });
});

test('with no model, a lateral review is a fan-out of personas', async () => {
  const agent = await Agent.at(folderWith());
  const args = {
    problem_context: 'Refunds',
    current_approach: 'By hand',
    personas: ['architect', 'contrarian'],
  };
  const { fanout_id, correlation_key, lanes } = await agent.call('lateral_think', args);
  expect(lanes.map(({ key }) => key)).toEqual(['contrarian', 'architect']);
  const results = entries({ contrarian: 'Nobody asks for refunds', architect: 'Orders own them' });
  const { contract_id } = await agent.call('submit_fanout_results', { fanout_id, correlation_key, results });
  expect((await agent.call('fetch_artifact', { contract_id })).text).toContain('architect: Orders own them');
});

test('an artifact in the first stored format still reads', async () => {
  const contract_id = 'contract_0123456789abcdef';
  const stored = readFileSync('test/fixtures/fanout-1.json');
  const agent = await Agent.at(folderWith({ [`.ouroboros/fanouts/${contract_id}.json`]: stored }));
  expect((await agent.call('fetch_artifact', { contract_id })).body).toBe('hacker: Use the invoice page');
});
