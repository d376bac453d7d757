import type { Dimension } from '../ambiguity/policy';
import type { Ceiling } from '../ambiguity/score';
import { remembered } from '../text/remembered';
import { shareWithin } from '../text/words';
import type { Entry } from './ledger';
import type { Interview } from './state';
import { gistOf, isCheckable } from './substance';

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

const wordsOf = remembered((entry: Entry) => gistOf(entry.text));

/** A criterion that shares no word with its question or with anything else said cannot be about this work. */
function isAboutTheWork(state: Interview, criterion: Entry): boolean {
  // Outside English, word endings hide what is shared.
  if (criterion.check || /[^\P{L}a-z]/iu.test(criterion.quote)) return true;
  const own = gistOf(criterion.quote);
  const isShared = (other: ReadonlySet<string>) => shareWithin(own, other) > 0;
  const asked = gistOf(state.rounds[criterion.round ?? 0]?.question ?? '');
  return isShared(asked) || state.ledger.some((entry) => entry !== criterion && isShared(wordsOf(entry)));
}

/** What the ledger supports. No rating, however flattering, counts for more. */
export function ceilingsOf(state: Interview): Record<Dimension, Ceiling> {
  const ceiling = (dimension: Dimension): Ceiling => {
    const count = state.ledger.filter((entry) => entry.supports && entry.dimension === dimension).length;
    return { clarity: STEPS[dimension][count] ?? 1, lift: LIFTS[dimension] };
  };
  const success = ceiling('success');
  const context = ceiling('context');
  const checkable = state.ledger.some(
    (entry) => !entry.inherited && isCheckable(entry) && isAboutTheWork(state, entry),
  );
  const hasFacts = state.ledger.some(({ kind }) => kind === 'fact');
  return {
    goal: ceiling('goal'),
    constraint: ceiling('constraint'),
    success: checkable
      ? success
      : { clarity: Math.min(success.clarity, HALFWAY), lift: 'No checkable success criterion yet' },
    context: hasFacts ? { ...context, clarity: Math.max(context.clarity, HALFWAY) } : context,
  };
}
