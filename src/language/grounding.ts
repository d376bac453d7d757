import { oneLine } from '../text/phrases';
import * as english from './english/replies';
import * as korean from './korean/replies';
import { matchingAny } from './matchingAny';
import * as others from './otherLanguages';
import { shareWithin, topicWords } from './words';

const NEGATION = matchingAny([english.NEGATION, korean.NEGATION, others.NEGATION], 'i');

export function isNegative(text: string): boolean {
  return NEGATION.test(text);
}

/** Whether a text says no more than the user did: every number is theirs, and so is most of the wording. */
export function restsOn(text: string, userWords: string | ReadonlySet<string>, leastShare = 0.75): boolean {
  const theirs = typeof userWords === 'string' ? topicWords(userWords) : userWords;
  const said = topicWords(text);
  const inventsNumber = [...said].some((word) => /^\d/.test(word) && !theirs.has(word));
  return !inventsNumber && shareWithin(said, theirs) >= leastShare;
}

/** Gives a test for quotes of a text. Spacing, case and the style of quotation marks may differ. */
export function quotesOf(text: string): (quote: string) => boolean {
  const plain = (words: string) => oneLine(words).toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const whole = plain(text);
  let last = 0;
  return (quote) => {
    const words = plain(quote);
    // Quotes mostly come in order, and searching a long brief from its start for each would take seconds.
    const ahead = whole.indexOf(words, last);
    last = ahead < 0 ? whole.indexOf(words) : ahead;
    return words !== '' && last >= 0;
  };
}
