import { entryId, type EntryKind, entryNumber } from '../../interview/ledger/entry';
import { entryFinder } from '../../seed/items';
import { isNonGoal } from '../../seed/nonGoals';
import type { Seed } from '../../seed/schema';
import { BUILDER_PREFIX, type Trace, TRACE_FORMAT, type TraceEntry, type TraceRound } from '../../seed/trace';
import { traceOf } from '../../seed/traceOf';
import { originsOf } from '../../verify/origins';
import { actionOf, wordingOf } from '../changes/change';
import type { DecidedChange, GenerationRecord } from './record';

type List = 'fact' | 'constraint' | 'criterion';

/** A line that a generation wrote into one of the seed's lists. */
export interface WrittenLine {
  list: List;
  text: string;
  /** The line that it rewords, whose id it keeps. */
  replaces?: string | undefined;
  tag?: string | undefined;
  change: DecidedChange;
}

/**
 * The trace of a parent's child. The child's own lists decide what there is, so a line that was deleted by
 * hand leaves no entry, and one that was added by hand gets an entry that says so.
 */
export function nextTrace(
  parent: Seed,
  child: Seed,
  record: GenerationRecord,
  written: readonly WrittenLine[],
  settledQuestions: ReadonlySet<string>,
): Trace {
  const old = traceOf(parent);
  const oldEntries = old?.entries ?? [];
  const entryOf = parentEntries(parent);
  const writtenLines = new Map(written.map((line) => [`${line.list} ${line.text}`, line]));
  const rounds = [...(old?.rounds ?? [])];
  let lastNumber = oldEntries.reduce((last, { id }) => Math.max(last, entryNumber(id)), 0);

  const entryFor = (list: List, text: string): TraceEntry => {
    const line = writtenLines.get(`${list} ${text}`);
    const before = entryOf(list, line?.replaces ?? text);
    if (before && !line) return before;
    const kind = kindOf(list, text);
    const id = before?.id ?? entryId(kind, (lastNumber += 1));
    if (!line) return { id, kind, text, source: 'file' };
    const { source } = line.change;
    const round = source === 'user' ? roundFor(line.change, record, rounds) : undefined;
    if (round) rounds.push(round);
    const { fields, check, guards, tag = line.tag } = before ?? {};
    // Verify asks for another look at tests that were written for other words.
    const testedAs = list === 'criterion' ? (before?.['tested_as'] ?? line.replaces) : undefined;
    return {
      id,
      kind,
      text,
      source,
      ...(round && { round: round.number }),
      ...(fields && { fields }),
      ...(check && { check }),
      ...(tag && { tag }),
      ...(guards && { guards }),
      ...(testedAs !== undefined && { tested_as: testedAs }),
    };
  };

  const { existing_dependencies, existing_patterns } = child.brownfield_context;
  const fieldNames = new Set(child.ontology_schema.fields.map(({ name }) => name));
  const entries = new Set([
    ...[...existing_dependencies, ...existing_patterns].map((text) => entryFor('fact', text)),
    ...child.constraints.map((text) => entryFor('constraint', text)),
    ...child.acceptance_criteria.map(({ description }) => entryFor('criterion', description)),
    ...oldEntries.filter(
      ({ kind, text }) => kind === 'assumption' || (kind === 'open-question' && !settledQuestions.has(text)),
    ),
  ]);

  // An answer whose entries are all gone must not reach whoever builds from the seed.
  const roundsOf = (list: Iterable<TraceEntry>) => new Set(Array.from(list, ({ round }) => round));
  const [before, now] = [roundsOf(oldEntries), roundsOf(entries)];
  return {
    ...old,
    format: TRACE_FORMAT,
    entries: [...entries]
      .sort((a, b) => entryNumber(a.id) - entryNumber(b.id))
      .map((entry) =>
        entry.fields ? { ...entry, fields: entry.fields.filter((name) => fieldNames.has(name)) } : entry,
      ),
    rounds: rounds.filter(({ number }) => number === 0 || now.has(number) || !before.has(number)),
    accepted_risks: old?.accepted_risks ?? [],
    generation: record,
  };
}

/** Finds a line's entry. A criterion that was reworded by hand keeps its own, with its tag. */
function parentEntries(parent: Seed): (list: List, text: string) => TraceEntry | undefined {
  const entryOf = entryFinder(parent);
  const reworded = new Map(
    originsOf(parent).flatMap(({ entry, formerly }, index) => {
      const text = parent.acceptance_criteria[index]?.description;
      if (!entry || text === undefined || formerly === undefined) return [];
      return [[text, { ...entry, text, source: 'file', tested_as: formerly }] as const];
    }),
  );
  return (list, text) => entryOf(list, text) ?? (list === 'criterion' ? reworded.get(text) : undefined);
}

function kindOf(list: List, text: string): EntryKind {
  if (list !== 'constraint') return list;
  if (text.startsWith(BUILDER_PREFIX)) return 'decision';
  return isNonGoal(text) ? 'non-goal' : 'constraint';
}

/** The user's words behind a change: their answer where it rests on one, or else their verdict. */
function roundFor(
  change: DecidedChange,
  { questions }: GenerationRecord,
  rounds: readonly TraceRound[],
): TraceRound {
  const number = rounds.reduce((last, round) => Math.max(last, round.number), 0) + 1;
  const { edit, basis, verdict, via } = change;
  const asked = questions.find(({ id }) => id === change.question);
  const exchange =
    basis === 'answer' && verdict === 'accepted' && asked?.answer
      ? { question: asked.text, answer: asked.answer }
      : {
          question: `${actionOf(edit)}? ${change.reason}`,
          answer: verdict === 'edited' ? wordingOf(edit) : `Accepted: ${wordingOf(edit)}`,
        };
  return { number, ...exchange, ...(via && { via }) };
}
