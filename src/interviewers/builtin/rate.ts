import { dimensionsOf, type Dimension } from '../../ambiguity/policy';
import type { Rating, Ratings } from '../../ambiguity/score';
import { counted, listed } from '../../text/phrases';
import { agendaOf } from './agenda';
import { openVagueness } from './questions/vagueQuestions';
import { RULES_CONCERN } from './questions/workspaceQuestions';
import { isFromIdea, type Situation } from './situation';

/** Short of its points, a dimension stays under every floor. With them it passes, and each further one adds a little. */
const CLARITY = { nothing: 0.2, scanned: 0.45, span: 0.55, covered: 0.85, further: 0.05 };

export function rate(situation: Situation): Ratings {
  return Object.fromEntries(
    dimensionsOf(situation.projectType).map((name) => [name, rateDimension(name, situation)]),
  );
}

function rateDimension(dimension: Dimension, situation: Situation): Rating {
  const [have, need] = [pointsOf(dimension, situation), pointsNeeded(situation)[dimension]];
  const open = agendaOf(situation)
    .filter(({ question, closed }) => !closed && question.dimension === dimension)
    .map(({ question }) => question.topic.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()));

  if (have >= need) {
    const settled =
      need === 0 && have === 0 ? 'The earlier seed covers this.' : `${counted(have, 'point')} settled.`;
    return {
      clarity: Math.min(1, CLARITY.covered + CLARITY.further * (have - need)),
      justification:
        open.length > 0 ? `${settled} You could still add: ${listed(open.slice(0, 2))}.` : settled,
    };
  }
  const base = dimension === 'context' && situation.facts.length > 0 ? CLARITY.scanned : CLARITY.nothing;
  const next =
    open.length > 0
      ? `Still open: ${listed(open.slice(0, need - have))}.`
      : 'Add a specific statement of your own.';
  return {
    clarity: base + (CLARITY.span * have) / need,
    justification: `${have} of ${counted(need, 'point')} settled. ${next}`,
  };
}

function pointsNeeded(situation: Situation): Record<Dimension, number> {
  const { mode, sets, settled } = situation;
  if (mode === 'brief') return { goal: 1, constraint: 2, success: 2, context: 1 };
  if (mode === 'revision') {
    const lacks = (dimension: Dimension) =>
      Number(!settled.some((entry) => entry.inherited && entry.dimension === dimension));
    return { goal: 1, constraint: sets.lead ? 1 : lacks('constraint'), success: 1, context: 0 };
  }
  const groundwork = Number(agendaOf(situation).some(({ slot }) => slot === 'groundwork'));
  if (sets.lead?.kind === 'repair') return { goal: 3, constraint: 2 + groundwork, success: 3, context: 1 };
  return {
    goal: sets.lead && sets.parts.length === 0 ? 3 : 4,
    constraint: 3 + groundwork,
    success: 4,
    context: 1,
  };
}

/** One point for each statement that counts. A list of non-goals or of adopted rules is one point. */
function pointsOf(dimension: Dimension, situation: Situation): number {
  const { settled, mode, leftOpen } = situation;
  // A vague answer earns its point with its follow-up, which keeps its dimension the next to be asked about.
  const vague = new Set(
    openVagueness(situation)
      .filter(({ entry, concern }) => !isFromIdea(entry) && !leftOpen.has(concern))
      .map(({ entry }) => entry),
  );
  const ideaItself = settled.find((entry) => isFromIdea(entry) && entry.dimension === 'goal');
  const points = settled
    .filter(
      (entry) =>
        entry.dimension === dimension && !entry.inherited && entry !== ideaItself && !vague.has(entry),
    )
    .filter(({ source }) => source === 'user' || mode !== 'idea')
    .map(({ id, kind, concern, round }) =>
      mode === 'idea' && (kind === 'non-goal' || concern === RULES_CONCERN) ? round : id,
    );
  return new Set(points).size;
}
