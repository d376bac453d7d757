import type { Field } from '../../interview/ledger/entry';
import { words } from '../../language/words';
import { capitalise, sentences } from '../../text/phrases';
import { isFieldName, statedType, typeOfField } from './catalogue/fieldTypes';
import { anyOf, singular, withoutStop } from './english';

const LONGEST_SENTENCE = 1000;
const MOST_NAME_WORDS = 4;

const HAVING = anyOf(
  'has have gains? holds? stores? keeps? contains? carries carry includes? records? needs? consists?_of is_made_of',
);
const OWNER = '(?<owner>[\\p{L}_-]+(?: [\\p{L}_-]+){0,2}?)';
const FIELDS = '(?:the |these )?(?:following )?(?:optional )?(?:fields|columns|properties|attributes)';

/** Spanish, Portuguese, Italian, French, German and Dutch. */
const FOREIGN_ARTICLE = anyOf('un una uno um uma une ein eine einen een cada ogni chaque jede[rs]?');

/** Ways to say that a thing has fields. */
const FORMS = [
  `\\b(?:for|about|of|per) (?:each|every|an?) ${OWNER},? (?:we |it )?(?:store|keep|record|track|save|need)s?:? (?<list>.+)`,
  `\\b(?:store|keep|record|track|save)s? (?<list>.+) (?:for|of|about) (?:each|every) ${OWNER}$`,
  `(?:^|\\b(?:an?|each|every|the) )(?!(?:an?|each|every|the) )${OWNER} (?:(?:must|should|will) )?${HAVING}(?: ${FIELDS})?:? (?!to )(?<list>.+)`,
  `\\b(?:an?|each|every) ${OWNER} with (?:${FIELDS}:? )?(?<list>.+(?:,| and ).+)`,
  `^(?:${FIELDS}|data)(?: (?:of|for) (?:an? |each |the )?${OWNER})?(?: are|:) (?<list>.+)`,
  `^(?:an? |each |the )?${OWNER}(?: ${FIELDS})?(?::| \\{| \\() ?(?<list>.+?,.+?)[)}]?$`,
  `^${FOREIGN_ARTICLE} ${OWNER} ${anyOf('tiene tem ha a possède hat heeft')} (?<list>.+,.+)`,
  `^(?:각 )?(?<owner>\\p{sc=Hangul}+?)(?:에는|은|는|마다) (?<list>.+?)(?:[이가을를로]|으로)? ?(?:필드[가를]? )?(?:있|가진|가집|갖|포함|저장|구성)\\p{sc=Hangul}*$`,
].map((form) => new RegExp(form, 'iu'));

const NO_OWNER = /^(?:it|they|we|i|you|each|one|this|that|fields?|columns?|data)$/i;
const ARTICLE = new RegExp(
  `^(?:(?:and|or|plus|also|an?|the|its|their|one|optional(?:ly)?|required|unique|${FOREIGN_ARTICLE}) )+`,
  'i',
);
/** What follows the name of a field and describes it. */
const NOTE =
  /\s*[(:]|\s[-–—]\s|\s(?:in|as|from|that|which|such as|when|it|they|between|for|with|up to|(?<!(?:list|set|array|number|date|time) )of)\s/i;
const NO_NAME = /^(?:to|be|been|no|not|it|they|we|is|are|was|\d+)$|^(?:must|should|can|will|when|if)$/;

/**
 * The typed fields that a text names, as in "a payment has an amount, a currency and a status (pending, paid)".
 * `thing` owns those whose owner is not named. When fields were `asked` for, any list of short names is one.
 */
export function readFields(text: string, thing: string, asked = false): Field[] {
  const fields = sentences(text)
    .filter((sentence) => sentence.length <= LONGEST_SENTENCE)
    .flatMap((sentence) => sentence.split(/;|,? and (?=(?:an?|each|every) \w+ has )/))
    .flatMap((part) => fieldsIn(withoutStop(part.replace(/[`*]/g, '').trim()), thing, asked));
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}

function fieldsIn(text: string, thing: string, asked: boolean): Field[] {
  // Unasked, "the user gets an email and a receipt" would read as fields.
  const sentence = asked ? text.replace(/ gets? /, ' gains ') : text;
  if (asked && isOneField(sentence)) return toField(sentence.replace(' | ', ': '), thing);

  for (const form of FORMS) {
    const { owner, list } = form.exec(sentence)?.groups ?? {};
    if (list === undefined) continue;
    if (
      owner !== undefined &&
      isFieldName(owner.toLowerCase()) &&
      /^[\w ]+[:(]/.test(sentence) &&
      !/ (?:has|have|gains?) /.test(sentence)
    )
      continue;
    const items = itemsOf(list);
    const fields = items.flatMap((item) =>
      toField(item, owner === undefined || NO_OWNER.test(owner) ? thing : owner),
    );
    const isOutright = /^(?:an?|each|every) .{1,40} has an? /i.test(sentence) && fields.length >= 3;
    if (
      fields.length >= (asked ? 1 : 2) &&
      (asked || isOutright || familiar(items) >= Math.min(2, items.length / 2))
    )
      return /\boptional fields\b/i.test(sentence)
        ? fields.map((field) => ({ ...field, required: false }))
        : fields;
  }

  const items = itemsOf(sentence.replace(/^(?:just|only|(?:we )?(?:store|keep|need|track)) /i, ''));
  const fields = items.flatMap((item) => toField(item, thing));
  const isList =
    fields.length === items.length &&
    (asked ? items.length > 1 || familiar(items) > 0 : familiar(items) >= 3);
  return isList && (items.length > 2 || familiar(items) > 0 || sentence.includes(',')) ? fields : [];
}

/** "amount: integer, in cents" and "kind: sick or unpaid" describe one field. "Payment: amount, currency" lists two. */
function isOneField(sentence: string): boolean {
  const { name = '', note = '' } =
    /^(?<name>[\p{L}\w ]{1,40})(?::| \(| [-–—]) ?(?<note>.+)/u.exec(sentence.toLowerCase())?.groups ?? {};
  if (/\)(?:,| and) |, [\w ]+:/.test(note) || / (?:has|have) /.test(name)) return false;
  const opening = note.split(/[,)]/)[0] ?? '';
  return (
    name !== '' &&
    (isFieldName(name) || (statedType(opening) !== undefined && !opening.includes(' ')) || / or /.test(note))
  );
}

/** Splits at commas and "and", but not inside brackets. */
function itemsOf(list: string): string[] {
  return list
    .split(
      /(?:[,，、]| and | (?:y|e|et|und|en) (?=u[nm]|ein|een)| 및 | 그리고 |(?<=\p{sc=Hangul}{2})[와과] )(?![^()]*\))/u,
    )
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

function familiar(items: string[]): number {
  return items.filter((item) => isFieldName(partsOf(item).name.join(' '))).length;
}

function partsOf(item: string): { name: string[]; note: string } {
  // "The date it was added" needs its verb to be told from other dates.
  const bare = item
    .replace(ARTICLE, '')
    .replace(/(?<=^date|^time) (?:when |that )?(?:it|they) (?:was |were |is |are )?/i, ' ');
  const end = NOTE.exec(bare)?.index ?? bare.length;
  return {
    name: words(
      bare
        .slice(0, end)
        .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
        .replace(/['’]s\b/g, ''),
    ),
    note: bare.slice(end),
  };
}

function toField(item: string, owner: string): Field[] {
  const { name, note } = partsOf(item);
  const isClause =
    name.some((word, index) => NO_NAME.test(word) && !(index === 0 && word === 'is')) ||
    /(?:니다|[한된]다|요)$/.test(name.join(''));
  if (name.length === 0 || name.length > MOST_NAME_WORDS || isClause) return [];
  const values = /[(:] ?(?:one of )?([^():]+(?:,|\||\/| or )[^():]+)(?:\)|$)/.exec(note)?.[1];
  const isChoice =
    values !== undefined &&
    statedType(values.toLowerCase().split(/[,|/]/)[0] ?? '') === undefined &&
    !/optional|required/.test(values) &&
    values.split(/,|\||\/| or /).every((value) => value.trim().split(' ').length <= 3);
  const thing = singular(words(owner.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).join(' '));
  const label = name.join(' ');
  const detail = isChoice ? `: one of ${values.split(/ ?(?:, or|,|\||\/| or ) ?/).join(', ')}` : note;
  return [
    {
      name: `${thing}.${label.replace(/^(?:list|set|array) of /, '')}`.replaceAll(' ', '_'),
      type: isChoice ? 'enum' : typeOfField(label, note.toLowerCase()),
      description: capitalise(
        /^[a-z]/.test(label) ? `the ${thing}'s ${label}${detail}` : `${thing} ${label}${detail}`,
      ),
      required: !/\boptional|\bif any\b|\bnullable\b|선택/i.test(item),
    },
  ];
}
