import { type Dimension, dimensionsOf } from '../../ambiguity/policy';
import type { Question } from '../../interview/ledger/question';
import { overusedTrack } from '../../interview/ledger/routes';
import type { Interview } from '../../interview/log/state';
import { ceilingsOf } from '../../interview/scoring/ceilings';
import { agendaOf } from './agenda';
import { askedAgain, contrastQuestions, furtherQuestion } from './questions/furtherQuestions';
import { openVagueness, vagueQuestion } from './questions/vagueQuestions';
import { rate } from './rate';
import { type Situation, situationOf } from './situation';

const MOST_FOLLOW_UPS = 3;

const CLEAR = 0.8;

/** The questions worth asking, best first. Never empty. */
export function rankConcerns(state: Interview): Question[] {
  const situation = situationOf(state);
  const { answered, leftOpen } = situation;
  const timesOpen = ({ concern }: Question) => leftOpen.get(concern) ?? 0;
  const candidates = [
    ...openVagueness(situation).slice(0, MOST_FOLLOW_UPS).map(vagueQuestion),
    ...agendaOf(situation).flatMap(({ question, closed }) => (closed ? [] : question)),
  ].filter(({ concern }) => concern !== situation.questions.at(-1)?.concern);
  const fresh = candidates.filter((question) => timesOpen(question) === 0);
  const returning = candidates
    .filter((question) => timesOpen(question) > 0)

    .sort((a, b) => timesOpen(a) - timesOpen(b))
    .map(askedAgain);

  const within = (dimension: Dimension, questions: Question[]) =>
    questions.filter((question) => question.dimension === dimension);
  const dimensions = weakestFirst(situation);
  // Whatever has not been asked of an unclear dimension comes before anything that was put off.
  const ranked = new Set([
    ...dimensions.flatMap(({ name, clarity }) => (clarity < CLEAR ? within(name, fresh) : [])),
    ...dimensions.flatMap(({ name }) => {
      const own = within(name, [...fresh, ...returning]);
      return own.length > 0 ? own : furtherQuestion(name, situation);
    }),
  ]);
  const contrasts = contrastQuestions(situation).filter(
    (question) => !answered.has(question.concern) && timesOpen(question) === 0,
  );
  const tired = overusedTrack(state);
  const allowed = [...contrasts, ...ranked].filter(({ track }) => track !== tired);
  return allowed.length > 0 ? allowed : [furtherQuestion(tired === 'scope' ? 'success' : 'goal', situation)];
}

/** The sort is stable, so the goal wins a tie. */
function weakestFirst(situation: Situation): { name: Dimension; clarity: number }[] {
  const [ratings, ceilings] = [rate(situation), ceilingsOf(situation.state)];
  return dimensionsOf(situation.projectType)
    .map((name) => ({ name, clarity: Math.min(ratings[name]?.clarity ?? 0, ceilings[name].clarity) }))
    .sort((a, b) => a.clarity - b.clarity);
}
