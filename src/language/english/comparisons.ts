// What `contradiction` needs to know of English in order to compare two statements.

import { stem, topicWords } from '../words';

/** Words that say how something is meant, or name the thing being built. They narrow nothing. */
export const FRAMING = topicWords(
  `actually instead rather change make set use return build support add include allow exclude leave skip avoid scope
  yet now later seed always least most within than more less maximum max limit
  tool command cli program script app application system service process`,
);
export const SYNONYMS = new Map(
  Object.entries({
    failure: 'error',
    fail: 'error',
    status: 'code',
    bad: 'invalid',
    kept: 'keep',
    retain: 'keep',
    store: 'keep',
  }).map(([word, same]) => [stem(word), stem(same)]),
);

export const LOWER_BOUND = /\b(at least|minimum|no (fewer|less) than|over|above)\b/i;
export const UPPER_BOUND = /\b(at most|maximum|max|up to|no more than|under|below|within)\b/i;
/** "Do not change the API" leaves the API in the work. */
export const CHANGE_WORDS = /\b(chang|modif|touch|break|alter|rewrit)/i;
/** A number or a product that joins another is no rival. */
export const ADDITION_WORDS = /\b(also|too|as well|in addition)\b/i;
/** Nor is a product that is on its way out, or serves only the tests. */
export const SIDE_USE_WORDS =
  /\b(fallback|tests?|locally|development|migrat\w+|legacy|old|currently|today)\b/i;

/** Products of which a design normally has one, and the words for that job. */
export const RIVAL_PRODUCTS = [
  ['postgres mysql sqlite mongodb dynamodb', 'database db storage data keep'],
  ['stripe paypal adyen braintree paddle', 'payment provider pay paid'],
  ['react vue svelte angular', 'framework frontend front end ui built written'],
  ['sendgrid mailgun postmark', 'email mail provider send sent'],
].map(([names = '', job]) => ({
  names: names.split(' '),
  job: topicWords(`${names} ${job ?? ''} everything go goes through`),
}));

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** One spelling for "1,000" and "1000", "two" and "2", "log in" and "login". A setting is no form of "set". */
export function spelledAlike(text: string): string {
  return text
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/\b[a-z]+\b(?!-)/g, (word) =>
      NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word) + 2) : word,
    )
    .replace(/\blog(s|ged)? in\b/gi, 'login')
    .replace(/\bsettings?\b/gi, 'preferences')
    .replace(/\bpostgresql\b/gi, 'postgres')
    .replace(/\b(first|this) (version|release)\b/gi, '');
}

/** The end of a sentence that names what was not chosen, and a verb that is no framework. */
export const NOT_CHOSEN = /,? \b(not|instead of|rather than) \w+\.?$|\breacts? to\b/gi;
export const WITHOUT = /\bwithout\b/gi;

/** Short forms of each unit. */
export const UNIT_NAMES: Record<string, string[]> = {
  millisecond: ['ms'],
  second: ['sec'],
  minute: ['min'],
  hour: ['h', 'hr'],
  kilobyte: ['kb'],
  megabyte: ['mb'],
  gigabyte: ['gb'],
};
