import { type Entry, entryId, type EntryKind, entryNumber, homeOf } from '../interview/ledger';
import { criteriaOf } from '../interview/seed/criteria';
import { inheritedEntries } from '../interview/seed/inherit';
import { criterionKey } from '../seed/criterionKey';
import type { Criterion, OntologyField, Seed } from '../seed/schema';
import { NON_GOAL_PREFIX, type Trace, TRACE_FORMAT, type TraceEntry, type TraceRound } from '../seed/trace';
import { traceOf } from '../seed/traceOf';
import { actionOf, wordingOf } from './change';
import { type DecidedChange, type GenerationRecord, isTaken } from './record';
import { DEFERRED_RULE } from './wonder';

/**
 * The parent with a generation's changes made, and its trace carried on. The parent's own lists decide
 * what there is, so whatever was deleted by hand stays deleted, and a change to it is passed over.
 */
export function applyChanges(parent: Seed, record: GenerationRecord): Seed {
  const old = traceOf(parent);
  const { entries: ledger, lastEntryNumber } = inheritedEntries(parent);
  const taken = record.changes.filter(isTaken);
  const fields = taken.reduce(withFieldChange, parent.ontology_schema.fields);
  const criteria = [...parent.acceptance_criteria];
  const constraints = [...parent.constraints];
  const entries = new Map(keptEntries(ledger, old, record).map((entry) => [entry.id, entry]));
  const rounds = [...(old?.rounds ?? [])];
  let lastNumber = lastEntryNumber;

  const enter = (kind: EntryKind, text: string, change: DecidedChange, replaced?: Entry) => {
    const id = replaced?.id ?? entryId(kind, (lastNumber += 1));
    const { fields: resting, check } = entries.get(id) ?? {};
    const entry = {
      id,
      kind,
      text,
      source: change.source,
      ...(resting && { fields: resting }),
      ...(check && { check }),
    };
    if (change.source === 'model') return void entries.set(id, entry);
    const round = roundFor(change, record, rounds);
    rounds.push(round);
    entries.set(id, { ...entry, round: round.number, quote: round.answer });
  };

  for (const change of taken) {
    const { edit } = change;
    if (!('text' in edit)) continue;
    const isListed = (text: string) => criteria.findIndex(({ description }) => description === text);
    if (edit.op === 'add-constraint' && !constraints.includes(edit.text)) {
      constraints.push(edit.text);
      enter(edit.text.startsWith(NON_GOAL_PREFIX) ? 'non-goal' : 'constraint', edit.text, change);
    } else if (edit.op === 'add-criterion' && isListed(edit.text) < 0) {
      criteria.push(checkedAsAgreed(edit.text, ledger, { ...parent, acceptance_criteria: criteria }));
      enter('criterion', edit.text, change);
    } else if (edit.op === 'revise-criterion') {
      const at = isListed(edit.criterion);
      const criterion = criteria[at];
      if (!criterion || isListed(edit.text) >= 0) continue;
      criteria[at] = revised(criterion, edit.text, ledger);
      enter(
        'criterion',
        edit.text,
        change,
        ledger.find(({ kind, text }) => kind === 'criterion' && text === edit.criterion),
      );
    }
  }

  const names = new Set(fields.map(({ name }) => name));
  const trace: Trace = {
    ...old,
    format: TRACE_FORMAT,
    entries: [...entries.values()].map((entry) =>
      entry.fields ? { ...entry, fields: entry.fields.filter((name) => names.has(name)) } : entry,
    ),
    rounds,
    accepted_risks: old?.accepted_risks ?? [],
    generation: record,
  };
  return {
    ...parent,
    constraints,
    acceptance_criteria: criteria,
    ontology_schema: { ...parent.ontology_schema, fields },
    trace,
  };
}

function withFieldChange(fields: OntologyField[], { edit }: DecidedChange): OntologyField[] {
  if (!('field' in edit)) return fields;
  const isTarget = ({ name }: OntologyField) => name === edit.field.name;
  if (edit.op === 'remove-field') return fields.filter((field) => !isTarget(field));
  if (edit.op === 'add-field' && !fields.some(isTarget)) return [...fields, edit.field];
  return fields.map((field) => (isTarget(field) ? edit.field : field));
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

/** A new criterion is checked in the way that the interview agreed for all of them. No model writes a command. */
function checkedAsAgreed(text: string, ledger: readonly Entry[], seed?: Seed): Criterion {
  const home = homeOf('criterion', { dimension: 'success', track: 'verification' });
  const entry: Entry = {
    id: '',
    kind: 'criterion',
    text,
    quote: text,
    source: 'user',
    supports: true,
    ...home,
  };
  const made = criteriaOf([...ledger.filter(({ kind }) => kind !== 'criterion'), entry], seed).get(entry.id);
  return made ?? { description: text, semantic_ac_key: criterionKey({ description: text }) };
}

/** It keeps its check, unless that names a test after the old wording. */
function revised(criterion: Criterion, description: string, ledger: readonly Entry[]): Criterion {
  const command = criterion.verify_command;
  const isDerived =
    command !== undefined && checkedAsAgreed(criterion.description, ledger).verify_command === command;
  const next = { ...criterion, ...(isDerived && checkedAsAgreed(description, ledger)), description };
  return { ...next, semantic_ac_key: criterionKey(next) };
}
