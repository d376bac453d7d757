import { type Entry, homeOf } from '../../interview/ledger/entry';
import { criteriaOf } from '../../interview/spec/criteria';
import { inheritedEntries } from '../../interview/spec/inherit';
import { criterionKey } from '../../seed/criterionKey';
import type { Criterion, OntologyField, Seed } from '../../seed/schema';
import { nextTrace } from '../lineage/nextTrace';
import { type DecidedChange, type GenerationRecord, isTaken } from '../lineage/record';

/**
 * The parent with a generation's changes made, and its trace carried on. The parent's own lists decide
 * what there is, so whatever was deleted by hand stays deleted, and a change to it is passed over.
 */
export function applyChanges(parent: Seed, record: GenerationRecord): Seed {
  const { entries: ledger } = inheritedEntries(parent);
  const taken = record.changes.filter(isTaken);
  const fields = taken.reduce(withFieldChange, parent.ontology_schema.fields);
  const criteria = [...parent.acceptance_criteria];
  const constraints = [...parent.constraints];
  const indexOf = (text: string) => criteria.findIndex(({ description }) => description === text);
  const made: DecidedChange[] = [];

  for (const change of taken) {
    const { edit } = change;
    const criterion = edit.op === 'revise-criterion' ? criteria[indexOf(edit.criterion)] : undefined;
    if (edit.op === 'add-constraint' && !constraints.includes(edit.text)) constraints.push(edit.text);
    else if (edit.op === 'add-criterion' && indexOf(edit.text) < 0)
      criteria.push(checkedAsAgreed(edit.text, ledger, { ...parent, acceptance_criteria: criteria }));
    else if (edit.op === 'revise-criterion' && criterion && indexOf(edit.text) < 0)
      criteria[indexOf(edit.criterion)] = revised(criterion, edit.text, ledger);
    else continue;
    made.push(change);
  }
  return {
    ...parent,
    constraints,
    acceptance_criteria: criteria,
    ontology_schema: { ...parent.ontology_schema, fields },
    trace: nextTrace(parent, record, made, new Set(fields.map(({ name }) => name))),
  };
}

function withFieldChange(fields: OntologyField[], { edit }: DecidedChange): OntologyField[] {
  if (!('field' in edit)) return fields;
  const isTarget = ({ name }: OntologyField) => name === edit.field.name;
  if (edit.op === 'remove-field') return fields.filter((field) => !isTarget(field));
  if (edit.op === 'add-field' && !fields.some(isTarget)) return [...fields, edit.field];
  return fields.map((field) => (isTarget(field) ? edit.field : field));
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
  const made = criteriaOf([...ledger.filter(({ kind }) => kind !== 'criterion'), entry], [], seed).get(
    entry.id,
  );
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
