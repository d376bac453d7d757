import { dimensionsOf, type Dimension } from '../../ambiguity/policy';
import { ceilingsOf } from '../../interview/ceilings';
import type { Question } from '../../interview/question';
import { overusedTrack } from '../../interview/routes';
import type { Interview } from '../../interview/state';
import { agendaOf } from './agenda';
import { askedAgain, contrastQuestions, furtherQuestion } from './questions/furtherQuestions';
import { openVagueness, vagueQuestion } from './questions/vagueQuestions';
import { rate } from './rate';
import { situationOf, type Situation } from './situation';

const MOST_FOLLOW_UPS = 3;
const MOST_RETURNS = 2;

/** The questions worth asking, best first. Never empty. */
export function rankConcerns(state: Interview): Question[] {
  const situation = situationOf(state);
  const { answered, leftOpen } = situation;
  const timesOpen = ({ concern }: Question) => leftOpen.get(concern) ?? 0;
  const candidates = [
    ...openVagueness(situation).slice(0, MOST_FOLLOW_UPS).map(vagueQuestion),
    ...agendaOf(situation).flatMap(({ question, closed }) => (closed ? [] : question)),
  ];
  const fresh = candidates.filter((question) => timesOpen(question) === 0);
  const returning = candidates
    .filter((question) => timesOpen(question) > 0 && timesOpen(question) <= MOST_RETURNS)
    .filter(({ concern }) => concern !== situation.questions.at(-1)?.concern)
    .sort((a, b) => timesOpen(a) - timesOpen(b))
    .map(askedAgain);

  const ranked = weakestFirst(situation).flatMap((dimension) => {
    const own = [...fresh, ...returning].filter((question) => question.dimension === dimension);
    return own.length > 0 ? own : [furtherQuestion(dimension, situation)];
  });
  const contrasts = contrastQuestions(situation).filter(
    (question) => !answered.has(question.concern) && timesOpen(question) === 0,
  );
  const tired = overusedTrack(state);
  const allowed = [...contrasts, ...ranked].filter(({ track }) => track !== tired);
  return allowed.length > 0 ? allowed : [furtherQuestion(tired === 'scope' ? 'success' : 'goal', situation)];
}

/** The sort is stable, so the goal wins a tie. */
function weakestFirst(situation: Situation): Dimension[] {
  const [ratings, ceilings] = [rate(situation), ceilingsOf(situation.state)];
  const clarity = (dimension: Dimension) =>
    Math.min(ratings[dimension]?.clarity ?? 0, ceilings[dimension].clarity);
  return dimensionsOf(situation.projectType).sort((a, b) => clarity(a) - clarity(b));
}
