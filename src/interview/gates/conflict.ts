import { withDependents } from '../ledger/dependents';
import { type Entry, isProjectRule } from '../ledger/entry';
import type { InterviewEvent } from '../log/events';
import type { GateOf } from './gate';

const said = (side: Entry | undefined) =>
  side?.kind === 'non-goal' ? `Out of scope: ${side.text}` : (side?.text ?? '');

export const conflictedGate: GateOf<'conflicted'> = ({ conflict }, { ledger }) => {
  const [older, newer] = [conflict.older, conflict.newer].map((id) =>
    ledger.find((entry) => entry.id === id),
  );
  const rule = older && isProjectRule(older) ? older.evidence : undefined;
  return {
    prompt: {
      kind: 'conflict',
      ...(newer && { dimension: newer.dimension }),
      text: rule
        ? `Your answer clashes with what the project has decided in ${rule.file}. Which one holds for this change?`
        : 'These two statements seem to contradict each other. Which one holds?',
      why: `${conflict.reason} The other one is ${rule ? 'left out of this seed. That file is not changed' : 'removed'}.`,
      evidence: rule ? [rule] : [],
      choices: [
        { id: 'newer', label: `The new one, “${said(newer)}”` },
        { id: 'older', label: `The ${rule ? "project's" : 'earlier one'}, “${said(older)}”` },
        { id: 'both', label: 'Both: they are about different things', aside: true },
      ],
      acceptsText: false,
    },

    decide({ choice, surface }) {
      const [winner, loser] = choice?.id === 'older' ? [older, newer] : [newer, older];
      const events: InterviewEvent[] = [{ type: 'conflictSettled', conflict, surface }];
      if (choice?.id !== 'both' && winner && loser) {
        // A winner that only looked like a repeat of the loser now counts in its place.
        const takesOver =
          loser.supports && !winner.supports && winner.source === 'user' && winner.kind !== 'assumption';
        events.push({
          type: 'ledgerChanged',
          added: takesOver ? [{ ...winner, supports: true }] : [],
          removed: withDependents(ledger, [loser.id]).filter((id) => id !== winner.id),
        });
      }
      return [...events, { type: 'turnEnded' }];
    },
  };
};
