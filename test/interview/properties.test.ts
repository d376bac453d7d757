import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../src/text/problem';
import { engineAt, engineFor, Talk } from '../support/interviews';
import {
  asking,
  flatterer,
  IDEA,
  questionFor,
  rated,
  REAL_ANSWERS,
  SHOP,
} from '../support/scriptedInterviewer';

const TEXTS = [
  ...REAL_ANSWERS,
  'idk',
  'yes',
  'both',
  'What do you mean?',
  'n/a',
  'Exit code 1',
  'Exit code 2',
  'It must be fast',
  'No fines, because the board said so',
];

const move = fc.oneof(
  { weight: 12, arbitrary: fc.constant({ does: 'cooperate' }) },
  {
    weight: 4,
    arbitrary: fc.record({
      does: fc.constant('pick'),
      index: fc.nat(7),
      text: fc.option(fc.constantFrom(...TEXTS), { nil: undefined, freq: 2 }),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      does: fc.constant('type'),
      text: fc.oneof(fc.constantFrom(...TEXTS), fc.string({ unit: 'binary' })),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      does: fc.constantFrom('remove-entry', 'revise-entry', 'adopt-entry', 'undo', 'edit-line'),
      index: fc.nat(20),
    }),
  },
);

/** Each call of the model takes the next mood. */
const moods = fc.array(fc.constantFrom('fine', 'fine', 'fine', 'fine', 'fine', 'harsh', 'broken'), {
  minLength: 5,
  maxLength: 30,
});
const world = fc.record({
  brownfield: fc.boolean(),
  moods: fc.option(moods, { nil: undefined, freq: 4 }),
  moves: fc.array(move, { maxLength: 60, size: 'max' }),
});

const CLAIM = {
  concern: 'fact:auth:jwt',
  source: 'code',
  text: 'Login method: JWT',
  evidence: { file: 'src/auth.js', line: 5, quote: 'jwt.verify' },
};

function moody(series: string[]) {
  let calls = 0;
  const isHarsh = () => {
    const mood = series[calls++ % series.length];
    if (mood === 'broken') throw new Error('The server is down.');
    return mood === 'harsh';
  };
  const finding = { severity: 'high' as const, text: 'A gap.', question: questionFor(1, { concern: 'gap' }) };
  return flatterer({
    plan: async ({ state }) =>
      asking(questionFor(state.rounds.length), rated(isHarsh() ? 0.6 : 0.95), { claim: CLAIM }),
    audit: async () => (isHarsh() ? { ready: false, findings: [finding] } : { ready: true, findings: [] }),
  });
}

function make(talk: Talk, { does, index, text }: any) {
  const { kind, choices } = talk.prompt;
  if (does === 'type') return talk.reply({ text });
  if (does === 'pick') return talk.pick(choices.at(index % choices.length)!.id, text);
  if (does === 'edit-line') {
    const { lines = [] } = talk.prompt.spec ?? talk.prompt.reading ?? {};
    const edit = [{ remove: true }, { section: 'non-goal' }, { text: TEXTS[index % TEXTS.length] }][
      index % 3
    ];
    return talk.reply({ edits: [{ id: lines[index % lines.length]?.id ?? 'D0', ...edit }] });
  }
  if (does !== 'cooperate')
    return talk.amend({ type: does, id: talk.view.ledger[index % talk.view.ledger.length]?.id ?? 'D0' });
  const answer = REAL_ANSWERS[(talk.view.rounds.length - 1) % REAL_ANSWERS.length];
  if (choices.some(({ id }) => id === 'dismiss')) return talk.pick('dismiss');
  return kind === 'question' ? talk.reply({ text: answer }) : talk.pick(choices[0].id);
}

/** Plays the moves, and gives each view on the way. */
async function play({ brownfield, moods, moves }: any) {
  const interviewer = moods && moody(moods);
  const talk = await Talk.start(engineFor(brownfield ? SHOP : {}, { model: async () => interviewer }), IDEA);
  const views = [talk.view];
  for (const next of moves) {
    if (!talk.view.prompt) break;
    try {
      views.push(await make(talk, next));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }
  return { talk, views };
}

function eventsOf({ engine, view }: Talk) {
  const lines = readFileSync(join(engine.root, '.ouroboros/interviews', `${view.id}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.slice(1).flatMap((line) => JSON.parse(line).events);
}

test('no sequence of replies writes a seed without passing every gate', async () => {
  let seeds = 0;
  await fc.assert(
    fc.asyncProperty(world, async (drawn) => {
      const { talk, views } = await play(drawn);
      if (talk.engine.seeds().every((path) => path.endsWith('.draft.yaml'))) return;
      seeds += 1;
      const { trace, metadata } = talk.seed();
      expect(views.at(-2)?.prompt?.kind).toBe('restate');
      expect(metadata.ambiguity_score).toBeLessThanOrEqual(0.2);
      for (const { clarity, floor } of trace.score.dimensions) expect(clarity).toBeGreaterThanOrEqual(floor);
      expect(trace.entries.some(({ kind, source }) => kind === 'criterion' && source === 'user')).toBe(true);

      // What was written is what the review showed, and every lane had passed it.
      const shown = views.at(-2)!;
      const approved = [shown.prompt!.spec!.goal, ...shown.prompt!.spec!.lines.map(({ text }) => text)];
      const { goal, constraints, acceptance_criteria } = talk.seed();
      for (const text of [goal, ...constraints, ...acceptance_criteria.map(({ description }) => description)])
        expect(approved).toContain(text.replace(/^(Out of scope|Left to the builder): /, ''));
      expect(shown.audit.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed']);

      // Unless it was undone, the last change to the ledger is followed by a score, an audit, a review and a yes.
      const events = eventsOf(talk).map(({ type }) => type);
      const since = events.slice(events.lastIndexOf('ledgerChanged'));
      const order = ['scored', 'laneReported', 'auditPassed', 'restated', 'approved', 'seedWritten'];
      if (!since.includes('undone'))
        expect([...new Set(since.filter((type) => order.includes(type)))]).toEqual(order);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(seeds).toBeGreaterThanOrEqual(10);
});

/** Chance seldom stops on the last choice. */
const PRESSES_FINISH: any = { brownfield: false, moves: [{ does: 'pick', index: -1 }] };

test('every state has an exit, and a fresh process sees the same state', async () => {
  const stoppedAt = new Set();
  await fc.assert(
    fc.asyncProperty(world, fc.nat(25), async (drawn, length) => {
      const { talk } = await play({ ...drawn, moves: drawn.moves.slice(0, length) });
      expect(engineAt(talk.engine.root).view(talk.view.id)).toEqual(talk.view);
      stoppedAt.add(talk.view.prompt?.kind);
      for (let presses = 0; presses < 2 && talk.view.prompt; presses += 1) {
        expect(talk.prompt.choices.at(-1)?.id).toBe('finish');
        await talk.pick('finish');
      }
      expect(talk.seed().goal).not.toBe('');
    }),
    { seed: 2, numRuns: 120, examples: [[PRESSES_FINISH, 1]] },
  );
  expect([...stoppedAt]).toEqual(
    expect.arrayContaining(['question', 'confirm-fact', 'refine', 'text', 'restate', 'finish', 'failure']),
  );
});
