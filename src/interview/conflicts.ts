import { contradiction } from './contradiction';
import { isRequirement } from './ledger';
import type { Conflict } from './question';
import type { Interview } from './state';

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

/** The first plain contradiction between the last round and what stood before it. Models find subtler ones. */
export function findConflict(state: Interview): Conflict | undefined {
  const last = state.rounds.at(-1)?.number;
  const binding = state.ledger.filter((entry) => isRequirement(entry) || entry.kind === 'assumption');
  const earlier = binding.filter(({ round }) => round !== last);
  for (const newer of binding.filter(({ round }) => round === last).slice(0, MOST_COMPARED)) {
    for (const older of earlier) {
      const reason = contradiction(older, newer);
      const conflict = reason && { older: older.id, newer: newer.id, reason };
      if (conflict && isOpenConflict(state, conflict)) return conflict;
    }
  }
  return undefined;
}
