import type { Dimension } from '../../ambiguity/policy';
import type { Ceiling } from '../../ambiguity/score';
import { isNegative } from '../../language/grounding';
import type { Entry } from '../ledger/entry';
import type { Interview } from '../log/state';
import { countedEntries } from './countedEntries';
import { isCheckable, isDecidedBehaviour } from './isCheckable';

/**
 * The most clarity that none, one, two, and three or more of the user's statements can support.
 * The idea is the goal's first statement, so the goal needs one answer more, like each of the others.
 */
const STEPS: Record<Dimension, readonly number[]> = {
  goal: [0.3, 0.7, 0.85, 1],
  constraint: [0.3, 0.8, 0.9, 1],
  success: [0.3, 0.8, 0.9, 1],
  context: [0.3, 0.8, 0.9, 1],
};

/** Below the floors of both context and success. */
const HALFWAY = 0.5;

export const LIFTS: Record<Dimension, string> = {
  goal: 'Say more about who it is for and what it must do',
  constraint: 'Name a limit that it must keep, or something that is out of scope',
  success: 'Give another result that would show it works',
  context: 'Confirm a fact about the code, or say where the change belongs',
};

const NO_CRITERION = 'No checkable success criterion yet';
const CRITERIA_NAME_NO_WORK =
  'No checkable success criterion names the work yet. Say in the words of the idea what must happen';
const EMPTY_ANSWERS =
  'Most typed answers say nothing about the work. Revise or remove them, or pick a choice';

const statesLimit = ({ dimension, text }: Entry) =>
  dimension !== 'constraint' && (isNegative(text) || /\d/.test(text));

/**
 * What the ledger supports. No rating, however flattering, counts for more.
 * A model or an agent writes a criterion for each decided behaviour, so with them such a decision counts as one.
 */
export function ceilingsOf(state: Interview, { estimate } = { estimate: true }): Record<Dimension, Ceiling> {
  const { counted, onTopic, mostAnswersAreEmpty } = countedEntries(state);
  const ceiling = (dimension: Dimension, count: number, lift = LIFTS[dimension]): Ceiling => ({
    clarity: STEPS[dimension][count] ?? 1,
    lift,
  });
  const within = (dimension: Dimension, entries: Entry[]) =>
    entries.filter((entry) => entry.dimension === dimension).length;
  // "There are no limits" is an answer about limits. It says nothing of the goal or of success.
  const waived = (dimension: Dimension) =>
    Number(state.rounds.some((round) => round.waived && round.dimension === dimension));

  // The first of each kind is what makes the goal or the limits clear, and no answer may open two dimensions.
  const decided = estimate ? [] : onTopic.filter(isDecidedBehaviour);
  const behaviours = ['decision', 'constraint'].flatMap((wanted) =>
    decided.filter(({ kind }) => kind === wanted).slice(1),
  );
  const canBeChecked = (entry: Entry) => !entry.inherited && isCheckable(entry);
  const success = ceiling('success', within('success', counted) + behaviours.length);
  const lack = counted.some(canBeChecked) ? CRITERIA_NAME_NO_WORK : NO_CRITERION;

  const answersAboutCode = estimate
    ? []
    : onTopic.filter(({ round, dimension }) => dimension !== 'context' && state.rounds[round ?? -1]?.cited);
  const context = ceiling(
    'context',
    within('context', counted) + answersAboutCode.length + waived('context'),
  );
  const hasFacts = state.ledger.some(({ kind }) => kind === 'fact');
  return {
    goal: ceiling('goal', within('goal', onTopic), mostAnswersAreEmpty ? EMPTY_ANSWERS : undefined),
    // A limit such as "it runs offline" need not name the work.
    constraint: ceiling(
      'constraint',
      within('constraint', counted) + behaviours.filter(statesLimit).length + waived('constraint'),
    ),
    success:
      behaviours.length > 0 || onTopic.some(canBeChecked)
        ? success
        : { clarity: Math.min(success.clarity, HALFWAY), lift: lack },
    context: hasFacts ? { ...context, clarity: Math.max(context.clarity, HALFWAY) } : context,
  };
}
