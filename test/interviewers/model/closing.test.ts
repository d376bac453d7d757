import { describe, expect, test } from 'vitest';
import { plain } from '../../support/scriptedServer';
import { closingWith } from './support';

const finding = {
  problem: 'Nothing says what a double click does.',
  severity: 'high',
  question: 'May one order be charged twice?',
  options: [{ label: 'A second charge is refused' }, { label: 'It is refunded later' }],
};

test('the three lanes are separate calls, all open at once', async () => {
  const waiting: (() => void)[] = [];
  const audit = (_, sound) =>
    new Promise((resolve) => {
      if (waiting.push(() => resolve(sound)) === 3) waiting.forEach((release) => release());
    });
  const { talk, sent } = await closingWith({ audit });
  expect(talk.prompt).toMatchObject({ kind: 'restate', proposal: 'Add payments' });
  expect(new Set(sent('audit').map(({ prompt }) => prompt)).size).toBe(3);
});

describe('a lane that failed has not passed', () => {
  test.each([
    ['prose', () => 'Looks fine to me!'],
    ['an error', () => plain(401, {})],
    ['no verdict', () => ({ findings: [] })],
    ['no findings', () => ({ ready: true })],
    ['an unknown severity', { findings: [{ ...finding, severity: 'fatal' }] }],
  ])('%s', async (_, audit_gap_hunter) => {
    const { talk } = await closingWith({ audit_gap_hunter });
    expect(talk.prompt.kind).toBe('failure');
  });
});

describe('an audit that always blocks in the same way can still be left', () => {
  test.each([
    [
      'the same finding',
      () => ({ ready: true, findings: [{ ...finding, severity: 'low' }, finding] }),
      /double click/,
    ],
    [
      'the same question for new reasons',
      ({ prompt }) => ({ ready: true, findings: [{ ...finding, problem: `Gap ${prompt.length}` }] }),
      /Gap/,
    ],
    ['an empty finding', () => ({ ready: true, findings: [{ severity: 'high' }] }), /did not name it/],
    [
      'a closer that gives no reason',
      () => ({ ready: false, findings: [{ severity: 'low' }] }),
      /did not name it/,
    ],
  ])('%s', async (_, audit_closer, notice) => {
    const { talk } = await closingWith({ audit_closer });
    expect(talk.prompt.notice).toMatch(notice);
    await talk.say('A second charge of one order is refused with an error.');
    expect(talk.prompt.choices[0].id).toBe('dismiss');
    await talk.pick('dismiss');
    expect(talk.prompt.kind).toBe('restate');
  });
});

test('a finding without choices gets two, which record a decision', async () => {
  const bare = { ...finding, options: [], answerKind: 'criterion' };
  const { talk } = await closingWith({ audit_closer: { findings: [bare] } });
  expect(talk.prompt.choices.slice(0, 3).map(({ id }) => id)).toEqual(['a', 'b', 'dismiss']);
  await talk.pick('a');
  expect(talk.view.ledger.at(-1)).toMatchObject({
    kind: 'decision',
    text: 'May one order be charged twice: The builder decides this',
  });
});

test.each([
  ['invented', { goal: 'Launch a blockchain loyalty platform with 500 partners.' }],
  ['unusable', () => 'Sure!'],
])("an %s restatement gives way to the user's words", async (_, restated_goal) => {
  const { talk } = await closingWith({ restated_goal });
  expect(talk.prompt).toMatchObject({
    notice: expect.stringContaining('your own words'),
    proposal: expect.stringMatching(/^Add payments/),
  });
});

test("the seed takes the draft's fields that the user named, and no others", async () => {
  const field = { entry: 'C5', type: 'number', description: 'The price in euros', required: true };
  const fields = [
    { ...field, name: 'order.price' },
    { ...field, name: 'order.loyalty_points' },
  ];
  const { talk } = await closingWith({ seed_draft: { fields } });
  await talk.pick('accept');
  expect(talk.seed().ontology_schema).toMatchObject({
    name: 'Payments',
    fields: [{ name: 'order.price', type: 'number' }],
  });
  expect(talk.view.notices.join()).toContain('1 proposal');
});

test.each([
  ['unusable', () => '{"name": ""}', /no usable draft/],
  ['invented', { name: 'Crypto', description: 'Wallets, tokens and blockchains' }, /not yours/],
])('after an %s draft the seed is still written, and the user is told', async (_, seed_draft, notice) => {
  const { talk } = await closingWith({ seed_draft });
  await talk.pick('accept');
  expect(talk.seed().acceptance_criteria).toHaveLength(2);
  expect(talk.seedText()).not.toMatch(/Crypto|Wallets/);
  expect(talk.view.notices.join()).toMatch(notice);
});

test('no schema holds what Anthropic or Gemini refuse, and each says its shape in the instructions too', async () => {
  const { talk, requests } = await closingWith({}, { advice: 'automatic' });
  await talk.pick('accept');
  expect(new Set(requests.map(({ task }) => task)).size).toBeGreaterThanOrEqual(8);
  for (const { body } of requests) {
    const { schema } = body.response_format.json_schema;
    expect(JSON.stringify(schema)).not.toMatch(/"(\$\w+|anyOf|oneOf|pattern|default)"/);
    for (const key of schema.required) expect(body.messages[0].content).toContain(`"${key}":`);
  }
});
