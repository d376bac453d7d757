import * as english from './english/fieldTypes';
import * as korean from './korean/fieldTypes';
import { words } from './words';

export interface NamedField {
  /** `payment.amount`, or `amount` where no owner is named. */
  name: string;
  type: string;
  /** The user's own words for it. */
  description: string;
  required: boolean;
}

/** The type of a field whose type is neither given nor plain. */
const UNSPECIFIED = 'unspecified';
const LONGEST_LIST = 1000;
const MOST_NAME_WORDS = 4;

const firstMatch = (rows: [string, RegExp][], text: string) => rows.find(([, sign]) => sign.test(text))?.[0];

/** The type that a text in lower case spells out, as in "varchar(20)" or "a whole number". */
function statedType(note: string): string | undefined {
  return firstMatch([...english.STATED_TYPES, ...korean.STATED_TYPES], note);
}

/**
 * The fields in a text that is known to list some: "A payment has an amount and a status (pending, paid)",
 * "amount, currency" or "amount: integer, in cents". A text with anything but names in it gives none.
 */
export function fieldsIn(text: string, owner = ''): NamedField[] {
  if (text.length > LONGEST_LIST) return [];
  const line = text.replaceAll('`', '').replace(/\.$/, '');
  const { owner: named, list } = english.OWNER_AND_LIST.exec(line)?.groups ?? {};
  const describesOneField = list !== undefined && line.startsWith(`${named ?? ''}:`) && !isListOfNames(list);
  const items = describesOneField ? [line] : (list ?? line).split(english.BETWEEN_FIELDS);
  const fields = items
    .filter((item) => item.trim() !== '')
    .map((item) => fieldOf(item.trim(), describesOneField ? owner : (named ?? owner)));
  return fields.every((field) => field !== undefined) ? fields : [];
}

/** After "Payment:" come several names. After "amount:" comes a type or a description. */
function isListOfNames(list: string): boolean {
  const [first = '', ...rest] = list.split(english.BETWEEN_FIELDS);
  const opensWithType = !/[ (]/.test(first) && statedType(first.toLowerCase()) !== undefined;
  return rest.length > 0 && !opensWithType && !list.includes(' or ');
}

function fieldOf(item: string, owner: string): NamedField | undefined {
  const description = item.replace(english.BEFORE_NAME, '');
  const nameEnd = english.AFTER_NAME.exec(description)?.index ?? description.length;
  const [name, note] = [wordsOfName(description.slice(0, nameEnd)), description.slice(nameEnd).toLowerCase()];
  if (name.length === 0 || name.length > MOST_NAME_WORDS || english.NO_NAME.test(name.join(' ')))
    return undefined;
  const listsValues = /^ ?[(:] ?(?:one of )?[\p{L}_-]+(?:(?:, or |, | or | ?[|/] ?)[\p{L}_-]+)+\)?$/u.test(
    note,
  );
  const plainType = firstMatch([...english.PLAIN_TYPES, ...korean.PLAIN_TYPES], name.join(' '));
  return {
    name: [wordsOfName(owner).join('_'), name.join('_')].filter(Boolean).join('.'),
    type:
      statedType(note) ?? (listsValues && !english.OPTIONAL.test(note) ? 'enum' : (plainType ?? UNSPECIFIED)),
    description,
    required: !english.OPTIONAL.test(item),
  };
}

const wordsOfName = (name: string) => words(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
