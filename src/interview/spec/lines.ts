import { BUILDER_PREFIX } from '../../seed/trace';
import { type Entry, entryId, entryNumber, isAutoConfirmed, isProjectRule } from '../ledger/entry';
import type { Interview } from '../log/state';
import { type Section, SECTIONS, type SpecLine } from './spec';

export type UnnumberedLine = Omit<SpecLine, 'id'>;

export function sectionOf(entry: Entry): Section {
  if (entry.delegated) return 'builder';
  if (entry.kind === 'decision' || entry.kind === 'constraint') return 'requirement';
  if (entry.kind !== 'fact') return entry.kind;
  if (entry.place && entry.evidence) return 'place';
  if (isProjectRule(entry) && !entry.inherited) return 'requirement';
  return entry.stack || isAutoConfirmed(entry) ? 'stack' : 'context';
}

/** A picked place, such as "The Order type in src/orders.js", as a step of the plan. */
function changeAt(place: string, file: string): string {
  const part = place.replace(` in ${file}`, '').replace(/^The /, 'the ');
  return `Change ${part === file ? 'this file' : part}.`;
}

/** An entry's words, less what its section and its citation already say. */
function textIn(section: Section, { text, quote, picked, evidence }: Entry): string {
  if (section === 'builder') return text.slice(BUILDER_PREFIX.length);
  return section === 'place' && picked && evidence ? changeAt(quote, evidence.file) : text;
}

/** An entry word for word, and the fields that it names. */
export function ownLines(entry: Entry): UnnumberedLine[] {
  const { id, evidence, fields = [], tests, check } = entry;
  const section = sectionOf(entry);
  const line: UnnumberedLine = {
    section,
    text: textIn(section, entry),
    restsOn: [id],
    ...(evidence && { evidence }),
    ...(entry.kind === 'fact' && section === 'requirement' && { proposal: true }),
    ...(tests?.guards && { guards: true }),
    ...(section === 'criterion' && check?.by === 'person' && { byPerson: true }),
  };
  return [
    line,
    ...fields.map(({ description, ...field }): UnnumberedLine => ({
      section: 'field',
      text: description || field.name,
      restsOn: [id],
      field,
    })),
  ];
}

/** The kept lines and the new ones. A line takes the id of the first entry that it restates, if no other has. */
export function withIds(state: Interview, kept: SpecLine[], lines: UnnumberedLine[]): SpecLine[] {
  const entries = new Map([...state.inherited, ...state.ledger].map((entry) => [entry.id, entry]));
  const taken = new Set(kept.map(({ id }) => id));
  const keyOf = ({ section, text, field, evidence }: UnnumberedLine) =>
    `${section} ${field?.name ?? text} ${section === 'place' ? (evidence?.file ?? '') : ''}`;
  const written = new Map(kept.map((line) => [keyOf(line), { ...line }]));
  let last = kept.reduce((most, { id }) => Math.max(most, entryNumber(id)), state.lastEntryNumber);
  for (const line of lines) {
    const twin = written.get(keyOf(line));
    if (twin) {
      twin.restsOn = [...new Set([...twin.restsOn, ...line.restsOn])];
      continue;
    }
    const restates = (id: string) => {
      const entry = entries.get(id);
      return entry !== undefined && !taken.has(id) && sectionOf(entry) === line.section;
    };
    const id = line.restsOn.find(restates) ?? entryId(SECTIONS[line.section].kind, (last += 1));
    taken.add(id);
    written.set(keyOf(line), { ...line, id });
  }
  return [...written.values()];
}
