import { isFieldName, typeOfField } from '../../../interviewers/builtin/catalogue/fieldTypes';
import { anyOf, isPlural, singular } from '../../../interviewers/builtin/english';
import { topicWords, words } from '../../../language/words';
import { nameWords } from './names';

const oneOf = (list: string) => new RegExp(`^${anyOf(list)}$`);

const OPENS_PHRASE = oneOf('a an the each every its their his her another any s');
const DESCRIBES =
  oneOf(`new old same other own first second third last next previous latest earlier later current whole full
  partial empty blank missing existing valid invalid correct wrong right free paid duplicate negative positive single large
  small long short good bad clear exact original given final unique real successful failing matching remaining following
  very most least one two three ten open main \\w{3,}ed`);
/** What is looked up is typed in, and need not be kept. */
const LOOKED_UP = oneOf('known unknown');
const FOLLOWS_SUBJECT = oneOf('can cannot are must may should shall will have expire');
const LOOKUP_KEYS =
  /\b(?:sort|filter|search|group|order)\w* (?:\w+ ){0,2}?by (?<keys>(?:(?!\b(?:sort|filter|search|group)\w* )[\w ,])+)/gi;
/** Words for the machinery and the people around a product. An ontology has no need of them. */
const SCENERY =
  oneOf(`user person people system app application service server client api endpoint route request response page
  screen form button link menu dialog window list table view browser command tool script program test suite check build run
  code error warning message exception failure success result output input log line file folder directory path url body header
  database data field value text type kind format source key time second minute hour day week month year moment start end
  number size count limit rate state change feature case way step attempt try retry call action operation process exit flag
  option argument reason summary level point position reference rest one project repository developer team admin visitor
  confirmation export import dashboard row column sample example query`);

interface Mentions {
  /** Names of values, as words: `tracking number`. */
  attributes: string[][];
  /** Nouns in the singular. */
  things: string[];
}

/** The nouns of an English sentence, as far as its grammar gives them away, and the identifiers of any sentence. */
export function mentionsIn(sentence: string): Mentions {
  const identifiers = (
    sentence.match(/(?<![\w/.-])[a-z]{2,}(?:(?:_[a-z]+)+|(?:[A-Z][a-z]+)+)(?![\w/(-]|\.\w)/g) ?? []
  ).map(nameWords);
  const unquoted = sentence.replace(/"[^"]*"|`[^`]*`/g, ',');
  const clauses = unquoted.split(/[,.;:!?()]/).map(words);
  const phrases = clauses.flatMap(nounPhrases);
  const attributes = phrases.map(attributeIn);
  return {
    attributes: [
      ...identifiers.filter((name) => isFieldName(name.join(' '))),
      ...attributes.filter((name) => name.length > 0),
      ...lookupKeys(unquoted),
    ],
    things: [
      ...phrases.flatMap(([head = ''], at) => (attributes[at]?.length ? [] : head)),
      ...clauses.flatMap(pluralSubjects),
    ]
      .map(singular)
      .filter((noun) => /^[a-z]{3,}$/.test(noun) && !SCENERY.test(noun) && !isFieldName(noun)),
  };
}

/** "Tags can be renamed" has no article. */
function pluralSubjects(all: readonly string[]): string[] {
  return all.filter(
    (word, index) =>
      isPlural(word) && topicWords(word).size > 0 && FOLLOWS_SUBJECT.test(all[index + 1] ?? ''),
  );
}

/** Whatever things are sorted or searched by must be kept: "by title, due date or ISBN". */
function lookupKeys(sentence: string): string[][] {
  return [...sentence.matchAll(LOOKUP_KEYS)]
    .flatMap(({ groups }) => groups?.['keys']?.split(/,| and | or /) ?? [])
    .map((key) => key.trim())
    .filter((key) => /^[A-Z]{3,5}$/.test(key) || (isFieldName(key) && !SCENERY.test(key)))
    .map(words)
    .filter((name) => name.length <= 2 && topicWords(name.join(' ')).size === name.length);
}

/** Up to two words after each article, past any adjectives. */
function nounPhrases(all: readonly string[]): string[][] {
  return all.flatMap((word, index) => {
    if (!OPENS_PHRASE.test(word) || LOOKED_UP.test(all[index + 1] ?? '')) return [];
    const rest = all.slice(index + 1, index + 6);
    const start = rest.findIndex((each) => !DESCRIBES.test(each));
    const phrase = start < 0 ? [] : rest.slice(start, start + 2);
    const end = phrase.findIndex((each) => topicWords(each).size === 0 || /^\d/.test(each));
    return end === 0 || phrase.length === 0 ? [] : [end < 0 ? phrase : phrase.slice(0, end)];
  });
}

function attributeIn([first = '', second]: readonly string[]): string[] {
  // A plural in second place is more often a verb: "the page notes".
  const isPair = second !== undefined && singular(second) === second && isFieldName(`${first} ${second}`);
  if (isPair)
    return SCENERY.test(first) ||
      /^(?:status|http)$/.test(first) ||
      /^(?:message|text|body|format|limit)$/.test(second)
      ? []
      : [first, second];
  // The name of a flag is an adjective here: "an active member".
  const isValue = isFieldName(first) && !SCENERY.test(first) && typeOfField(first, '') !== 'boolean';
  return isValue ? [first] : [];
}
