import { isNegative, restsOn } from '../../language/grounding';
import { topicWords } from '../../language/words';
import { type Entry, type Field, isRequirement } from '../ledger/entry';
import { isNamedIn } from '../ledger/reading';

/** The parts of a seed that need judgement. Only what rests on the entries that it names is kept. */
export interface SeedDraft {
  name: string;
  description: string;
  /** Besides those that entries already carry. */
  fields: (Field & { entry: string })[];
  /** Sharper wording for criteria. */
  criteria: { entry: string; description: string }[];
  /** Shown with the seed: say so here when something fell back. */
  notice?: string;
}

/** The ledger with a draft's fields and wording, and how many of its proposals were not the user's. */
export function withDraft(ledger: readonly Entry[], draft: SeedDraft): { entries: Entry[]; refused: number } {
  let kept = 0;
  const entries = ledger.map((entry) => {
    if (entry.inherited || !isRequirement(entry)) return entry;
    const said = `${entry.text}\n${entry.quote}`;
    const fields = draft.fields
      .filter(
        (field) =>
          field.entry === entry.id && entry.kind !== 'non-goal' && isNamedIn(field.name, topicWords(said)),
      )
      .map(({ name, type, description, required }) => ({
        name,
        type,
        description: restsOn(description, `${said} ${name} ${type}`, 0.5) ? description : entry.text,
        required,
      }));
    const wording = draft.criteria.find(
      ({ entry: id, description }) =>
        id === entry.id &&
        entry.kind === 'criterion' &&
        restsOn(description, said) &&
        restsOn(entry.quote, description) &&
        isNegative(description) === isNegative(entry.text),
    );
    kept += fields.length + (wording ? 1 : 0);
    return {
      ...entry,
      text: wording?.description ?? entry.text,
      fields: [...(entry.fields ?? []), ...fields],
    };
  });
  return { entries, refused: draft.fields.length + draft.criteria.length - kept };
}
