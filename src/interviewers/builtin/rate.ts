import { type Dimension, dimensionsOf } from '../../ambiguity/policy';
import type { Rating, Ratings } from '../../ambiguity/score';
import { isFactConcern } from '../../interview/ledger/routes';
import { counted } from '../../text/phrases';
import { agendaOf, OWED_SLOTS } from './agenda';
import type { Slot } from './catalogue/concern';
import { actions } from './catalogue/sets/actions';
import { isRunningLong } from './coverage';
import { INTENT_CONCERN } from './questions/intentQuestion';
import { openVagueness } from './questions/vagueQuestions';
import { isCorrection, isFromIdea, originOf, type Situation } from './situation';

/** Short of its points, a dimension stays under every floor. With them it passes, and each further one adds a little. Counting proves no certainty. */
const CLARITY = { nothing: 0.2, scanned: 0.45, span: 0.55, covered: 0.85, further: 0.05, most: 0.95 };

const SUCCESS_SLOTS: Slot[] = ['acceptance', 'failure', 'edge', 'check'];
/** From this many answers on, the interview settles for less. */
const USUAL_LENGTH = 12;

export function rate(situation: Situation): Ratings {
  return Object.fromEntries(
    dimensionsOf(situation.projectType).map((name) => [name, rateDimension(name, situation)]),
  );
}

function rateDimension(dimension: Dimension, situation: Situation): Rating {
  const need = Math.min(
    pointsNeeded(situation)[dimension],
    situation.answered.size > USUAL_LENGTH ? 3 : Infinity,
  );
  const have = pointsOf(dimension, need, situation);
  const open = agendaOf(situation)
    .filter(({ question, closed }) => !closed && question.dimension === dimension)
    .map(({ question }) => question.topic.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()));

  // With every question settled, one more point would take a question that has nothing to ask.
  const isExhausted = open.length === 0 && have >= Math.max(2, need - 1);
  if (have >= need || isExhausted) {
    const settled =
      need === 0 && have === 0 ? 'The earlier seed covers this.' : `${counted(have, 'point')} settled.`;
    const isUndecided = situation.state.ledger.some(
      (entry) => entry.kind === 'open-question' && entry.dimension === dimension,
    );
    const most = isUndecided ? CLARITY.covered : CLARITY.most;
    return {
      clarity: Math.min(most, CLARITY.covered + CLARITY.further * Math.max(0, have - need)),
      justification:
        open.length > 0 ? `${settled} You could still add: ${open.slice(0, 2).join('; ')}.` : settled,
    };
  }
  const base = dimension === 'context' && situation.facts.length > 0 ? CLARITY.scanned : CLARITY.nothing;
  const next =
    open.length > 0
      ? `Still open: ${open.slice(0, need - have).join('; ')}.`
      : 'Add a specific statement of your own.';
  return {
    clarity: base + (CLARITY.span * have) / need,
    justification: `${have} of ${counted(need, 'point')} settled. ${next}`,
  };
}

function pointsNeeded(situation: Situation): Record<Dimension, number> {
  const { mode, sets, settled, projectType } = situation;
  if (mode === 'brief') return { goal: 1, constraint: 2, success: 2, context: 1 };
  if (mode === 'revision') {
    const lacks = (dimension: Dimension) =>
      Number(!settled.some((entry) => entry.inherited && entry.dimension === dimension));
    return { goal: 1, constraint: sets.lead ? 1 : lacks('constraint'), success: 1, context: 0 };
  }
  const slots = new Set(agendaOf(situation).map(({ slot }) => slot));
  const groundwork = Number(slots.has('groundwork'));
  const success = SUCCESS_SLOTS.filter((slot) => slots.has(slot)).length;
  if (isRunningLong(situation)) return { goal: 3, constraint: 2, success: 3, context: 1 };
  if (sets.lead?.kind === 'repair') return { goal: 3, constraint: 2 + groundwork, success, context: 1 };
  // A new project also has to be given a form.
  const isWide = sets.parts.length > 0 || (projectType === 'greenfield' && sets.lead?.kind !== 'vehicle');
  // Each fact to confirm costs a question too, and in existing code the third constraint is the least telling.
  const facts = situation.questions.filter(({ concern }) => isFactConcern(concern)).length;
  const isLean =
    projectType === 'brownfield' && (facts + groundwork > 1 || !sets.lead || sets.lead === actions);
  return {
    goal: isWide ? 4 : 3,
    constraint: isLean ? 2 + groundwork : isWide ? 3 : 3 + groundwork,
    success,
    context: 1,
  };
}

/** One point for each statement that counts, and for each leading concern that was settled in passing. */
function pointsOf(dimension: Dimension, need: number, situation: Situation): number {
  const { settled, mode, leftOpen, answered } = situation;
  // A vague answer earns its point with its follow-up, which keeps its dimension the next to be asked about.
  const vague = new Set(
    openVagueness(situation)
      .filter(({ entry, concern }) => !isFromIdea(entry) && !leftOpen.has(concern) && !isCorrection(entry))
      .map(({ entry }) => entry),
  );
  const ideaItself = settled.find(
    (entry) => isFromIdea(entry) && (entry.dimension === 'goal' || mode === 'revision'),
  );
  const statements = settled
    .filter(
      (entry) =>
        entry.dimension === dimension && !entry.inherited && entry !== ideaItself && !vague.has(entry),
    )
    .filter(({ source, concern }) => (source === 'user' || mode !== 'idea') && concern !== INTENT_CONCERN)
    .map((entry) => (mode === 'idea' && entry.kind === 'non-goal' ? entry.round : originOf(entry)));
  const stated = new Set(statements).size;
  if (mode !== 'idea') return stated;

  const items = agendaOf(situation).filter(({ question }) => question.dimension === dimension);
  // The credit waits for a first answer, so that every interview opens with the goal.
  const credited = stated > 0 ? items.slice(0, need).filter(({ inPassing }) => inPassing).length : 0;
  const points = stated + Math.min(credited, Math.max(0, need - 2));
  const owed = items.filter(
    ({ slot, closed, question }) => OWED_SLOTS.includes(slot) && !closed && !leftOpen.has(question.concern),
  );
  return owed.length > 0 && answered.size < USUAL_LENGTH ? Math.min(points, need - 1) : points;
}
