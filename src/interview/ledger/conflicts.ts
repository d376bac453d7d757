import { contradiction } from '../../language/contradiction';
import type { Interview } from '../log/state';
import { type Entry, isProjectRule, isRequirement } from './entry';
import type { Conflict } from './question';

/** Whether a conflict is between two standing entries, and the user has not ruled on it yet. */
export function isOpenConflict(state: Interview, { older, newer }: Conflict): boolean {
  const stands = (id: string) =>
    state.ledger.some((entry) => entry.id === id && entry.kind !== 'open-question');
  const settled = state.settledConflicts.some((other) =>
    [other.older, other.newer].every((id) => id === older || id === newer),
  );
  return older !== newer && stands(older) && stands(newer) && !settled;
}

/** Keeps one huge answer against another from taking minutes. */
const MOST_COMPARED = 200;

/** The first plain contradiction between an entry of the latest answers and any before it. Models find subtler ones. */
export function findConflict(state: Interview): Conflict | undefined {
  // An agent may send several answers at once.
  const since = Math.min(state.plannedAtRound ?? Infinity, state.rounds.length - 1);
  const isLatest = ({ round }: Entry) => round !== undefined && round >= since;
  const binding = state.ledger.filter(
    (entry) =>
      (isRequirement(entry) && !entry.delegated) || entry.kind === 'assumption' || isProjectRule(entry),
  );
  const earlier = binding.filter((entry) => !isLatest(entry));
  const latest = binding.filter(isLatest).slice(0, MOST_COMPARED);
  for (const [at, newer] of latest.entries()) {
    // The statements of one choice agree, and so do those cut from the same words.
    const beside = latest.slice(0, at).filter(({ quote }) => quote !== newer.quote);
    for (const older of [...earlier, ...beside]) {
      const reason = contradiction(older, newer);
      const conflict = reason && { older: older.id, newer: newer.id, reason };
      if (conflict && isOpenConflict(state, conflict)) return conflict;
    }
  }
  return undefined;
}
