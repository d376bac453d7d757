import { stem, topicWords } from '../../language/words';

/** The stems of a name or a path, with `camelCase`, `HTTPServer` and `snake_case` split into words. */
export function wordsOfCode(text: string): Set<string> {
  return topicWords(text.replace(/(?<=\p{Ll}|\d)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' '));
}

const stems = (list: string) => list.split(/\s+/).map(stem);

/** Words that nearly any request holds, and that would match code at random. */
const EMPTY_WORDS = new Set(
  stems(`add new make build create implement support allow enable use get set fix change update improve better able
  feature app application project code system thing way work like existing current one more other only after before
  happen see show right now first simple src lib main index file function data value type test bug
  until later two`),
);

/** A request seldom uses the code's own nouns: payments are taken for orders. Each word on the left brings in its row. */
const NEIGHBOURS: [asked: string, related: string][] = [
  [
    'pay payment checkout billing refund subscription invoice stripe discount coupon',
    'payment order checkout cart basket invoice price charge billing subscription stripe',
  ],
  [
    'login logout signin signup password authentication auth sso oauth 2fa mfa passkey',
    'login auth authentication session password user account',
  ],
  ['permission role admin authorization authorisation', 'permission role policy user member'],
  [
    'notify notification email mail remind reminder alert digest sms',
    'notification mail mailer email notify',
  ],
  ['upload attachment photo avatar image picture', 'upload attachment image storage media avatar'],
  ['search autocomplete', 'search query filter'],
  ['export import csv download spreadsheet', 'export csv download'],
  ['schedule cron background queue nightly recurring', 'job worker queue scheduler cron'],
  ['customer shopper buyer profile', 'customer user account profile'],
  ['translate translation i18n localise localize', 'locale i18n translation'],
  ['throttle throttling ratelimit', 'throttle limiter middleware'],
  ['dark theme', 'theme appearance preference'],
];

const PEOPLE = String.raw`(?:user|people|customer|visitor|member|admin|editor|owner|author|reader|developer)s?`;
/** In "Let users share a playlist" the code to find is the playlist's. */
const ACTOR = new RegExp(
  String.raw`(?<=\b(?:lets?|allows?|helps?|as) (?:an? |the |our )?)${PEOPLE}\b|\b${PEOPLE}(?= (?:can|cannot|want|(?:should|must) be able)\b)`,
  'gi',
);

export const RELATED_WEIGHT = 0.4;
const ACTOR_WEIGHT = 0.15;
const MOST_TERMS = 40;
export const QUERY_LENGTH = 4000;

/** What to look for, and how much each stem counts: 1 for the query's own words. */
export function termsOf(query: string): Map<string, number> {
  const whole = query.slice(0, QUERY_LENGTH).replace(/\b(log|sign)[ -](in|out|up)\b/gi, '$1$2');
  const text = whole.replace(ACTOR, '');
  const own = [...new Set([...wordsOfCode(text), ...topicWords(text)])]
    .filter((word) => !EMPTY_WORDS.has(word) && /^\D./u.test(word))
    .slice(0, MOST_TERMS);
  const related = NEIGHBOURS.filter(([asked]) => stems(asked).some((word) => own.includes(word))).flatMap(
    ([, row]) => stems(row),
  );
  return new Map([
    ...[...topicWords(whole.match(ACTOR)?.join(' ') ?? '')].map((word) => [word, ACTOR_WEIGHT] as const),
    ...related.map((word) => [word, RELATED_WEIGHT] as const),
    ...own.map((word) => [word, 1] as const),
  ]);
}
