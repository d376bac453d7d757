import { NON_GOAL_PREFIX } from '../../seed/trace';
import type { Prompt } from '../../session/prompt';
import type { Interview } from '../log/state';
import { entryTextOf, SECTIONS, type Spec } from './spec';

/** What a revision adds, changes and removes. It is read from the very lines that will be written. */
export function changesSinceParent(
  { inherited, header }: Interview,
  spec: Spec,
): NonNullable<Prompt['sections']> {
  const before = new Map(inherited.map((entry) => [entry.id, entry]));
  const lines = spec.lines
    .filter(({ section }) => section !== 'field')
    .map((line) => ({
      id: line.id,
      kind: SECTIONS[line.section].kind,
      text: entryTextOf(line),
      binds: SECTIONS[line.section].binds && !line.proposal,
    }));
  const now = new Set(lines.map(({ id }) => id));
  const described = ({ kind, text }: { kind: string; text: string }) =>
    kind === 'non-goal' ? NON_GOAL_PREFIX + text : text;
  const oldGoal = header.parent?.goal ?? spec.goal;
  const changed = lines.flatMap(({ id, text }) => {
    const old = before.get(id);
    return old && old.text !== text ? `${described(old)} → ${text}` : [];
  });
  return [
    { title: 'Added', items: lines.filter(({ id, binds }) => binds && !before.has(id)).map(described) },
    {
      title: 'Changed',
      items: oldGoal === spec.goal ? changed : [`Goal: ${oldGoal} → ${spec.goal}`, ...changed],
    },
    { title: 'Removed', items: inherited.filter(({ id }) => !now.has(id)).map(described) },
  ];
}
