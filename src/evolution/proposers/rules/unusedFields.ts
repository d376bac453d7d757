import { topicWords } from '../../../language/words';
import { nameWords, partsOf, requirementsOf, rootOf, stemsOf } from './names';
import type { Rule } from './rule';

/** Any stored thing has these, whether or not a requirement says so. */
const BOOKKEEPING = /^(?:(?:.* )?(?:ids?|uuid|status|state)|(?:created|updated|modified)(?: (?:at|on))?)$/;
/** Parts of a name that say what kind of value it is, and not what it is about. */
const PADDING = new Set([
  'is',
  'has',
  'at',
  'on',
  'of',
  'in',
  'by',
  'cent',
  'count',
  'number',
  'flag',
  'list',
]);
const DROP_IT = /^(?:no\b[,.]? ?)?(?:(?:remove|drop|delete)(?: it)?|not needed)?\W*$/i;

export const unusedFields: Rule = {
  id: 'unused-field',
  find({ lineage: { generations, last } }) {
    const askedFor = generations
      .flatMap(({ record }) => record?.changes ?? [])
      .flatMap(({ edit, basis }) => (edit.op === 'add-field' && basis === 'answer' ? edit.field.name : []));
    const said = requirementsOf(last.seed).join('\n');
    const topics = new Set(stemsOf(said).map(rootOf));
    const lowered = said.toLowerCase();
    // In a script that joins endings to its words, only a search finds them.
    const isSaid = (word: string) =>
      topics.has(rootOf(word)) || (/[^a-z\d]/.test(word) && lowered.includes(word));
    return last.seed.ontology_schema.fields
      .filter((field) => {
        const { own } = partsOf(field);
        const telling = stemsOf(own).filter((word) => !PADDING.has(word));
        const values = topicWords(
          /one of(.*)/is.exec(field.description)?.[1] ?? (field.type === 'enum' ? field.description : ''),
        );
        const isUsed = [...(telling.length > 0 ? telling : stemsOf(own)), ...values].some(isSaid);
        return !isUsed && !askedFor.includes(field.name) && !BOOKKEEPING.test(nameWords(own).join(' '));
      })
      .map((field) => ({
        key: field.name,
        field,
        topic: `Use of ${field.name}`,
        text: `Nothing in the goal, constraints or criteria uses ${field.name}. Is it needed?`,
        why: 'A field that no requirement uses gets built and never checked. To keep it and check it, type a criterion that uses it.',
        options: [
          { label: 'Yes, keep it as it is', edits: [] },
          { label: 'No, remove it', edits: [{ op: 'remove-field', field }] },
        ],
      }));
  },
  read: (text, { field }) => [
    field && DROP_IT.test(text) ? { op: 'remove-field', field } : { op: 'add-criterion', text },
  ],
};
