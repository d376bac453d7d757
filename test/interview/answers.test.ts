import { describe, expect, test } from 'vitest';
import { builtInInterviewer } from '../../src/interviewers/builtin/builtInInterviewer';
import { asking, flatterer, questionFor, rated, talkWith } from '../support/scriptedInterviewer';

const said = ({ view }) => view.ledger.slice(1).map(({ kind, text }) => `${kind}: ${text}`);
const LONG = 'Librarians record each loan, because paper cards get lost';

describe('a question', () => {
  test('has its own choices first, the ways out after them, and Finish last', async () => {
    const { prompt, view } = await talkWith();
    expect(prompt.choices.map(({ id }) => id)).toEqual([
      'a',
      'b',
      'skip',
      'delegate',
      'unknown',
      'later',
      'finish',
    ]);
    expect(view.next).toMatch(/^◆ .+ → next: .+$/);
  });

  test('a picked choice and a short answer skip Refine', async () => {
    const talk = await talkWith();
    expect((await talk.pick('b')).prompt?.kind).toBe('question');
    expect((await talk.reply({ text: 'SQLite' })).prompt?.kind).toBe('question');
    expect(said(talk)).toEqual(['decision: Topic: Emailed receipts', expect.stringContaining('SQLite')]);
  });

  test('a choice and a note keep both, and the other choice is never recorded', async () => {
    const talk = await talkWith();
    await talk.pick('b', LONG);
    await talk.pick('accept');
    expect(said(talk)).toEqual(['decision: Topic: Emailed receipts', `decision: ${LONG}`]);
    await talk.pick('finish');
    await talk.pick('finish');
    expect(talk.seedText()).not.toContain('paper receipts');
  });

  test.each(['Mark the order as done', 'we need to create seed data', 'done', 'finish'])(
    '"%s" is an answer, not a command',
    async (text) => {
      const talk = await talkWith();
      await talk.say(text);
      expect(talk.prompt.text).toBe('Question 2?');
      expect(talk.view.rounds.at(-1)?.answer).toBe(text);
    },
  );

  test("I don't know offers marked assumptions, and Decide later an open question", async () => {
    const talk = await talkWith();
    await talk.pick('unknown');
    expect(talk.prompt.choices[0]).toEqual({ id: 'accept', label: 'Assume: Emailed receipts' });
    await talk.pick('accept');
    await talk.pick('later');
    await talk.say('dunno');
    expect(said(talk)).toEqual([
      'assumption: Topic: Emailed receipts',
      'open-question: Question 2?',
      'open-question: Question 3?',
    ]);
  });

  test.each([
    ['Bad rows are skipped', 'decision'],
    ['Bad rows stop the import', 'open-question'],
  ])('beside the choice "%s", "Skip it" is recorded as %s', async (label, kind) => {
    const question = questionFor(1, { options: [{ label }, { label: 'Bad rows are repaired' }] });
    const talk = await talkWith(flatterer({ plan: async () => asking(question, rated(0.5)) }));
    expect((await talk.say('Skip it')).ledger.at(-1)?.kind).toBe(kind);
  });

  test('revising one entry of an answer keeps what that answer left open', async () => {
    const read = async (_turn, { text, question: { dimension, track } }) => ({
      statements: text.split('; ').map((quote, at) => ({
        kind: at ? 'open-question' : 'decision',
        text: quote,
        quote,
        dimension,
        track,
      })),
    });
    const talk = await talkWith(flatterer({ read }));
    await talk.say('Librarians record loans; the fine per day is open');
    await talk.amend({ type: 'revise-entry', id: 'D2', text: 'Members record loans' });
    expect((await talk.pick('accept')).ledger.slice(1).map(({ text }) => text)).toEqual([
      'Members record loans',
      'the fine per day is open',
    ]);
  });

  test('a later answer closes the open question on its concern', async () => {
    const talk = await talkWith(flatterer({ plan: async () => asking(questionFor(1), rated(0.1)) }));
    await talk.pick('later');
    await talk.pick('a');
    expect(said(talk)).toEqual(['decision: Topic: Plain paper receipts']);
  });

  test.each([
    [{ promptId: 'p1', choice: 'a' }, 'stale-prompt'],
    [{ choice: 'z' }, 'unknown-choice'],
    [{ text: ' \n' }, 'empty-reply'],
    [{ choice: 'finish', text: 'and one more thing' }, 'needs-choice'],
    [{ text: 'x'.repeat(200_001) }, 'too-long'],
  ])('a bad reply is refused and changes nothing (%#)', async (reply, code) => {
    const talk = await talkWith();
    await expect(talk.reply(reply)).rejects.toMatchObject({ code });
    expect(talk.engine.view(talk.view.id)).toEqual(talk.view);
  });
});

describe('Refine', () => {
  const section = ({ prompt }, title) => prompt.sections.find((one) => one.title === title)?.items;

  test('nothing counts until it is accepted', async () => {
    const talk = await talkWith();
    await talk.reply({ text: LONG });
    expect(talk.prompt.sections?.map(({ title }) => title)).toEqual([
      'Decision',
      'Reasoning',
      'Constraints',
      'Out of scope',
      'Codebase context',
    ]);
    expect(said(talk)).toEqual([]);
    await talk.pick('accept');
    expect(said(talk)).toEqual([`decision: ${LONG}`]);
  });

  test('a question is not added as a constraint', async () => {
    const talk = await talkWith();
    await talk.reply({ text: LONG });
    await expect(talk.pick('add-constraint', 'Is a limit needed?')).rejects.toMatchObject({
      code: 'needs-statement',
    });
  });

  test.each([
    ['add-constraint', 'Constraints'],
    ['add-non-goal', 'Out of scope'],
    ['add-context', 'Codebase context'],
    ['rewrite', 'Decision'],
  ])('%s asks for the exact text and shows the gate again', async (edit, title) => {
    const talk = await talkWith();
    await talk.reply({ text: LONG });
    expect((await talk.pick(edit)).prompt?.kind).toBe('text');
    await talk.reply({ text: 'Fines: a | b' });
    expect(talk.prompt.kind).toBe('refine');
    expect(section(talk, title)).toEqual(['Fines: a | b']);
    await talk.pick('accept');
    expect(talk.view.rounds.at(-1)?.answer).toContain('Fines: a | b');
  });

  const reading = (text, quote) =>
    flatterer({
      read: async () => ({
        statements: [{ kind: 'constraint', text, quote, dimension: 'goal', track: 'scope' }],
      }),
    });

  test('shows the part that a reading left out', async () => {
    const talk = await talkWith(reading('Librarians record each loan', 'Librarians record each loan'));
    await talk.reply({ text: LONG });
    expect(section(talk, 'Left out of the ledger')).toEqual(['because paper cards get lost']);
  });

  test.each([
    ['an invented quote', 'Loans sync to the cloud', 'sync to the cloud'],
    ['an invented requirement', 'Loans sync to the cloud every hour', 'Librarians record each loan'],
    ['an invented negation', 'Librarians never record each loan', 'Librarians record each loan'],
  ])("%s gives way to the user's own words, and says so", async (_name, text, quote) => {
    const talk = await talkWith(reading(text, quote));
    await talk.reply({ text: LONG });
    expect(talk.prompt.notice).toContain('your own words');
    expect(JSON.stringify(talk.prompt.sections)).not.toMatch(/cloud|never/);
    expect(JSON.stringify(talk.prompt.sections)).toContain('Librarians record each loan');
  });
});

describe('conflicts', () => {
  async function after(first: string, second: string) {
    const talk = await talkWith();
    await talk.say(first);
    await talk.say(second);
    return talk;
  }

  test.each([
    ['Exit code 1', 'Exit code 2'],
    ['Port 8080', 'Port 3000'],
    ['A hold expires after 30 minutes', 'Holds expire after 2 hours'],
    ['예약은 30분 후에 만료됩니다', '예약은 60분 후 만료됩니다'],
    ['On invalid input it exits with code 1', 'Actually, use exit code 2 for invalid input'],
    ['The tool must exit with code 1 on failure', 'Errors should exit with code 2'],
    ['A loan lasts 21 days', 'Each loan lasts 14 days'],
    ['Members can reserve books online', 'Do not support reserving books'],
    ['Keep records for seven years', 'Records are kept for two years'],
    ['Fines are paid through Stripe', 'Use PayPal, not Stripe'],
    ['The tool exits with code 1 on bad input', 'The command exits with code 2 on bad input'],
    ['Store the loans in PostgreSQL', 'We keep everything in MongoDB'],
  ])('"%s" against "%s"', async (first, second) => {
    expect((await after(first, second)).prompt.kind).toBe('conflict');
  });

  test.each([
    ['Members reserve books for later', 'Only members may reserve books'],
    ['Exit code 0 on success', 'Exit code 2 on failure'],
    ['30 minutes', '5 minutes'],
    ['A hold expires after 60 minutes', 'A hold expires after 1 hour'],
    ['It supports Node 20', 'It also supports Node 22'],
    ['The first reminder goes out after 3 days', 'The second reminder goes out after 7 days'],
    ['With 2 late books the fine is 20 cents', 'With 3 late books the fine is 30 cents'],
    ['Without a card the kiosk returns 401', 'With a card the kiosk returns 200'],
    ['Guests cannot delete reviews', 'Staff can delete reviews, and guests can read them'],
    ['Loans are kept in Postgres', 'The kiosk caches in SQLite'],
    ['Exit code 0 means success', 'Exit code 2 means bad usage'],
    ['Adult members can borrow 8 books at once', 'Junior members can borrow 3 books at once'],
    ['A PIN has at least 4 digits', 'A PIN has at most 8 digits'],
    ['It handles 1,000 loans a day', 'It handles 1000 loans a day'],
    ['Do not change the API', 'The API returns each loan with its status'],
    ['Never log passwords', 'Members log in with a password'],
    ['Fines are paid through Stripe', 'Also support PayPal'],
    ['Production runs on Postgres', 'Tests use SQLite'],
    ['A loan lasts 21 days', 'Reminders go out after 3 days'],
    ['A member can borrow 5 books', 'A member can borrow 5 books at each branch'],
    ['Members can reserve books online', 'Do not send text messages'],
  ])('"%s" stands beside "%s"', async (first, second) => {
    expect((await after(first, second)).prompt.kind).toBe('question');
  });

  test.each([
    ['A loan lasts 21 days. Fines are paid at the desk. A loan lasts 14 days.', true],
    ['A loan lasts 21 days. A loan of a DVD lasts 7 days.', false],
  ])('within one answer, "%s" is a conflict: %s', async (answer, isConflict) => {
    const talk = await talkWith(flatterer({ read: builtInInterviewer.read }));
    expect((await talk.say(answer)).prompt?.kind === 'conflict').toBe(isConflict);
  });

  test.each([
    ['newer', 'code 2', 'code 1'],
    ['older', 'code 1', 'code 2'],
  ])('only the %s side reaches the seed', async (side, kept, gone) => {
    const talk = await after('Exit code 1', 'Exit code 2');
    expect(talk.view.score?.blockers.join()).toContain('conflict');
    await talk.pick(side);
    await talk.pick('finish');
    await talk.pick('finish');
    expect(talk.seedText()).toContain(kept);
    expect(talk.seedText()).not.toContain(gone);
  });

  test("a model's conflict is raised once, and only between real entries", async () => {
    const conflicts = [
      { older: 'D1', newer: 'D99', reason: 'Invented.' },
      { older: 'D1', newer: 'D2', reason: 'They clash.' },
    ];
    const talk = await talkWith(
      flatterer({ plan: async () => asking(questionFor(1), rated(0.5), { conflicts }) }),
    );
    expect((await talk.pick('a')).prompt?.why).toContain('They clash.');
    expect((await talk.pick('both')).prompt?.kind).toBe('question');
    expect(talk.view.ledger).toHaveLength(2);
  });
});
