import { projectTypeOf } from '../../interview/log/state';
import { underlyingPhase } from '../../interview/scoring/scoring';
import { capitalise, listed } from '../../text/phrases';
import type { Evidence } from '../../workspace/evidence';
import type { Turn } from '../port';
import { describePlace } from './describePlace';
import { termsIn } from './glossary';
import { situationOf } from './Situation';

const MOST_PLACES = 3;
const MOST_TERMS = 3;

/** Rules cannot answer a question, so this shows what may: the glossary, the reason for asking, and the matching code. */
export async function answerQuestion(
  { state, workspace, signal }: Turn,
  asked: string,
): Promise<{ text: string; evidence: Evidence[] }> {
  const phase = underlyingPhase(state.phase);
  const query = `${asked} ${situationOf(state).goal}`;
  const hasCode = projectTypeOf(state) === 'brownfield';
  const places = hasCode ? await workspace.findRelevant(query, { limit: MOST_PLACES, signal }) : [];
  const parts = [
    ...termsIn(asked)
      .slice(0, MOST_TERMS)
      .map(({ term, meaning }) => `${capitalise(term)}: ${meaning}`),
    ...('question' in phase ? [`Why this is asked: ${phase.question.why}`] : []),
    ...(places.length > 0 ? [`The code that matches best is ${listed(places.map(describePlace))}.`] : []),
    'The built-in interviewer cannot answer in its own words. For that, choose a model.',
  ];
  return { text: parts.join('\n'), evidence: places.map(({ file, line, quote }) => ({ file, line, quote })) };
}
