import type { Dimension } from '../../ambiguity/policy';
import type { Ceiling } from '../../ambiguity/score';
import type { Entry } from '../ledger/entry';
import type { Interview } from '../log/state';
import { evidenceIn } from './countedEntries';
import { isCheckable } from './isCheckable';

/** The most clarity that none, one, two, and three or more of the user's statements can support. */
const STEPS: Record<Dimension, readonly number[]> = {
  goal: [0.3, 0.7, 0.85, 1],
  constraint: [0.3, 0.7, 0.85, 1],
  success: [0.3, 0.7, 0.85, 1],
  context: [0.3, 0.8, 0.85, 1],
};

/** Below the floors of both context and success. */
const HALFWAY = 0.5;

const LIFTS: Record<Dimension, string> = {
  goal: 'Say more about who it is for and what it must do',
  constraint: 'Name a limit that it must keep, or something that is out of scope',
  success: 'Give another result that would show it works',
  context: 'Confirm a fact about the code, or say where the change belongs',
};

const UNTIED =
  'No checkable success criterion names the work yet. Say in the words of the idea what must happen';
const DROWNED = 'Most typed answers say nothing about the work. Revise or remove them, or pick a choice';

/** What the ledger supports. No rating, however flattering, counts for more. */
export function ceilingsOf(state: Interview): Record<Dimension, Ceiling> {
  const { earnest, onTopic, drowned } = evidenceIn(state);
  const ceiling = (dimension: Dimension, entries: Entry[], lift = LIFTS[dimension]): Ceiling => {
    const count = entries.filter((entry) => entry.dimension === dimension).length;
    return { clarity: STEPS[dimension][count] ?? 1, lift };
  };
  const success = ceiling('success', earnest);
  const context = ceiling('context', earnest);
  const canBeChecked = (entry: Entry) => !entry.inherited && isCheckable(entry);
  const lack = earnest.some(canBeChecked) ? UNTIED : 'No checkable success criterion yet';
  const hasFacts = state.ledger.some(({ kind }) => kind === 'fact');
  return {
    goal: ceiling('goal', onTopic, drowned ? DROWNED : undefined),
    // A limit such as "it runs offline" need not name the work.
    constraint: ceiling('constraint', earnest),
    success: onTopic.some(canBeChecked)
      ? success
      : { clarity: Math.min(success.clarity, HALFWAY), lift: lack },
    context: hasFacts ? { ...context, clarity: Math.max(context.clarity, HALFWAY) } : context,
  };
}
