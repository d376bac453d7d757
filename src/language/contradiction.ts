// A false conflict interrupts the user, so two entries must say the same thing apart from the point in dispute.
// If each has a word of its own, they are taken for two cases: images and videos, a first and a second reminder.

import { remembered } from '../text/remembered';
import { isNegative } from './grounding';
import { quantitiesIn } from './quantities';
import { rootOf } from './rootOf';
import { shareWithin, topicWords, words } from './words';

/** What is compared of a ledger's entry. */
interface Entry {
  kind: string;
  text: string;
  quote: string;
  round?: number | undefined;
  fields?: unknown[] | undefined;
}

/** Words that say how something is meant, or name the thing being built. They narrow nothing. */
const FRAMING = topicWords(
  `actually instead rather change make set use return build support add include allow exclude leave skip avoid scope
  yet now later seed always least most within than more less maximum max limit
  tool command cli program script app application system service process
  합니 해요 한다 해야 됩니 돼요 된다 입니 최대 까지 이내`,
);
const SYNONYMS = new Map([
  ['failur', 'error'],
  ['fail', 'error'],
  ['status', 'cod'],
  ['bad', 'invalid'],
  ['kept', 'keep'],
  ['retain', 'keep'],
  ['stor', 'keep'],
]);

const LOWER_BOUND = /\b(at least|minimum|no (fewer|less) than|over|above)\b|최소|이상/i;
const UPPER_BOUND = /\b(at most|maximum|max|up to|no more than|under|below|within)\b|최대|이하|이내/i;
/** "Do not change the API" leaves the API in the work. */
const ALTERS = /\b(chang|modif|touch|break|alter|rewrit)/i;
/** A number or a product that joins another is no rival. */
const BESIDE = /\b(also|too|as well|in addition)\b/i;
/** Nor is a product that is on its way out, or serves only the tests. */
const ASIDE_FROM = /\b(fallback|tests?|locally|development|migrat\w+|legacy|old|currently|today)\b/i;

/** Products of which a design normally has one, and the words for that job. */
const RIVALS = [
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
function spelledAlike(text: string): string {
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

function stemsOf(text: string): string[] {
  return words(text)
    .flatMap((word) => [...topicWords(rootOf(word))])
    .filter((word) => !FRAMING.has(word))
    .map((word) => SYNONYMS.get(word) ?? word);
}

const featuresOf = remembered((entry: Entry) => {
  // An item under "must never include:" has its negation in the text, and not in the quote.
  const isNegatedAbove = isNegative(entry.text.slice(0, 600)) && !isNegative(entry.quote.slice(0, 600));
  const text = spelledAlike((isNegatedAbove ? entry.text : entry.quote || entry.text).slice(0, 600));
  const { quantities, rest } = quantitiesIn(stemsOf(text));
  const chosen = text.replace(/,? \b(not|instead of|rather than) \w+\.?$|\breacts? to\b/gi, '');
  const chooses = entry.kind !== 'non-goal' && !isNegative(chosen) && !ASIDE_FROM.test(text);
  const named = chooses ? words(chosen) : [];
  return {
    subject: new Set(rest),
    phrase: ` ${rest.join(' ')} `,
    quantities,
    negative: entry.kind === 'non-goal' || isNegative(text.replace(/\bwithout\b/gi, '')),
    without: /\bwithout\b/i.test(text),
    beside: BESIDE.test(text),
    alters: ALTERS.test(text),
    bound: Number(UPPER_BOUND.test(text)) - Number(LOWER_BOUND.test(text)),
    rivals: RIVALS.map(({ names }) => names.filter((name) => named.includes(name))),
  };
});
type Features = ReturnType<typeof featuresOf>;

const within = (part: ReadonlySet<string>, whole: ReadonlySet<string>) => shareWithin(part, whole) === 1;
const haveOneSubject = (a: Features, b: Features) =>
  a.subject.size === b.subject.size && within(a.subject, b.subject);

function differInNumber(a: Features, b: Features): boolean {
  if (a.negative !== b.negative || a.without !== b.without || a.bound * b.bound < 0) return false;
  const own = (one: Features, other: Features) =>
    one.quantities.filter(({ amount }) => other.quantities.every((theirs) => theirs.amount !== amount));
  const [ours, theirs] = [own(a, b), own(b, a)];
  // Where two numbers differ, they are two examples of one rule.
  if (ours.length !== 1 || theirs.length !== 1 || ours[0]?.kind !== theirs[0]?.kind) return false;
  const adds = (short: Features, long: Features) =>
    short.subject.size >= 2 &&
    long.subject.size <= short.subject.size * 2 &&
    within(short.subject, long.subject);
  return haveOneSubject(a, b) || adds(a, b) || adds(b, a);
}

function rulesOut(negative: Features, positive: Features, isNonGoal: boolean): boolean {
  if (!negative.negative || positive.negative || (negative.alters && !positive.alters)) return false;
  if (negative.without && !positive.without) return false;
  const amounts = ({ quantities }: Features) => new Set(quantities.map(({ amount }) => amount));
  if (negative.quantities.length > 0 && !within(amounts(negative), amounts(positive))) return false;
  const isWhole = negative.subject.size >= (isNonGoal ? 1 : 2) && positive.phrase.includes(negative.phrase);
  return isWhole || haveOneSubject(negative, positive);
}

function chooseRivals(a: Features, b: Features): boolean {
  return RIVALS.some(({ job }, group) => {
    const [ours = [], theirs = []] = [a.rivals[group], b.rivals[group]];
    if (ours.length !== 1 || theirs.length !== 1 || ours[0] === theirs[0]) return false;
    const covers = (one: Features, other: Features) =>
      [...one.subject].every((word) => job.has(word) || other.subject.has(word));
    return covers(a, b) || covers(b, a);
  });
}

/** Why two entries cannot both hold, if their wording alone shows it. */
export function contradiction(older: Entry, newer: Entry): string | undefined {
  const [a, b] = [featuresOf(older), featuresOf(newer)];
  // Within one answer, a sentence that says more is an exception to the other, and meant.
  if (older.round === newer.round && !haveOneSubject(a, b)) return undefined;
  if (!b.beside && differInNumber(a, b)) return 'They give different numbers for the same thing.';
  const isRuledOut = rulesOut(a, b, older.kind === 'non-goal') || rulesOut(b, a, newer.kind === 'non-goal');
  // A list of statuses may well name something that is not being built.
  if (isRuledOut && !older.fields && !newer.fields) return 'One rules out what the other asks for.';
  return !b.beside && chooseRivals(a, b) ? 'They choose different products for the same job.' : undefined;
}
