import { type Dimension, dimensionsOf } from '../../ambiguity/policy';
import type { Rating, Ratings } from '../../ambiguity/score';
import { projectTypeOf } from '../../interview/log/state';
import { counted, listed } from '../../text/phrases';
import { unaskedQuestions } from './openDecisions';
import type { Situation } from './Situation';

/**
 * A checklist can tell that its questions were answered, and not how well. So a finished dimension gets
 * what the default threshold asks for and little more, and an unfinished one stays below every floor.
 */
const CLARITY = { nothing: 0.2, nearlyFinished: 0.58, finished: 0.8, eachFurtherAnswer: 0.02, most: 0.95 };

export function rate(situation: Situation): Ratings {
  const unasked = unaskedQuestions(situation);
  return Object.fromEntries(
    dimensionsOf(projectTypeOf(situation.state)).map((dimension) => {
      const titles = unasked
        .filter(({ question }) => question.dimension === dimension)
        .map(({ title }) => title);
      return [dimension, ratingOf(answersAbout(dimension, situation), titles)];
    }),
  );
}

function ratingOf(answers: number, unasked: string[]): Rating {
  const { nothing, nearlyFinished, finished, eachFurtherAnswer, most } = CLARITY;
  const rounded = (clarity: number) => Math.round(clarity * 100) / 100;
  if (unasked.length > 0) {
    const clarity = nothing + ((nearlyFinished - nothing) * answers) / (answers + unasked.length);
    return { clarity: rounded(clarity), justification: `Still to decide: ${listed(unasked)}.` };
  }
  if (answers === 0) return { clarity: nothing, justification: 'No answer says anything about this yet.' };
  return {
    clarity: rounded(Math.min(most, finished + eachFurtherAnswer * (answers - 1))),
    justification: `${counted(answers, 'answer')}, and the checklist has no question left on this.`,
  };
}

/** Each answer counts once, however long it is. Each statement of a brief counts, but for the request itself. */
function answersAbout(dimension: Dimension, { state, hasInherited }: Situation): number {
  const entries = state.ledger.filter(
    (entry) => entry.supports && !entry.inherited && entry.dimension === dimension,
  );
  const inBrief = entries.filter(({ round }) => round === 0).length;
  const rounds = new Set(entries.map(({ round }) => round).filter((round) => round !== 0));
  if (dimension === 'goal') return rounds.size + Math.max(0, inBrief - 1);
  if (dimension === 'success') return rounds.size + inBrief;
  // "There are no limits" answers a question about limits. The goal and success need the user's own words.
  const isWaived = state.rounds.some((round) => round.waived && round.dimension === dimension);
  return Math.max(rounds.size + inBrief, Number(isWaived || hasInherited(dimension)));
}
