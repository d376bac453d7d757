import { likeness, topicWords, words } from '../../language/words';
import { traceOf } from '../../seed/traceOf';
import type { Lineage } from '../lineage/lineage';
import type { Edit } from './change';

const SAME_MEANING = 0.7;

export function saysTheSame(a: string, b: string): boolean {
  return a === b || likeness(topicWords(a), topicWords(b)) >= SAME_MEANING;
}

/** `userId`, `user_id` and `User ID` are one name. */
export function nameKey(name: string): string {
  return words(name).join('') || name;
}

/** What the user has ruled out along a lineage: rejected changes, and whatever they deleted themselves. */
export function vetoesOf({ generations, last }: Lineage): Edit[] {
  const kept = new Set(last.seed.acceptance_criteria.map(({ description }) => description));
  return generations.flatMap(({ seed, record, round }, index): Edit[] => {
    const rejected = (record?.changes ?? [])
      .filter(({ verdict }) => verdict === 'rejected')
      .map(({ edit }) => edit);
    if (round) return rejected;
    const entries = traceOf(seed)?.entries ?? [];
    const criteria = [
      ...entries.filter(({ kind }) => kind === 'criterion').map(({ text }) => text),
      ...seed.acceptance_criteria.map(({ description }) => description),
    ];
    const changes = record?.changes ?? [];
    const wasRemoved = (name: string) =>
      changes.some(({ edit }) => edit.op === 'remove-field' && edit.field.name === name);
    const inherited = generations[index - 1]?.seed.ontology_schema.fields.map(({ name }) => name) ?? [];
    const fields = [
      ...inherited.filter((name) => !wasRemoved(name)),
      ...entries.flatMap((entry) => entry.fields ?? []),
      ...changes.flatMap(({ edit }) => (edit.op === 'add-field' ? edit.field.name : [])),
    ];
    const present = new Set(seed.ontology_schema.fields.map(({ name }) => name));
    return [
      ...rejected,
      ...[...new Set(criteria)]
        .filter((text) => !kept.has(text))
        .map((text) => ({ op: 'add-criterion', text }) as const),
      ...fields
        .filter((name) => !present.has(name))
        .map(
          (name) =>
            ({ op: 'add-field', field: { name, type: '', description: '', required: true } }) as const,
        ),
    ];
  });
}

/** Other wording does not bring a vetoed change back. */
export function isVetoed(edit: Edit, vetoes: readonly Edit[]): boolean {
  return vetoes.some((veto) => {
    if (veto.op !== edit.op) return false;
    if ('text' in veto && 'text' in edit) return saysTheSame(veto.text, edit.text);
    if (!('field' in veto && 'field' in edit) || nameKey(veto.field.name) !== nameKey(edit.field.name))
      return false;
    return (
      edit.op !== 'modify-field' ||
      (veto.field.type === edit.field.type && saysTheSame(veto.field.description, edit.field.description))
    );
  });
}
