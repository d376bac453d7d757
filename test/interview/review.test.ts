import { describe, expect, test, vi } from 'vitest';
import type { Talk } from '../support/interviews';
import {
  flatterer,
  pastTheScore,
  questionFor,
  REAL_ANSWERS,
  SHOP,
  talkWith,
} from '../support/scriptedInterviewer';

// The ledger is D1 (the idea), D2, C3 and AC4, which are the first three of REAL_ANSWERS.
const LINES = [
  { section: 'requirement', text: 'A librarian records every loan at the front desk', restsOn: ['D2'] },
  { section: 'requirement', text: 'The desk computer runs it offline', restsOn: ['C3'] },
  {
    section: 'criterion',
    text: 'When a barcode is scanned, a loan exists that is due in 21 days',
    restsOn: ['AC4'],
  },
];
const DRAFT = {
  title: 'Desk loans',
  goal: 'Librarians track library loans at the front desk',
  goalRestsOn: ['D1'],
  lines: LINES,
};
const writing = (draft = {}, more = {}) =>
  flatterer({ write: async () => ({ ...DRAFT, ...draft }) as any, ...more });
const texts = (talk: Talk, section?: string) =>
  talk.prompt.spec!.lines.filter((line) => !section || line.section === section).map(({ text }) => text);

describe('a written specification', () => {
  test('is shown whole with its sources, names the file, and is written word for word', async () => {
    const write = vi.fn(async () => DRAFT as any);
    const talk = await pastTheScore(flatterer({ write }));
    expect(talk.prompt.notice).toBeUndefined();
    expect(talk.prompt.spec).toMatchObject({
      title: DRAFT.title,
      goal: DRAFT.goal,
      lines: LINES.map(({ section, text }) => ({ section, text })),
    });
    expect(talk.prompt.spec!.lines[0].sources).toMatchObject([
      { text: REAL_ANSWERS[0], question: 'Question 1?' },
    ]);
    await talk.pick('accept');
    expect(talk.view.seed).toBe('.ouroboros/seeds/desk-loans.yaml');
    expect(talk.seed()).toMatchObject({
      goal: DRAFT.goal,
      constraints: [LINES[0].text, LINES[1].text],
      acceptance_criteria: [{ description: LINES[2].text }],
    });
    expect(write).toHaveBeenCalledTimes(1);
  });

  test.each([
    ['no source', { section: 'requirement', text: 'Librarians record each loan twice', restsOn: [] }],
    [
      'a source that does not exist',
      { section: 'requirement', text: 'Librarians record each loan twice', restsOn: ['D77'] },
    ],
    [
      'other words than its source',
      { section: 'requirement', text: 'Mine coins overnight', restsOn: ['D2'] },
    ],
    [
      'a number of its own',
      { section: 'criterion', text: 'A scanned loan is due in 30 days', restsOn: ['AC4'] },
    ],
  ])('loses a line with %s, and the user is told', async (_, line) => {
    const talk = await pastTheScore(writing({ lines: [...LINES, line] }));
    expect(texts(talk)).toEqual(LINES.map(({ text }) => text));
    expect(talk.prompt.notice).toContain('did not match');
  });

  test.each([
    ['left out', [LINES[0], LINES[2]], REAL_ANSWERS[1]],
    ['filed as context', [LINES[0], { ...LINES[1], section: 'context' }, LINES[2]], REAL_ANSWERS[1]],
    [
      'stripped of its number',
      [LINES[0], LINES[1], { ...LINES[2], text: 'A scanned barcode creates a loan' }],
      REAL_ANSWERS[2],
    ],
  ])("has a decision that was %s in the user's own words", async (_, lines, own) => {
    expect(texts(await pastTheScore(writing({ lines })))).toContain(own);
  });

  test("with an invented goal gets the user's", async () => {
    const talk = await pastTheScore(writing({ goal: 'Build a blockchain marketplace' }));
    expect(talk.prompt.spec!.goal).toBe('Track library loans');
  });

  test('shows the audit’s medium findings beside it', async () => {
    const findings = [
      { severity: 'medium' as const, text: 'Nothing says what a lost book costs.', question: questionFor(1) },
    ];
    const talk = await pastTheScore(writing({}, { audit: async () => ({ ready: true, findings }) }));
    expect(talk.prompt.sections).toContainEqual({
      title: 'The audit also noticed',
      items: [findings[0].text],
    });
  });
});

describe('a line that comes from the code', () => {
  const TEXT = 'The desk must check the login token too';
  const study = async ({ learn }) => {
    await learn([
      {
        kind: 'trap',
        text: 'Each route must check the login token itself',
        evidence: { file: 'src/auth.js', line: 5, quote: 'jwt.verify' },
      },
    ]);
    return { decisions: [] };
  };
  async function atProposal() {
    const write = async () =>
      ({ ...DRAFT, lines: [{ section: 'requirement', text: TEXT, restsOn: ['K1'] }] }) as any;
    const talk = await talkWith(flatterer({ study, write }), SHOP);
    for (const answer of REAL_ANSWERS.slice(0, 3)) await talk.say(answer);
    await talk.amend({
      type: 'ask',
      question: questionFor(1, { concern: 'where', records: 'fact', dimension: 'context' }),
    });
    await talk.say('Loans belong beside the order routes');
    return { talk, line: talk.prompt.spec!.lines.find(({ text }) => text === TEXT)! };
  }

  test('is a proposal, which stays context unless the user keeps it', async () => {
    const { talk, line } = await atProposal();
    await talk.pick('accept');
    expect(talk.seed().constraints).not.toContain(TEXT);
    expect(talk.seed().brownfield_context.existing_patterns).toContain(line.proposal!.asContext);
    expect(talk.seed().repo_facts).toMatchObject([
      { answer: TEXT, evidence: ['src/auth.js:5-5: jwt.verify'] },
    ]);
  });

  test('binds once it is kept', async () => {
    const { talk, line } = await atProposal();
    await talk.reply({ choice: 'accept', edits: [{ id: line.id, keep: true }] });
    expect(talk.seed().constraints).toContain(TEXT);
  });

  test('goes when its finding is called wrong', async () => {
    const { talk } = await atProposal();
    await talk.amend({ type: 'remove-entry', id: 'K1' });
    expect(texts(talk)).not.toContain(TEXT);
  });
});

describe('edits at the review', () => {
  test('are one correction: it is audited again, and untouched lines return as they were', async () => {
    const [audit, write] = [vi.fn(flatterer().audit), vi.fn(async () => DRAFT as any)];
    const talk = await pastTheScore(flatterer({ audit, write }));
    await talk.reply({
      edits: [
        { id: 'title', text: 'Kiosk loans' },
        { id: 'D2', text: 'Members record each loan at the kiosk' },
        { id: 'AC4', guards: true },
      ],
    });
    expect([audit.mock.calls.length, write.mock.calls.length]).toEqual([6, 1]);
    expect(texts(talk)).toEqual(['Members record each loan at the kiosk', LINES[1].text, LINES[2].text]);
    await talk.pick('accept');
    expect(talk.view.seed).toBe('.ouroboros/seeds/kiosk-loans.yaml');
    expect(talk.seedText()).not.toMatch(/records? (each|every) loan at the front desk/);
    expect(talk.seed().trace.entries.find(({ kind }) => kind === 'criterion')).toMatchObject({
      guards: true,
      tag: expect.any(String),
    });
  });

  test('can move a line, and reword the goal', async () => {
    const talk = await pastTheScore(writing());
    await talk.reply({
      edits: [
        { id: 'C3', section: 'non-goal' },
        { id: 'goal', text: 'Lend library books without paper cards' },
      ],
    });
    await talk.pick('accept');
    expect(talk.seed()).toMatchObject({
      goal: 'Lend library books without paper cards',
      constraints: [LINES[0].text, `Out of scope: ${LINES[1].text}`],
    });
  });

  test('must pass the score again', async () => {
    const talk = await pastTheScore(writing());
    expect(await talk.reply({ edits: [{ id: 'C3', remove: true }] })).toMatchObject({
      score: { ready: false },
      prompt: { kind: 'question' },
    });
    expect((await talk.amend({ type: 'undo' })).prompt?.spec?.lines).toHaveLength(3);
  });

  test('cannot ride on a yes', async () => {
    const talk = await pastTheScore(writing());
    await expect(
      talk.reply({ choice: 'accept', edits: [{ id: 'D2', text: 'Anything' }] }),
    ).rejects.toMatchObject({ code: 'bad-edit' });
  });

  test('missing scope has only its own lines written', async () => {
    const write = vi.fn(
      async (_, { toWrite, kept }) =>
        ({
          ...DRAFT,
          lines:
            kept.length > 0
              ? [{ section: 'requirement', text: 'A late loan costs a fine', restsOn: [toWrite[0].id] }]
              : LINES,
        }) as any,
    );
    const talk = await pastTheScore(flatterer({ write }));
    await talk.pick('missing-scope', 'Fines for late loans');
    await talk.pick('accept');
    expect(texts(talk)).toEqual([LINES[0].text, LINES[1].text, 'A late loan costs a fine', LINES[2].text]);
  });

  test('Finish there does not call a passing score not ready', async () => {
    const talk = await pastTheScore();
    const { prompt, next } = await talk.pick('finish');
    expect(prompt!.text + next).not.toMatch(/not ready/i);
  });
});
