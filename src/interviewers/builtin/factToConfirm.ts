import type { Claim } from '../../interview/ledger/question';
import { claimFor, usableFacts } from '../../interview/ledger/routes';
import type { Situation } from './Situation';

/** The fact that an agreed set depends on, such as the login method for payments, unless it is known already. */
export function factToConfirm({ state, sets, size, isAnswered }: Situation): Claim | undefined {
  if (size === 'small') return undefined;
  const known = [...state.ledger, ...state.rounds].map(({ concern }) => concern ?? '').concat(state.disputed);
  const fact = sets
    // The set opens with a question of its own.
    .filter(({ id, items }) => items.some((item) => isAnswered(`${id}.${item.id}`)))
    .flatMap(({ turnsOn }) => turnsOn ?? [])
    .filter((kind) => !known.some((concern) => concern.startsWith(`fact:${kind}:`)))
    .flatMap((kind) => usableFacts(state).filter((candidate) => candidate.kind === kind))[0];
  return fact && claimFor(fact);
}
