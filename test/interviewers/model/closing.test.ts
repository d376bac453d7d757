import { describe, expect, test } from 'vitest';
import { goneFiles } from '../../../src/seed/files/goneFiles';
import { FULL_ANSWER, ratingsAt } from '../../support/scriptedInterview';
import { plain } from '../../support/scriptedServer';
import { closingWith, interviewWith, SHOP } from './support';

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
    await talk.pick('dismiss');
    expect(talk.prompt.kind).toBe('restate');
  });
});

test('the second of two high findings is asked too, though no later audit finds it again', async () => {
  const second = {
    ...finding,
    problem: 'Nothing says who pays the fee.',
    question: 'Who pays the card fee?',
    title: 'who pays the fee',
  };
  const audit_closer = ({ prompt }, sound) =>
    prompt.includes(finding.question) ? sound : { ready: false, findings: [finding, second] };
  const next_question = ({ prompt }, sound) => {
    const id = /^- (audit\S+) \(weighty\): Who pays/m.exec(prompt)?.[1];
    return {
      ...sound,
      ratings: ratingsAt(0.95),
      decisions: id ? [{ id, title: 'who pays the fee', weighty: true }] : [],
      ...(prompt.includes('Asked:') && { questions: [] }),
    };
  };
  const { talk } = await closingWith({ audit_closer, next_question });
  expect((await talk.pick('a')).prompt?.text).toBe(second.question);
  expect((await talk.pick('b')).prompt?.kind).toBe('restate');
});

test('what code finds wrong with a specification goes back to the model once', async () => {
  const specification = ({ isRepair }, sound) =>
    isRepair
      ? sound
      : {
          ...sound,
          criteria: sound.criteria.map((line) => ({ ...line, text: line.text.replace('60', '90') })),
        };
  const { talk, sent } = await closingWith({ specification });
  expect(sent('specification')[1].prompt).toContain('has the number 90');
  expect(talk.prompt.notice).toBeUndefined();
  expect(JSON.stringify(talk.prompt.spec)).toContain('within 60 seconds');
});

test("an unusable specification gives way to the user's sentences, and they are told", async () => {
  const { talk } = await closingWith({ specification: () => 'Sure!' });
  expect(talk.prompt).toMatchObject({
    notice: expect.stringContaining('your own sentences'),
    proposal: 'Add payments',
  });
  await talk.pick('accept');
  expect(talk.seed().acceptance_criteria).toHaveLength(2);
});

test('a place is a file of the project, or a new one in a folder of it', async () => {
  const places = ['package.json', 'src/refunds.js', 'made/up/file.js', '../outside.js', '/etc/hosts'].map(
    (file) => ({
      file,
      text: 'Do this.',
      restsOn: ['D1'],
    }),
  );
  const { talk } = await closingWith({ specification: { places } }, { files: SHOP });
  await talk.goOnUntil('restate');
  expect(talk.prompt.notice).toContain('3 lines');
  await talk.pick('accept');
  const seed = talk.seed();
  expect(seed.brownfield_context.context_references).toEqual([
    { path: 'package.json', role: 'primary', summary: 'Do this.' },
    { path: 'src/refunds.js', role: 'primary', summary: 'New file. Do this.' },
  ]);
  expect(goneFiles(seed, talk.engine.root)).toEqual([]);
});

test("what is left to the builder is named from its options, with the model's suggestion", async () => {
  const specification = ({ prompt }, sound) => {
    const id = /^(D\d+) decision: Left to the builder/m.exec(prompt)![1];
    const point = {
      text: 'Whether to send it or keep it unchanged.',
      suggestion: 'tell one after 3 days.',
      restsOn: [id],
    };
    return { ...sound, leftToBuilder: [point] };
  };
  const next_question = { ratings: ratingsAt(0.95) };
  const { talk } = await interviewWith({ next_question, specification });
  await talk.pick('delegate');
  await talk.say(FULL_ANSWER);
  await talk.goOnUntil();
  expect(talk.seed().constraints.filter((text) => text.startsWith('Left to'))).toEqual([
    'Left to the builder: Whether to send it or keep it unchanged. By default: tell one after 3 days.',
  ]);
});

test('a field is written only where a decision calls for it', async () => {
  const field = { type: 'number', required: true, text: 'The price in euros' };
  const fields = [
    { ...field, name: 'order.price', restsOn: ['C5'] },
    { ...field, name: 'order.loyalty_points', restsOn: [] },
  ];
  const { talk, requests } = await closingWith({ specification: { fields } });
  const calls = requests.length;
  await talk.pick('accept');
  expect(talk.seed().ontology_schema.fields).toEqual([
    { name: 'order.price', type: 'number', description: field.text, required: true },
  ]);
  expect(requests, 'no model is asked after the yes').toHaveLength(calls);
});

test('no schema holds what Anthropic or Gemini refuse, and each says its shape in the instructions too', async () => {
  const { talk, requests } = await closingWith({}, { advice: 'automatic' });
  await talk.pick('accept');
  expect(new Set(requests.map(({ task }) => task)).size).toBeGreaterThanOrEqual(7);
  for (const { body, prompt } of requests) {
    const { schema } = body.response_format.json_schema;
    expect(JSON.stringify(schema)).not.toMatch(/"(\$\w+|anyOf|oneOf|pattern|default)"/);
    for (const key of schema.required) expect(prompt).toContain(`"${key}":`);
  }
});
