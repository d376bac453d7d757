import type { Field } from '../../../interview/ledger/entry';
import { statedType, typeOfField } from '../../../interviewers/builtin/catalogue/fieldTypes';
import { anyOf, withoutStop } from '../../../interviewers/builtin/english';
import { listed, oneLine } from '../../../text/phrases';
import type { Edit } from '../../changes/change';
import { nameWords, partsOf, requirementsOf } from './names';
import type { Rule } from './rule';

const LISTS_VALUES =
  /\bone of\b|\beither\b|\w['"`]? ?[|/] ?['"`]?\w|\S or \S|[,，、].*(?:[,，、]| and )|[:(].*[,，、]|또는|중 하나/i;
const SEPARATOR = /\s*(?:,\s*(?:or|and)\s|[,;|/，、\n]|\sor\s|\sand\s|->|→|또는)\s*/i;
const NO_VALUE = new RegExp(
  `^${anyOf('a an the not its their set shown stored saved kept updated changed unchanged always never still visible displayed returned')}$`,
  'i',
);
const MOST_VALUE_WORDS = 3;

function lacksValues(field: Field): boolean {
  const name = nameWords(partsOf(field).own).join(' ');
  const type = statedType(field.type.toLowerCase());
  const isChoice = type === 'enum' || (type === 'string' && typeOfField(name, '') === 'enum');
  return isChoice && !LISTS_VALUES.test(field.description) && !LISTS_VALUES.test(field.type);
}

/** The values that the requirements give it: "its status is paid", "is marked as refunded". */
function valuesMentioned(field: Field, requirements: readonly string[]): string[] {
  const name = nameWords(partsOf(field).own).at(-1) ?? '';
  const marked = /^stat(us|e)$/.test(name) ? '|marked(?: as)?' : '';
  const lead = `${name} (?:is set to|changes to|becomes|stays|is|of|to)|(?:with|has|the) ${name}(?= ["'\`])${marked}`;
  const mention = new RegExp(`\\b(?:${lead}) ["'\`]?([\\p{L}_-]+)`, 'giu');
  const values = requirements.flatMap((text) =>
    Array.from(text.matchAll(mention), ([, value = '']) => value.toLowerCase()),
  );
  return [...new Set(values)].filter((value) => !NO_VALUE.test(value));
}

function withValues(field: Field, values: readonly string[]): Edit {
  const description = `${withoutStop(field.description)}: one of ${values.join(', ')}`;
  return { op: 'modify-field', field: { ...field, description } };
}

export const statusValues: Rule = {
  id: 'status-values',
  find: ({ lineage: { last } }) =>
    last.seed.ontology_schema.fields.filter(lacksValues).map((field) => {
      const values = valuesMentioned(field, requirementsOf(last.seed));
      return {
        key: field.name,
        field,
        topic: `Values of ${field.name}`,
        text: `Which values can ${field.name} take?`,
        why: `With no values listed, whoever builds it has to invent them${values.length === 1 ? `. The seed names only "${values.join()}"` : ''}. Type them with commas between.`,
        options:
          values.length > 1
            ? [
                {
                  label: `Those that the seed names: ${listed(values)}`,
                  recommended: true,
                  edits: [withValues(field, values)],
                },
              ]
            : [],
      };
    }),
  read(text, { field }) {
    const values = withoutStop(text)
      .replace(/^[^,]{0,60}?(?::|\b(?:one of|can be|either|are)\b)/i, '')
      .split(SEPARATOR)
      .map((value) => oneLine(value.replace(/^\s*[-*]\s|["`]/g, '')))
      .filter(Boolean);
    const isList = values.length > 1 && values.every((value) => value.split(' ').length <= MOST_VALUE_WORDS);
    return field && isList ? [withValues(field, values)] : [];
  },
};
