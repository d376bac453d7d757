import type { Conflict } from '../ledger/question';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import type { Gate } from './gate';

function sidesOf({ ledger }: Interview, conflict: Conflict) {
  const [older, newer] = [conflict.older, conflict.newer].map((id) =>
    ledger.find((entry) => entry.id === id),
  );
  return { older, newer };
}

export const conflictedGate: Gate<'conflicted'> = {
  prompt({ conflict }, state) {
    const { older, newer } = sidesOf(state, conflict);
    const said = (side: typeof older) =>
      side?.kind === 'non-goal' ? `Out of scope: ${side.text}` : (side?.text ?? '');
    return {
      kind: 'conflict',
      ...(newer && { dimension: newer.dimension }),
      text: 'These two statements seem to contradict each other. Which one holds?',
      why: `${conflict.reason} The other one is removed.`,
      choices: [
        { id: 'newer', label: `The new one, “${said(newer)}”` },
        { id: 'older', label: `The earlier one, “${said(older)}”` },
        { id: 'both', label: 'Both: they are about different things', aside: true },
      ],
      acceptsText: false,
    };
  },

  decide({ conflict }, state, { choice, surface }) {
    const { older, newer } = sidesOf(state, conflict);
    const [winner, loser] = choice?.id === 'older' ? [older, newer] : [newer, older];
    const events: InterviewEvent[] = [{ type: 'conflictSettled', conflict, surface }];
    if (choice?.id !== 'both' && winner && loser) {
      // A winner that only looked like a repeat of the loser now counts in its place.
      const takesOver =
        loser.supports && !winner.supports && winner.source === 'user' && winner.kind !== 'assumption';
      events.push({
        type: 'ledgerChanged',
        added: takesOver ? [{ ...winner, supports: true }] : [],
        removed: [loser.id],
      });
    }
    return [...events, { type: 'turnEnded' }];
  },
};
