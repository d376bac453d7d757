import { hasSubstance } from '../../language/substance';
import type { LineEdit, Surface } from '../../session/reply';
import { oneLine, typedText } from '../../text/phrases';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import { type Entry, entryId, entryNumber, homeOf } from '../ledger/entry';
import { isFactConcern } from '../ledger/routes';
import type { InterviewEvent, Round } from '../log/events';
import type { Interview } from '../log/state';
import { writtenText } from '../spec/shownSpec';
import { entryTextOf, Section, SECTIONS, type Spec, type SpecLine, stampOf } from '../spec/spec';
import { replan } from './ledgerEdits';

/**
 * The user's edits at the review, as one correction. A line that they changed rests on their own words from now on,
 * and an entry that no line rests on any more is withdrawn. Then the score and the audit run again.
 */
export function correctSpec(
  state: Interview,
  spec: Spec,
  edits: LineEdit[],
  surface: Surface,
): InterviewEvent[] {
  const editOf = (id: string) =>
    edits.filter((edit) => edit.id === id).reduce((all, one) => ({ ...all, ...one }), { id });
  const added: Entry[] = [];
  const ownEntry = (line: Pick<SpecLine, 'section' | 'text'>): Entry => {
    const { kind } = SECTIONS[line.section];
    const entry: Entry = {
      id: entryId(kind, lastNumberIn(state, spec) + added.length + 1),
      kind,
      text: entryTextOf(line),
      quote: line.text,
      ...homeOf(kind, { dimension: 'goal', track: 'scope' }),
      concern: PROTOCOL_CONCERNS.edits,
      source: 'user',
      round: state.rounds.length,
      supports: SECTIONS[line.section].binds && line.section !== 'builder' && hasSubstance(line.text),
      ...(line.section === 'builder' && { delegated: true }),
    };
    added.push(entry);
    return entry;
  };

  const lines = spec.lines.flatMap((line): SpecLine[] => {
    const { remove, keep, guards = line.guards, ...edit } = editOf(line.id);
    if (remove) return [];
    const text = typedText(edit.text) ?? line.text;
    const section = Section.safeParse(edit.section).data ?? line.section;
    if ([line.text, writtenText(line)].includes(text) && section === line.section)
      return [{ ...line, guards, proposal: line.proposal && !keep }];
    const changed = { ...line, text, section, guards, proposal: false };
    // A field's description or a place's note is no statement of its own.
    if (section === 'field' || section === 'place') return [changed];
    return [{ ...changed, field: undefined, restsOn: [ownEntry(changed).id] }];
  });

  const title = oneLine(typedText(editOf('title').text) ?? spec.title);
  const goal = typedText(editOf('goal').text) ?? spec.goal;
  const goalEntry = goal === spec.goal ? undefined : ownEntry({ section: 'requirement', text: goal });
  const goalRestsOn = goalEntry ? [goalEntry.id] : spec.goalRestsOn;

  const stillUsed = new Set(
    lines.filter(({ section }) => section !== 'field').flatMap(({ restsOn }) => restsOn),
  );
  const wereUsed = new Set([
    ...spec.lines.flatMap(({ restsOn }) => restsOn),
    ...(goalEntry ? spec.goalRestsOn.filter((id) => isOnlyInGoal(state, id)) : []),
  ]);
  const removed = state.ledger.filter(({ id }) => wereUsed.has(id) && !stillUsed.has(id));
  const isGone = (id: string) => removed.some((entry) => entry.id === id);
  const corrected: Spec = {
    ...spec,
    title,
    goal,
    goalRestsOn,
    goalIsOwn: spec.goalIsOwn === true || goalEntry !== undefined,
    lines: lines.map((line) => ({ ...line, restsOn: line.restsOn.filter((id) => !isGone(id)) })),
    seen: [...spec.seen, ...added.map(stampOf)],
  };
  const round: Round = {
    number: state.rounds.length,
    concern: PROTOCOL_CONCERNS.edits,
    track: 'scope',
    question: 'What did you change at the review?',
    answer: added.map(({ quote }) => quote).join('\n') || 'Kept, marked or removed lines',
    outcome: 'answered',
    source: 'user',
    surface,
    reasons: [],
  };
  return replan(state, [
    { type: 'specWritten', spec: corrected },
    { type: 'ledgerChanged', added, removed: removed.map(({ id }) => id) },
    ...removed.flatMap(({ concern }) =>
      isFactConcern(concern) ? [{ type: 'factDisputed', concern } as const] : [],
    ),
    { type: 'roundClosed', round },
  ]);
}

/** The user's earlier wording of the goal, which a newer one replaces. */
function isOnlyInGoal({ ledger }: Interview, id: string): boolean {
  const concerns: (string | undefined)[] = [PROTOCOL_CONCERNS.wording, PROTOCOL_CONCERNS.edits];
  return ledger.some((entry) => entry.id === id && concerns.includes(entry.concern));
}

/** A log of version 1 has not counted the lines of its review. */
function lastNumberIn(state: Interview, { lines }: Spec): number {
  return lines.reduce((last, { id }) => Math.max(last, entryNumber(id)), state.lastEntryNumber);
}
