import { ADVICE_LANES, type LaneAdvice, type Note, REVIEW_LANES } from '../../interview/ledger/advice';
import type { Question } from '../../interview/ledger/question';
import { capitalise, shorten } from '../../text/phrases';
import type { Turn } from '../port';
import { openVagueness } from './questions/vagueQuestions';
import { describePlace } from './questions/workspaceQuestions';
import { situationOf } from './situation';

const MOST_NOTES = 3;

type Lane = LaneAdvice['lane'];

/** A lane is either a way to find notes, or the reason why rules cannot run it. */
const LANES: Record<Lane, string | ((turn: Turn, question: Question) => Note[] | Promise<Note[]>)> = {
  code: relatedCode,
  contrarian: weakSpots,
  simplifier: easiestAnswer,
  web: 'The built-in interviewer does not use the network.',
  researcher: 'The built-in interviewer does not use the network.',
  data: 'The built-in interviewer takes no measurements.',
  architecture: 'Judging the effects on the architecture needs a model.',
  architect: 'Judging the effects on the architecture needs a model.',
};

export function advise(turn: Turn, question: Question, kind: 'advice' | 'review'): Promise<LaneAdvice[]> {
  const lanes: readonly Lane[] = kind === 'advice' ? ADVICE_LANES : REVIEW_LANES;
  return Promise.all(
    lanes.map(async (lane): Promise<LaneAdvice> => {
      const run = LANES[lane];
      if (typeof run === 'string') return { lane, status: 'not-run', reason: run, notes: [] };
      const notes = (await run(turn, question)).slice(0, MOST_NOTES);
      return { lane, status: notes.length > 0 ? 'ran' : 'found-nothing', notes };
    }),
  );
}

async function relatedCode({ state, workspace, signal }: Turn, question: Question): Promise<Note[]> {
  const { subject, projectType } = situationOf(state);
  if (projectType === 'greenfield') return [];
  const places = await workspace.findRelevant(`${subject.headline} ${question.topic}`, {
    limit: MOST_NOTES,
    signal,
  });
  return places.map((place) => ({
    text: `Related: ${describePlace(place)}.`,
    evidence: { file: place.file, line: place.line, quote: place.quote },
  }));
}

function weakSpots({ state }: Turn): Note[] {
  const vague = openVagueness(situationOf(state)).map(({ entry, term }) => ({
    text: `"${capitalise(term)}" in ${entry.id} has no measure, so any result could be said to meet it.`,
  }));
  const assumed = state.ledger
    .filter(({ kind }) => kind === 'assumption')
    .map(({ id, text }) => ({
      text: `${id} is only assumed: "${shorten(text, 120)}". What changes if it is wrong?`,
    }));
  return [...vague, ...assumed];
}

/** Only a safe default is offered as a draft, because a draft may be taken as an assumption unread. */
function easiestAnswer(_: Turn, { options }: Question): Note[] {
  const safe = options.find(({ recommended }) => recommended);
  if (safe) return [{ text: safe.label, draft: true }];
  return options[0] ? [{ text: `If nothing speaks against it, start from this: ${options[0].label}` }] : [];
}
