import type { Prompt } from '../../session/prompt';
import { type Entry, isRequirement } from '../ledger/entry';
import type { Interview } from '../log/state';

/** What a revision adds, changes and removes, shown before anything is written. */
export function changesSinceParent(state: Interview, goal: string): NonNullable<Prompt['sections']> {
  const before = new Map(state.inherited.map((entry) => [entry.id, entry]));
  const now = new Set(state.ledger.map(({ id }) => id));
  const line = ({ id, kind, text }: Entry) => `${id} (${kind}): ${text}`;
  const oldGoal = state.header.parent?.goal ?? goal;
  const changed = state.ledger.flatMap((entry) => {
    const old = before.get(entry.id);
    return old && old.text !== entry.text ? `${line(old)} → ${entry.text}` : [];
  });
  return [
    {
      title: 'Added',
      items: state.ledger.filter((entry) => isRequirement(entry) && !before.has(entry.id)).map(line),
    },
    { title: 'Changed', items: oldGoal === goal ? changed : [`Goal: ${oldGoal} → ${goal}`, ...changed] },
    { title: 'Removed', items: state.inherited.filter(({ id }) => !now.has(id)).map(line) },
  ];
}
