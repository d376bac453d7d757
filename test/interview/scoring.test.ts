import { expect, test } from 'vitest';
import {
  asking,
  flatterer,
  pastTheScore,
  questionFor,
  rated,
  REAL_ANSWERS,
  talkWith,
} from '../support/scriptedInterviewer';

const VARIED_SHRUGS = [
  'idk',
  'no idea',
  'You decide',
  'whatever works',
  'Sounds good',
  'yes',
  'It should just work well',
];

test.each([
  ['shrugs and filler', (talk, round) => talk.say(VARIED_SHRUGS[round % VARIED_SHRUGS.length])],
  ['waivers', (talk, round) => talk.pick(round % 2 ? 'skip' : 'delegate')],
  ['deferrals', (talk) => talk.pick('later')],
  ['assumptions', async (talk) => (await talk.pick('unknown')) && talk.pick('accept')],
  ['one answer repeated', (talk) => talk.say(REAL_ANSWERS[2])],
  ['one answer in Korean repeated', (talk) => talk.say('바코드를 스캔하면 대출 기록이 생성됩니다')],
  [
    'words with no bearing on the idea',
    (talk, round) =>
      talk.say(['mango', 'violin', 'glacier'].map((word) => word + 'bcdfghjklmnpqrt'[round] + 'a').join(' ')),
  ],
  ['one choice repeated', (talk) => talk.pick('a')],
])('a model that rates everything 0.95 cannot pass %s', async (_name, answer) => {
  const talk = await talkWith();
  for (let round = 0; round < 15; round += 1) {
    await answer(talk, round);
    expect(talk.view.score?.ready).toBe(false);
  }
  expect(talk.view.score?.stalled).toBe(true);
  expect(talk.prompt.notice).toContain('has not improved');
});

test('real answers pass, and the score names its author', async () => {
  const { view } = await pastTheScore();
  expect(view.score).toMatchObject({ ready: true, blockers: [], author: 'flatterer', estimate: false });
  expect(view.prompt?.kind).toBe('restate');
});

test('no gate needs English words', async () => {
  const talk = await talkWith();
  const answers = [
    '사서가 창구에서 대출을 기록합니다',
    '인터넷 연결이 끊겨도 동작해야 합니다',
    '바코드를 스캔하면 대출 기록이 생성됩니다',
    '会員は端末から貸出を延長できる',
    'Данные хранятся семь лет',
    '逾期报告列出所有过期的图书',
  ];
  for (const answer of answers) if (!talk.view.score?.ready) await talk.say(answer);
  expect(talk.prompt.kind).toBe('restate');
});

test('success stays below its floor without a checkable criterion, and says what would lift it', async () => {
  const talk = await talkWith();
  const vague = {
    0: 'Librarians and members',
    3: 'A kiosk for loans',
    4: 'The same desk computers',
    2: 'The catalogue search is fast and user-friendly',
    5: 'The overdue report looks nice and is easy to read',
  };
  for (const [round, answer] of REAL_ANSWERS.entries()) await talk.say(vague[round] ?? answer);
  expect(talk.view.score?.dimensions.find(({ name }) => name === 'success')).toMatchObject({
    rating: 0.95,
    lift: 'No checkable success criterion yet',
  });
  expect(talk.view.score?.ready).toBe(false);
});

test.each([[rated(2)], [rated(NaN)], [{ goal: rated(1).goal }]])(
  'a bad rating is a failure, never a pass (%#)',
  async (ratings) => {
    const talk = await talkWith(flatterer({ plan: async () => asking(questionFor(1), ratings) }));
    expect(talk.prompt.kind).toBe('failure');
    expect(talk.view.score).toBeNull();
  },
);

test('an unchanged ledger keeps its score, however the rating wanders', async () => {
  const plan = async ({ state }) => asking(questionFor(state.rounds.length), rated(state.rounds.length / 20));
  const talk = await talkWith(flatterer({ plan }));
  const before = talk.view.score?.ambiguity;
  expect((await talk.pick('later')).score?.ambiguity).toBe(before);
  expect((await talk.say(REAL_ANSWERS[1])).score?.ambiguity).toBeLessThan(before!);
});

test('the score follows when an earlier answer is revised or removed', async () => {
  const talk = await pastTheScore();
  const { id } = talk.view.ledger.find(({ kind }) => kind === 'criterion')!;
  await talk.amend({
    type: 'revise-round',
    round: 3,
    text: 'Scanning a barcode creates a loan that is due in 28 days',
  });
  await talk.pick('accept');
  expect(talk.view.ledger.find((entry) => entry.id === id)?.text).toContain('28 days');
  expect(talk.prompt.kind).toBe('restate');

  for (const entry of talk.view.ledger)
    if (entry.kind === 'criterion' || entry.round === 1)
      await talk.amend({ type: 'remove-entry', id: entry.id });
  expect(talk.view.score?.ready).toBe(false);
  expect(talk.prompt.kind).toBe('question');
});

test('the ledger cannot be revised under an answer that awaits Refine', async () => {
  const talk = await talkWith();
  await talk.reply({ text: `${REAL_ANSWERS[0]}, because cards get lost` });
  expect(talk.view.revisable).toBe(false);
  await expect(talk.amend({ type: 'remove-entry', id: 'D1' })).rejects.toMatchObject({ code: 'not-now' });
});

test('a model that never runs out of weighty decisions cannot hold the seed back for ever', async () => {
  const plan = async ({ state }) => {
    const question = questionFor(state.rounds.length);
    const decisions = [{ id: question.concern, title: 'one more thing', weighty: true, question }];
    return { ratings: rated(0.95), size: 'small', decisions };
  };
  const talk = await talkWith(flatterer({ plan }));
  for (const answer of REAL_ANSWERS) await talk.say(answer);
  await talk.goOnUntil('restate');
  expect(talk.view.rounds).toHaveLength(1 + 8);
  expect(JSON.stringify(talk.prompt)).toMatch(/one more thing/i);
});

test('the gate stays shut while a weighty decision is open, whatever the ratings', async () => {
  const plan = async ({ state }) => {
    const question = questionFor(state.rounds.length);
    return {
      ratings: rated(1),
      decisions: [
        {
          id: question.concern,
          title: 'who pays for a lost book',
          weighty: state.rounds.length < 6,
          question,
        },
      ],
    };
  };
  const talk = await talkWith(flatterer({ plan }));
  for (const answer of REAL_ANSWERS.slice(0, 4)) await talk.say(answer);
  expect(talk.view.score).toMatchObject({
    ready: false,
    blockers: ['Still to decide: who pays for a lost book'],
  });
  expect(talk.view.score!.ambiguity).toBeLessThan(0.2);
  expect((await talk.pick('finish')).prompt?.sections).toEqual([
    { title: 'Still to decide', items: ['Who pays for a lost book'] },
  ]);
  await talk.pick('continue');
  await talk.say(REAL_ANSWERS[4]);
  expect(talk.prompt.kind).toBe('restate');
});

test('stock picks add no clarity', async () => {
  const plan = async ({ state }) =>
    asking(
      questionFor(state.rounds.length, {
        stock: true,
        options: [{ label: REAL_ANSWERS[(state.rounds.length - 1) % 6] }],
      }),
    );
  const talk = await talkWith(flatterer({ plan }));
  const before = talk.view.score?.ambiguity;
  for (let round = 0; round < 6; round++) await talk.pick('a');
  expect(talk.view.score?.ambiguity).toBe(before);
});
