import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folders';
import { Talk } from '../support/interviews';
import {
  flatterer,
  IDEA,
  pastTheScore,
  questionFor,
  REAL_ANSWERS,
  talkWith,
} from '../support/scriptedInterviewer';

const finding = (severity) => ({
  severity,
  text: 'Nothing says what a lost book costs.',
  question: questionFor(1, { concern: 'lost', text: 'What does a lost book cost?' }),
});
const auditing = (lane, report) =>
  flatterer({ audit: async (_turn, asked) => (asked === lane ? report : { ready: true, findings: [] }) });

describe('the audit', () => {
  test.each([
    ['closer', { ready: false, findings: [] }, 'question'],
    ['closer', { ready: false, findings: [finding('low')] }, 'question'],
    ['contrarian', { ready: true, findings: [finding('high')] }, 'question'],
    ['gap-hunter', { ready: true, findings: [finding('high')] }, 'question'],
    ['gap-hunter', { ready: false, findings: [finding('medium')] }, 'restate'],
  ])('%s reporting %j leads to a %s', async (lane, report, kind) => {
    expect((await pastTheScore(auditing(lane, report))).prompt.kind).toBe(kind);
  });

  test('says why it blocks, runs again after an answer, and ends when the risk is accepted', async () => {
    const talk = await pastTheScore(auditing('contrarian', { ready: true, findings: [finding('high')] }));
    expect(talk.prompt.notice).toContain('lost book costs');
    await talk.say('The member pays the cover price');
    // Habit must not accept a risk.
    expect(talk.prompt.choices.filter(({ aside }) => !aside).map(({ id }) => id)).toEqual(['a', 'b']);
    await talk.pick('dismiss');
    await talk.pick('accept');
    expect(talk.seed().trace.accepted_risks).toEqual(['Nothing says what a lost book costs.']);
  });

  test('a lane that failed has not passed', async () => {
    const audit = async (_turn, lane) => {
      if (lane === 'gap-hunter') throw new Error('The server is down.');
      return { ready: true, findings: [] };
    };
    const talk = await pastTheScore(flatterer({ audit }));
    expect((await talk.pick('retry')).prompt).toMatchObject({ kind: 'failure', text: 'The server is down.' });
  });

  test("a caller's finding withdraws the restatement", async () => {
    const talk = await pastTheScore();
    await talk.amend(
      { type: 'audit', reports: { closer: { ready: true, findings: [finding('high')] } } },
      'mcp',
    );
    expect(talk.prompt.text).toBe('What does a lost book cost?');
  });
});

describe('Restate', () => {
  test('a correction always passes Refine and the audit, and the third gets a targeted question', async () => {
    let audits = 0;
    const talk = await pastTheScore(
      flatterer({ audit: async () => ((audits += 1), { ready: true, findings: [] }) }),
    );
    for (const [choice, text] of [
      ['missing-scope', 'Fines'],
      ['adjust-wording', 'Lend books'],
    ]) {
      await talk.pick(choice);
      expect((await talk.reply({ text })).prompt?.kind).toBe('refine');
      expect((await talk.pick('accept')).prompt?.kind).toBe('restate');
    }
    expect(audits).toBe(9);
    expect((await talk.pick('missing-scope')).prompt?.kind).toBe('question');
    expect(talk.engine.seeds()).toEqual([]);
  });

  test('a typed yes neither writes the seed nor becomes scope', async () => {
    const talk = await pastTheScore();
    const { ledger } = talk.view;
    expect(await talk.reply({ text: 'Yes' })).toMatchObject({
      ledger,
      seed: null,
      prompt: { kind: 'restate', notice: expect.stringContaining('Yes, generate seed') },
    });
  });

  test('only an explicit yes writes the seed, and it advances once', async () => {
    const talk = await pastTheScore();
    expect((await talk.reply({ text: 'Generate the seed' })).seed).toBeNull();
    await talk.pick('accept');
    const yes = { promptId: talk.prompt.id, choice: 'accept' };
    await talk.reply(yes, 'mcp');
    await expect(talk.engine.reply(talk.view.id, yes, 'cli')).rejects.toMatchObject({ code: 'stale-prompt' });
    expect(talk.engine.seeds()).toEqual(['.ouroboros/seeds/track-library-loans.yaml']);
    expect(talk.view.prompt).toBeNull();
    expect(talk.seed().trace.approved_by).toBe('agent');
  });
});

describe('the seed', () => {
  test("links each requirement to the user's words", async () => {
    const talk = await pastTheScore();
    await talk.pick('accept');
    const { constraints, acceptance_criteria, trace, metadata } = talk.seed();
    const stated = [...constraints, ...acceptance_criteria.map(({ description }) => description)];
    expect(stated.toSorted()).toEqual(
      talk.view.rounds
        .slice(1)
        .map(({ answer }) => answer)
        .toSorted(),
    );
    for (const text of stated) {
      const { round, quote } = trace.entries.find((entry) => entry.text === text);
      expect(trace.rounds.find(({ number }) => number === round).answer).toContain(quote);
    }
    expect(metadata).toMatchObject({
      ambiguity_score: talk.view.score?.ambiguity,
      degraded: false,
      interview_id: talk.view.id,
    });
  });

  test.each([
    'a | b: c # d',
    '"quoted" and \'single\'',
    'first line\n  second: line',
    'no',
    '1.10',
    '도서 📚 \u001b[31m',
  ])('keeps %j unchanged', async (text) => {
    const talk = await pastTheScore();
    await talk.pick('missing-scope', 'Fines');
    await talk.pick('add-constraint', text);
    await talk.goOnUntil();
    expect(talk.seed().constraints).toContain(text);
  });

  test('of a reopened interview is the child of its first', async () => {
    const talk = await pastTheScore();
    await talk.pick('accept');
    const first = talk.seed().metadata.seed_id;
    await talk.amend({ type: 'revise-round', round: 2, text: 'It must run on a tablet' });
    await talk.goOnUntil();
    expect(talk.seed().metadata.parent_seed_id).toBe(first);
  });

  test('never overwrites a file', async () => {
    const talk = await pastTheScore();
    const { seed: first } = await talk.pick('accept');
    writeFileSync(join(talk.engine.root, first!), 'edited by hand');
    const again = await Talk.start(talk.engine, IDEA);
    for (const answer of REAL_ANSWERS) if (!again.view.score?.ready) await again.say(answer);
    expect((await again.pick('accept')).seed).toBe('.ouroboros/seeds/track-library-loans-2.yaml');
    expect(readFileSync(join(talk.engine.root, first!), 'utf8')).toBe('edited by hand');
  });

  test('with no folder open it asks where to go, and a cancelled dialog loses nothing', async () => {
    const places = [undefined, join(folderWith(), 'mine.yaml')];
    const talk = await pastTheScore(flatterer(), { chooseSeedPath: async () => places.shift() });
    expect((await talk.pick('accept')).prompt?.choices.map(({ id }) => id)).toEqual(['retry', 'finish']);
    expect((await talk.pick('retry')).seed).toMatch(/mine\.yaml$/);
    expect(talk.seed().goal).toBe(IDEA);
  });
});

test('Finish lists the blockers and offers a draft with the true score, after which the interview can go on', async () => {
  const talk = await talkWith();
  await talk.say(REAL_ANSWERS[0]);
  const { score, prompt } = talk.view;
  expect((await talk.pick('finish')).prompt?.sections?.[0].items).toEqual(
    expect.arrayContaining([expect.stringContaining('Name a limit'), 'No checkable success criterion yet']),
  );
  expect((await talk.pick('continue')).prompt?.text).toBe(prompt?.text);
  await talk.pick('finish');
  expect((await talk.pick('finish')).seed).toBe('.ouroboros/seeds/track-library-loans.draft.yaml');
  expect(talk.seed().metadata).toMatchObject({
    ambiguity_score: score?.ambiguity,
    degraded: true,
    generation_mode: 'draft',
    unresolved_slots: score?.blockers,
  });
  expect((await talk.amend({ type: 'reopen' })).prompt?.text).toBe(prompt?.text);
});
