import {
  ACTOR,
  EMPTY_WORDS,
  RELATED_SPELLINGS,
  relatedWords,
  withCompoundsJoined,
} from '../../language/english/searchWords';
import { englishNamesIn } from '../../language/korean/codeNames';
import { stem, topicWords, words } from '../../language/words';

const splitNames = (text: string) =>
  text.replace(/(?<=\p{Ll}|\d)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');

/** The stems of a name or a path, with `camelCase`, `HTTPServer` and `snake_case` split into words. */
export const wordsOfCode = (text: string): Set<string> => topicWords(splitNames(text));

export const RELATED_WEIGHT = 0.4;
const ACTOR_WEIGHT = 0.15;
const MOST_TERMS = 40;
export const QUERY_LENGTH = 4000;

/** What to look for, and how much each stem counts: 1 for the query's own words. */
export function termsOf(query: string): Map<string, number> {
  const own = ownTermsOf(query);
  const actors = query.slice(0, QUERY_LENGTH).match(ACTOR)?.join(' ') ?? '';
  return new Map([
    ...[...topicWords(actors)].map((word) => [word, ACTOR_WEIGHT] as const),
    ...relatedWords(own).map((word) => [word, RELATED_WEIGHT] as const),
    ...own.map((word) => [word, 1] as const),
  ]);
}

/** Gives the word of a query, or else of our own lists, that a term is the stem of. */
export function spellingsIn(query: string): (term: string) => string {
  const text = withCompoundsJoined(query.slice(0, QUERY_LENGTH));
  const known = words(`${splitNames(text)} ${text} ${englishNamesIn(text).join(' ')} ${RELATED_SPELLINGS}`);
  const spellings = new Map(known.reverse().map((word) => [stem(word), word]));
  return (term) => spellings.get(term) ?? term;
}

/** The stems of a text's own telling words, in its order. */
export function ownTermsOf(query: string): string[] {
  const text = withCompoundsJoined(query.slice(0, QUERY_LENGTH)).replace(ACTOR, '');
  return [
    ...new Set([...wordsOfCode(text), ...topicWords(text), ...topicWords(englishNamesIn(text).join(' '))]),
  ]
    .filter((word) => !EMPTY_WORDS.has(word) && /^\D./u.test(word))
    .slice(0, MOST_TERMS);
}
