import { ADVICE_LANES, type LaneAdvice, type Note, REVIEW_LANES } from '../../interview/ledger/advice';
import type { Question } from '../../interview/ledger/question';
import { projectTypeOf } from '../../interview/log/state';
import { shorten } from '../../text/phrases';
import type { Turn } from '../port';
import { vagueWordQuestions } from './checklist/followUps';
import { describePlace } from './describePlace';
import { situationOf } from './Situation';

const MOST_NOTES = 3;

type Lane = LaneAdvice['lane'];

/** A lane is either a way to find notes, or the reason why rules cannot run it. */
const LANES: Record<Lane, string | ((turn: Turn, question: Question) => Note[] | Promise<Note[]>)> = {
  code: relatedCode,
  contrarian: vagueOrAssumed,
  simplifier: safeDefault,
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
  if (projectTypeOf(state) === 'greenfield') return [];
  const places = await workspace.findRelevant(`${situationOf(state).goal} ${question.topic}`, {
    limit: MOST_NOTES,
    signal,
  });
  return places.map((place) => ({
    text: `Related: ${describePlace(place)}.`,
    evidence: { file: place.file, line: place.line, quote: place.quote },
  }));
}

function vagueOrAssumed({ state }: Turn): Note[] {
  const situation = situationOf(state);
  const vague = vagueWordQuestions(situation)
    .filter(({ question }) => !situation.isAnswered(question.concern))
    .map(({ title }) => ({ text: `Nothing says ${title}, so any result could be said to meet it.` }));
  const assumed = state.ledger
    .filter(({ kind }) => kind === 'assumption')
    .map(({ id, text }) => ({
      text: `${id} is only assumed: "${shorten(text, 120)}". What changes if it is wrong?`,
    }));
  return [...vague, ...assumed];
}

/** Only a safe default is offered as a draft, because a draft may be taken as an assumption unread. */
function safeDefault(_: Turn, { options }: Question): Note[] {
  const safe = options.find(({ recommended }) => recommended);
  return safe ? [{ text: safe.label, draft: true }] : [];
}
