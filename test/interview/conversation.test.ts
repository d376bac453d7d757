import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { engineAt, engineFor, Talk } from '../support/interviews';
import {
  asking,
  flatterer,
  IDEA,
  pastTheScore,
  questionFor,
  rated,
  REAL_ANSWERS,
  SHOP,
  talkWith,
} from '../support/scriptedInterviewer';

const said = ({ view }) => view.ledger.filter(({ round }) => round > 0).map(({ text }) => text);
const PROVIDERS = questionFor(1, {
  topic: 'Provider',
  options: [{ label: 'Stripe' }, { label: 'Adyen' }, { label: 'PayPal' }],
});
const offering = (question, more = {}) =>
  flatterer({ plan: async () => asking(question, rated(0.3)), ...more });

async function draftOf(talk: Talk) {
  await talk.pick('finish');
  await talk.pick('finish');
  return talk.seedText();
}

/** With no model, and past the question on sets. */
async function withChecklist(idea = 'Add payments') {
  const talk = await Talk.start(engineFor(SHOP), idea);
  await talk.pick('a');
  while (talk.prompt.kind !== 'question') await talk.pick('accept');
  return talk;
}

describe('asking back', () => {
  test('with no model, a question is answered and records nothing', async () => {
    const talk = await withChecklist();
    const { prompt, ledger } = talk.view;
    expect(await talk.reply({ text: 'What is a payout?' })).toMatchObject({
      prompt,
      ledger,
      askedBack: [{ question: 'What is a payout?', answer: expect.stringMatching(/\w+ \w+/) }],
    });
    expect(await draftOf(talk)).not.toContain('payout');
  });

  test("a model's answer keeps only the citations that hold", async () => {
    const evidence = [
      { file: 'src/auth.js', line: 1, quote: 'jwt.verify(token, key)' },
      { file: 'src/auth.js', line: 1, quote: 'made up' },
    ];
    const talk = await talkWith(
      flatterer({ answer: async () => ({ text: 'It checks a token.', evidence }) }),
      SHOP,
    );
    const { id } = talk.prompt;
    await talk.amend({ type: 'ask-back', text: 'tell me what the code does' });
    expect(talk.view.askedBack).toMatchObject([{ answer: 'It checks a token.', evidence: [{ line: 5 }] }]);
    expect(talk.prompt.id).toBe(id);
  });

  test('a question that only a model can tell from prose leaves the same question open', async () => {
    const talk = await talkWith(
      offering(PROVIDERS, { read: async (_, { text }) => ({ statements: [], asks: text }) }),
    );
    await talk.reply({ text: 'explain the difference' });
    expect(talk.view).toMatchObject({
      prompt: { kind: 'question' },
      askedBack: [{ question: 'explain the difference' }],
    });
    expect(talk.view.rounds).toHaveLength(1);
  });

  test('at the review it is no correction', async () => {
    const talk = await pastTheScore();
    const { prompt } = talk.view;
    expect((await talk.reply({ text: 'Why is offline in there?' })).prompt).toEqual(prompt);
  });
});

describe('options', () => {
  test.each([
    [{ choice: 'a,c' }, ['Stripe', 'PayPal']],
    [{ text: 'a and c' }, ['Stripe', 'PayPal']],
    [{ text: 'the second one' }, ['Adyen']],
    [{ text: '2' }, ['Adyen']],
  ])("%j records the options' own words", async (reply, labels) => {
    const talk = await talkWith(offering(PROVIDERS));
    await talk.reply(reply);
    expect(said(talk)).toEqual(labels.map((label) => `Provider: ${label}`));
    expect(talk.view.rounds[1].answer).toBe(labels.join('\n'));
  });

  test('an unclear pointer is asked about', async () => {
    const talk = await talkWith(offering(PROVIDERS));
    expect((await talk.reply({ text: 'both' })).prompt?.notice).toContain('could not tell');
    expect(talk.view.rounds).toHaveLength(1);
  });

  test.each(['the second one, but only in Europe', 'b: only in Europe', '2 - only in Europe'])(
    'with no model, "%s" is a pick with a note, which Refine shows',
    async (text) => {
      const talk = await withChecklist();
      const { label } = talk.prompt.choices[1];
      await talk.reply({ text });
      expect(talk.prompt.reading?.lines.map((line) => line.text)).toEqual([
        label,
        expect.stringMatching(/: (but )?only in Europe$/),
      ]);
    },
  );

  test('"First," opens a sentence, and picks nothing', async () => {
    const talk = await withChecklist();
    await talk.say('First, the customer is asked for a voucher');
    expect(said(talk)).toEqual([expect.stringContaining('First, the customer is asked for a voucher')]);
  });

  test.each([
    ['Add payments', 'yes'],
    ['Add payments', 'no'],
    ...['yes', 'OK', 'both', 'the third one', 'option 2', '2'].map((text) => ['Sort the orders', text]),
  ])('the checklist for "%s" asks again after a bare "%s"', async (idea, text) => {
    const talk = await (idea === 'Add payments' ? withChecklist() : Talk.start(engineFor(SHOP), idea));
    const { prompt, ledger } = talk.view;
    expect(await talk.reply({ text })).toMatchObject({
      ledger,
      prompt: { text: prompt!.text, notice: expect.stringContaining(`"${text}"`) },
    });
  });

  test('a note that only agrees adds nothing to a pick', async () => {
    const talk = await withChecklist();
    const { label } = talk.prompt.choices[0];
    await talk.pick('a', 'yes');
    expect(said(talk)).toEqual([label]);
  });

  test('a model can read a pointer out of prose', async () => {
    const talk = await talkWith(offering(PROVIDERS, { read: async () => ({ statements: [], picks: [1] }) }));
    await talk.reply({ text: 'Go with the Dutch lot' });
    expect(said(talk)).toEqual(['Provider: Adyen']);
  });

  test('an option cannot be picked together with a way out', async () => {
    await expect((await talkWith()).pick('a,skip')).rejects.toMatchObject({ code: 'unknown-choice' });
  });

  test.each(['revise-entry', 'revise-round'])('%s does not double the words before a colon', async (type) => {
    const talk = await withChecklist();
    await talk.amend({
      type: 'ask',
      question: questionFor(1, { topic: 'Mode', options: [{ label: 'Strict: refuse it' }] }),
    });
    const { id, round } = (await talk.pick('a')).ledger.at(-1)!;
    await talk.amend({ type, id, round } as any);
    await talk.say(talk.prompt.prefill!.replace('refuse', 'queue'));
    expect(said(talk).at(-1)).toMatch(/^(Mode: )?Strict: queue it$/);
    expect(talk.view.rounds.map(({ replaced }) => replaced).slice(-2)).toEqual([true, false]);
  });
});

describe('waiving a question', () => {
  test.each([
    { choice: 'skip' },
    { text: 'Freshness: not applicable' },
    { text: 'Nobody, this is a library' },
  ])('%j closes it, and records nothing', async (reply) => {
    const talk = await withChecklist();
    const { prompt, ledger } = talk.view;
    await talk.reply(reply);
    expect(talk.view.ledger).toEqual(ledger);
    expect(talk.prompt.text).not.toBe(prompt!.text);
  });

  test.each(['no', 'None', 'nothing special'])(
    '"%s" closes each open question in the same way',
    async (text) => {
      const talk = await Talk.start(engineFor(), 'Sort the orders');
      const { length } = talk.view.decisions;
      for (let asked = 0; asked < length; asked += 1) await talk.reply({ text });
      expect([said(talk), talk.view.decisions]).toEqual([[], []]);
    },
  );

  test('what the checklist leaves to the builder names a decision, however the choice is typed', async () => {
    const talk = await Talk.start(engineFor(), 'Sort the orders');
    await talk.amend({ type: 'take-decision', id: 'general.non-goals' });
    await talk.reply({ text: 'builders choice' });
    expect(said(talk)).toEqual([
      'Left to the builder: Whether to make related changes that no requirement asks for',
    ]);
  });

  test("Builder's choice is written into the seed", async () => {
    const talk = await talkWith(offering(PROVIDERS));
    await talk.pick('delegate');
    await draftOf(talk);
    expect(talk.seed().constraints).toEqual(['Left to the builder: Provider']);
  });

  test.each([
    ['does-not-apply', []],
    ['builders-choice', ['Left to the builder: Provider']],
  ])('a model can read %s out of prose', async (stance, texts) => {
    const talk = await talkWith(offering(PROVIDERS, { read: async () => ({ statements: [], stance }) }));
    await talk.reply({ text: 'That is really not my concern' });
    expect(said(talk)).toEqual(texts);
    expect(talk.view.rounds[1].outcome).toBe('answered');
  });

  test('a question that was put off comes back once before the review', async () => {
    const talk = await talkWith();
    await talk.pick('later');
    for (const answer of REAL_ANSWERS.slice(1)) if (!talk.view.score?.ready) await talk.say(answer);
    expect(talk.prompt).toMatchObject({
      text: 'Question 1?',
      notice: expect.stringContaining('put this off'),
    });
    await talk.pick('later');
    await talk.pick('accept');
    expect(talk.seed().open_questions).toEqual(['Question 1?']);
  });
});

describe('a change of mind', () => {
  const [FIRST, SECOND] = [
    'The customer gets a confirmation email',
    "On second thought, don't send a confirmation email",
  ];

  test('with no model, Refine offers the likeliest earlier line, and only the new one reaches the seed', async () => {
    const talk = await withChecklist();
    await talk.say(FIRST);
    await talk.reply({ text: SECOND });
    const { lines, replaceable } = talk.prompt.reading!;
    expect(replaceable[0].text).toBe(FIRST);
    await talk.reply({ choice: 'accept', edits: [{ id: lines[0].id, replaces: [replaceable[0].id] }] });
    const text = await draftOf(talk);
    expect(text).toContain('send a confirmation email');
    expect(text).not.toContain(FIRST);
  });

  test.each(['general.unchanged', 'general.example'])(
    "typed at %s, it takes the old line's place and leaves that question open",
    async (id) => {
      const talk = await Talk.start(engineFor(SHOP), 'Let customers cancel an order');
      const earlier = (await talk.say(FIRST)).ledger.at(-1)!;
      const { prompt } = await talk.amend({ type: 'take-decision', id });
      await talk.reply({ text: 'No confirmation email after all' });
      await talk.reply({ choice: 'accept', edits: [{ id: 'L1', replaces: [earlier.id] }] });
      expect(talk.view.ledger.at(-1)).toMatchObject({
        kind: 'decision',
        text: 'No confirmation email after all',
      });
      expect(talk.prompt.text).toBe(prompt!.text);
    },
  );

  test('an answer that lost one line says so, and editing it does not bring that line back', async () => {
    const talk = await Talk.start(engineFor(SHOP), 'Let customers cancel an order');
    const { id } = (await talk.say(`The stock goes back up. ${FIRST}.`)).ledger.at(-1)!;
    await talk.amend({ type: 'remove-entry', id });
    expect(talk.view.rounds[1]).toMatchObject({ replaced: false, withdrawn: [`${FIRST}.`] });
    expect((await talk.amend({ type: 'revise-round', round: 1 })).prompt?.prefill).toBe(
      'The stock goes back up.',
    );
  });

  test("a model's replacement is shown at Refine, and takes the goal along", async () => {
    const read = async (_, { text }) => ({
      statements: [
        { kind: 'decision', text, quote: text, dimension: 'goal', track: 'scope', replaces: ['D1', 'D77'] },
      ],
    });
    const talk = await Talk.start(
      engineFor({}, { model: async () => flatterer({ read }) }),
      'Accept uploads of at most 100 MB',
    );
    await talk.reply({ text: 'Accept uploads up to 20 MB' });
    expect(talk.prompt.reading!.lines[0].replaces).toEqual([
      { id: 'D1', text: 'Accept uploads of at most 100 MB' },
    ]);
    await talk.pick('accept');
    await draftOf(talk);
    expect(talk.seed().goal).toBe('Accept uploads up to 20 MB');
    expect(talk.seedText()).not.toContain('100 MB');
  });
});

describe('Refine', () => {
  test('a plain sentence skips it, and one with a reason does not', async () => {
    const talk = await talkWith();
    expect((await talk.reply({ text: REAL_ANSWERS[0] })).prompt?.kind).toBe('question');
    expect((await talk.reply({ text: 'It runs offline because the line is poor' })).prompt?.kind).toBe(
      'refine',
    );
  });

  test('says which lines bind, and lets one be moved, edited or removed', async () => {
    const talk = await withChecklist();
    await talk.reply({
      text: 'Orders are paid by card. We tried invoices once. Receipts go by fax. Refunds take a week.',
    });
    const [, tried, fax, refunds] = talk.prompt.reading!.lines;
    await talk.reply({
      edits: [
        { id: tried.id, section: 'reason' },
        { id: fax.id, text: 'Receipts go by email' },
        { id: refunds.id, remove: true },
      ],
    });
    const { lines, sections } = talk.prompt.reading!;
    expect(lines.map(({ section }) => sections.find(({ id }) => id === section)!.binds)).toEqual([
      true,
      false,
      true,
    ]);
    await talk.pick('accept');
    expect(said(talk).slice(-2)).toEqual([
      expect.stringContaining('Orders are paid by card'),
      'Receipts go by email',
    ]);
    expect(await draftOf(talk)).not.toMatch(/fax|Refunds take/);
  });

  test.each([
    [{ id: 'L9', remove: true }],
    [{ id: 'L1', section: 'nowhere' }],
    [{ id: 'L1', text: ' ' }],
    [{ id: 'L1', replaces: ['D77'] }],
  ])('refuses the edit %j', async (edit) => {
    const talk = await talkWith();
    await talk.reply({ text: 'It runs offline because the line is poor' });
    await expect(talk.reply({ edits: [edit] })).rejects.toMatchObject({ code: 'bad-edit' });
  });
});

describe('undo', () => {
  test('takes back an answer with its Refine, and then the one before', async () => {
    const talk = await talkWith();
    const first = talk.view;
    const second = await talk.pick('a');
    await talk.say('It runs offline because the line is poor');
    for (const { ledger, rounds, score, prompt } of [second, first])
      expect(await talk.amend({ type: 'undo' })).toMatchObject({
        ledger,
        rounds,
        score,
        prompt: { text: prompt!.text },
      });
    await expect(talk.amend({ type: 'undo' })).rejects.toMatchObject({ code: 'nothing-to-undo' });
  });

  test('takes back a removal, also in another process', async () => {
    const talk = await talkWith();
    const { ledger, id } = await talk.pick('a');
    expect((await talk.amend({ type: 'remove-entry', id: 'D2' })).undo).toContain('Plain paper');
    const other = engineAt(talk.engine.root);
    await other.amend(id, { type: 'undo' }, 'cli');
    expect(other.view(id).ledger).toEqual(ledger);
  });
});

describe('what is left', () => {
  const decision = (number) => ({
    id: `topic-${number}`,
    title: `matter ${number}`,
    weighty: true,
    question: questionFor(number, { options: [{ label: REAL_ANSWERS[number - 1] }] }),
  });
  const unsettled = (state) =>
    [1, 2, 3].map(decision).filter(({ id }) => state.rounds.every(({ concern }) => concern !== id));
  const planned = async ({ state }) => ({
    ratings: rated(0.5),
    size: 'usual' as const,
    decisions: unsettled(state),
  });

  test('is listed, and any of it can be taken next', async () => {
    const talk = await talkWith(flatterer({ plan: planned }));
    expect(talk.view.decisions.map(({ title, current }) => [title, current])).toEqual([
      ['matter 1', true],
      ['matter 2', false],
      ['matter 3', false],
    ]);
    expect((await talk.amend({ type: 'take-decision', id: 'topic-3' })).prompt?.text).toBe('Question 3?');
  });

  test('with no model too', async () => {
    const talk = await withChecklist();
    const { id } = talk.view.decisions.at(-1)!;
    expect(
      (await talk.amend({ type: 'take-decision', id })).decisions.find(({ current }) => current)?.id,
    ).toBe(id);
  });

  test('the next queued question shows at once after a pick, before any model is asked', async () => {
    const plan = vi.fn(planned);
    const { engine, view, prompt } = await talkWith(flatterer({ plan }));
    await engine.reply(view.id, { promptId: prompt.id, choice: 'a' }, 'panel');
    const shown = engine.view(view.id).prompt;
    expect([shown?.text, plan.mock.calls.length]).toEqual(['Question 2?', 1]);
    expect((await engine.run(view.id)).prompt).toEqual(shown);
    expect(plan).toHaveBeenCalledTimes(2);
  });

  test('a queued question that the answer settled is dropped', async () => {
    const plan = async ({ state }) => ({
      ratings: rated(0.5),
      decisions: state.rounds.length > 1 ? [decision(3)] : unsettled(state),
    });
    const talk = await talkWith(flatterer({ plan }));
    expect((await talk.pick('a')).prompt).toMatchObject({
      text: 'Question 3?',
      notice: expect.stringContaining('settled'),
    });
  });

  test('the size is said, and the user can override it', async () => {
    const talk = await talkWith(flatterer({ plan: planned }));
    expect(talk.view.size).toMatchObject({ name: 'usual', chosenByUser: false });
    expect((await talk.amend({ type: 'set-size', size: 'small' })).size).toMatchObject({
      name: 'small',
      chosenByUser: true,
    });
  });
});

describe('a secret', () => {
  const KEY = ['sk', 'live', '4eC39HqLyjWDarjtT1zdp7dc'].join('_');

  test('in an idea or an answer reaches no model, log or seed, and the user is told', async () => {
    const read = vi.fn(flatterer().read);
    const talk = await Talk.start(
      engineFor({}, { model: async () => flatterer({ read }) }),
      `Charge fines with ${KEY}`,
    );
    await talk.say('Loans are in postgres://desk:Tr0ub4dor9@db.internal/loans');
    expect(talk.view.notices.join()).toMatch(/Stripe key.*connection string/);
    const log = readFileSync(join(talk.engine.root, `.ouroboros/interviews/${talk.view.id}.jsonl`), 'utf8');
    expect(
      log + JSON.stringify(read.mock.calls.map(([, answer]) => answer)) + (await draftOf(talk)),
    ).not.toMatch(/4eC39|Tr0ub4dor9/);
  });

  test('can be put back by the process that masked it, or kept from the start', async () => {
    const talk = await talkWith();
    await talk.say(`The sample key is ${KEY}`);
    const [{ placeholder }] = talk.view.masked;
    await expect(
      engineAt(talk.engine.root).amend(talk.view.id, { type: 'unmask', placeholder }, 'cli'),
    ).rejects.toMatchObject({ code: 'secret-gone' });
    await talk.amend({ type: 'unmask', placeholder });
    await talk.reply({ text: `Docs show ${KEY}`, keepSecrets: true });
    expect(said(talk)).toEqual([`The sample key is ${KEY}`, `Docs show ${KEY}`]);
    expect(talk.view.masked).toEqual([]);
  });
});

describe('a decision kept for the project', () => {
  test('binds the next interview, which shows a clash with its source', async () => {
    const first = await talkWith();
    const { id } = (await first.say('A loan lasts 21 days')).ledger.at(-1)!;
    await first.amend({ type: 'keep-for-project', id });

    const second = await Talk.start(first.engine, `${IDEA} of DVDs`);
    expect(second.view.ledger).toContainEqual(
      expect.objectContaining({ kind: 'constraint', text: 'A loan lasts 21 days', projectRule: true }),
    );
    await second.say('Each loan lasts 14 days');
    expect(second.prompt).toMatchObject({
      kind: 'conflict',
      evidence: [{ file: '.ouroboros/decisions.md' }],
    });
    await second.pick('older');
    await draftOf(second);
    expect(second.seed().constraints).toEqual(['A loan lasts 21 days']);
  });
});
