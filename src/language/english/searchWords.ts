import { stem, topicWords } from '../words';

const stems = (list: string) => list.split(/\s+/).map(stem);

/** Stems that nearly any request holds, and that would match code at random. */
export const EMPTY_WORDS = new Set(
  stems(`add new make build create implement support allow enable use get set fix change update improve better able
  feature app application project code system thing way work like existing current one more other only after before
  happen see show right now first simple src lib main index file function data value type test bug
  until later two possible easy easier hard people someone everyone something anything else own well instead
  less much many few whether still already`),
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

export const RELATED_SPELLINGS = NEIGHBOURS.map(([, related]) => related).join(' ');

/** The stems that code is likely to use for what these stems ask for. */
export function relatedWords(asked: readonly string[]): string[] {
  const rows = NEIGHBOURS.filter(([words]) => stems(words).some((word) => asked.includes(word)));
  return rows.flatMap(([, related]) => stems(related));
}

/** "Log in" is one word in code. */
export const withCompoundsJoined = (text: string): string =>
  text.replace(/\b(log|sign)[ -](in|out|up)\b/gi, '$1$2');

const PEOPLE = String.raw`(?:user|people|customer|visitor|member|admin|editor|owner|author|reader|developer)s?`;
/** In "Let users share a playlist" the code to find is the playlist's. */
export const ACTOR = new RegExp(
  String.raw`(?<=\b(?:lets?|allows?|helps?|as) (?:an? |the |our )?)${PEOPLE}\b|\b${PEOPLE}(?= (?:can|cannot|want|(?:should|must) be able)\b)`,
  'gi',
);

const NAME = String.raw`[\p{L}\d@][\p{L}\d@/._-]{0,80}`;
const PHRASE = String.raw`${NAME}(?: ${NAME}){0,2}?`;
const PART = 'app|application|package|service|module|library|crate|project|client|server|site|extension';

/** A word names a package only where it says where: "Add an API key" is not about `packages/api`. */
export const PACKAGE_MENTIONS = [
  new RegExp(String.raw`(?<=\b(?:the|our|my) )(?=(${PHRASE}) (?:${PART})\b)`, 'giu'),
  new RegExp(String.raw`(?<=\b(?:the|our|my) )(?=(${PHRASE} (?:${PART}))\b)`, 'giu'),
  new RegExp(
    String.raw`(?<=\b(?:in|to|for|of|on) (?:the |our |my )?)(?=(${PHRASE})(?:$|[,;:!?\n]|(?<=\.) | (?:so|that|to|with|for|when|and)\b))`,
    'giu',
  ),
  /(?<![\w@/.-])(?=([\w@.-]{1,80}\/[\w/.-]{1,200}))/g,
];

/** Any talk of code uses these, so a rule on `public` methods is not on the topic of public links. */
export const CODE_TALK =
  topicWords(`public private return error message name method class string list comment import export
  link share user tool command cover check call case key default package page component view model request response
  field option count table read write load run start time item text format pattern state style line source`);
