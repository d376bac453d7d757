import { type Entry, entryId, type EntryKind, entryNumber } from '../../interview/ledger/entry';
import { inheritedEntries } from '../../interview/spec/inherit';
import { isNonGoal } from '../../seed/nonGoals';
import type { Seed } from '../../seed/schema';
import {
  NON_GOAL_PREFIX,
  type Trace,
  TRACE_FORMAT,
  type TraceEntry,
  type TraceRound,
} from '../../seed/trace';
import { traceOf } from '../../seed/traceOf';
import { actionOf, type Edit, wordingOf } from '../changes/change';
import { DEFERRED_RULE } from '../changes/wonder';
import type { DecidedChange, GenerationRecord } from './record';

/** The parent's trace, with an entry for each criterion or constraint that was `made`. A reworded one keeps its id. */
export function nextTrace(
  parent: Seed,
  record: GenerationRecord,
  made: readonly DecidedChange[],
  fieldNames: ReadonlySet<string>,
): Trace {
  const old = traceOf(parent);
  const { entries: ledger, lastEntryNumber } = inheritedEntries(parent);
  const entries = new Map(keptEntries(ledger, old, record).map((entry) => [entry.id, entry]));
  const rounds = [...(old?.rounds ?? [])];
  let lastNumber = lastEntryNumber;

  for (const change of made) {
    const { edit, source } = change;
    const kind = kindOf(edit);
    const replaced = ledger.find(
      (entry) => entry.kind === kind && edit.op === 'revise-criterion' && entry.text === edit.criterion,
    );
    const id = replaced?.id ?? entryId(kind, (lastNumber += 1));
    const { fields, check } = entries.get(id) ?? {};
    const round = source === 'user' ? roundFor(change, record, rounds) : undefined;
    if (round) rounds.push(round);
    entries.set(id, {
      id,
      kind,
      text: wordingOf(edit),
      source,
      ...(round && { round: round.number, quote: round.answer }),
      ...(fields && { fields }),
      ...(check && { check }),
    });
  }

  // An answer whose entries are all gone must not reach whoever builds from the seed.
  const roundsOf = (list: Iterable<TraceEntry>) => new Set(Array.from(list, ({ round }) => round));
  const [before, now] = [roundsOf(old?.entries ?? []), roundsOf(entries.values())];
  return {
    ...old,
    format: TRACE_FORMAT,
    entries: [...entries.values()].map((entry) =>
      entry.fields ? { ...entry, fields: entry.fields.filter((name) => fieldNames.has(name)) } : entry,
    ),
    rounds: rounds.filter(({ number }) => number === 0 || now.has(number) || !before.has(number)),
    accepted_risks: old?.accepted_risks ?? [],
    generation: record,
  };
}

function kindOf(edit: Edit): EntryKind {
  if (edit.op !== 'add-constraint') return 'criterion';
  return isNonGoal(edit.text) ? 'non-goal' : 'constraint';
}

/** An item with no trace was written by hand. A question that the interview left open goes once it is settled. */
function keptEntries(
  ledger: readonly Entry[],
  old: Trace | undefined,
  { questions }: GenerationRecord,
): TraceEntry[] {
  const traced = new Map(old?.entries.map((entry) => [entry.id, entry]));
  const settled = questions.filter(({ status }) => status === 'answered' || status === 'dismissed');
  return ledger
    .toSorted((a, b) => entryNumber(a.id) - entryNumber(b.id))
    .filter(({ id }) => settled.every((question) => question.id !== `${DEFERRED_RULE}:${id}`))
    .map(
      ({ id, kind, text }) =>
        traced.get(id) ?? {
          id,
          kind,
          text: kind === 'non-goal' ? NON_GOAL_PREFIX + text : text,
          source: 'file',
        },
    );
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
