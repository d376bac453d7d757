import { isRequirement } from '../../interview/ledger/entry';
import type { Conflict } from '../../interview/ledger/question';
import { isNegative } from '../../language/grounding';
import { shareWithin, topicWords } from '../../language/words';
import { ENTRY_REACH, type Situation } from './situation';

const MOST_COMPARED = 50;

/** Non-goals that the last answer, or a revision's new need, asks for after all. */
export function revivedNonGoals({ state, settled, typed }: Situation): Conflict[] {
  const last = state.rounds.length - 1;
  const wishes = typed
    .filter((entry) => entry.round === last && isRequirement(entry) && entry.kind !== 'non-goal')
    .slice(0, MOST_COMPARED)
    .filter(({ text, fields }) => !fields?.length && !isNegative(text.slice(0, ENTRY_REACH)))
    .map(({ id, text }) => ({ id, words: topicWords(text.slice(0, ENTRY_REACH)) }));
  if (wishes.length === 0) return [];
  return settled
    .filter(({ kind, round }) => kind === 'non-goal' && round !== last)
    .flatMap(({ id, text }) => {
      const excluded = topicWords(text.slice(0, ENTRY_REACH));
      const wish = wishes.find(({ words }) => shareWithin(excluded, words) === 1);
      return wish ? [{ older: id, newer: wish.id, reason: 'One rules out what the other asks for.' }] : [];
    });
}
