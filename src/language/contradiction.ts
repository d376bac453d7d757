// A false conflict interrupts the user, so two entries must say the same thing apart from the point in dispute.
// If each has a word of its own, they are taken for two cases: images and videos, a first and a second reminder.

import { remembered } from '../text/remembered';
import * as english from './english/comparisons';
import { isNegative } from './grounding';
import * as korean from './korean/comparisons';
import { rootOf } from './korean/rootOf';
import { matchingAny } from './matchingAny';
import { quantitiesIn } from './quantities';
import { shareWithin, topicWords, words } from './words';

/** What is compared of a ledger's entry. */
interface Entry {
  kind: string;
  text: string;
  quote: string;
  round?: number | undefined;
  fields?: unknown[] | undefined;
}

const FRAMING = new Set([...english.FRAMING, ...korean.FRAMING]);
const LOWER_BOUND = matchingAny([english.LOWER_BOUND, korean.LOWER_BOUND], 'i');
const UPPER_BOUND = matchingAny([english.UPPER_BOUND, korean.UPPER_BOUND], 'i');

function stemsOf(text: string): string[] {
  return words(text)
    .flatMap((word) => [...topicWords(rootOf(word))])
    .filter((word) => !FRAMING.has(word))
    .map((word) => english.SYNONYMS.get(word) ?? word);
}

const featuresOf = remembered((entry: Entry) => {
  // An item under "must never include:" has its negation in the text, and not in the quote.
  const isNegatedAbove = isNegative(entry.text.slice(0, 600)) && !isNegative(entry.quote.slice(0, 600));
  const text = english.spelledAlike((isNegatedAbove ? entry.text : entry.quote || entry.text).slice(0, 600));
  const { quantities, rest } = quantitiesIn(stemsOf(text));
  const chosen = text.replace(english.NOT_CHOSEN, '');
  const chooses = entry.kind !== 'non-goal' && !isNegative(chosen) && !english.SIDE_USE_WORDS.test(text);
  const named = chooses ? words(chosen) : [];
  return {
    subject: new Set(rest),
    phrase: ` ${rest.join(' ')} `,
    quantities,
    negative: entry.kind === 'non-goal' || isNegative(text.replace(english.WITHOUT, '')),
    without: text.search(english.WITHOUT) >= 0,
    isAddition: english.ADDITION_WORDS.test(text),
    speaksOfChange: english.CHANGE_WORDS.test(text),
    bound: Number(UPPER_BOUND.test(text)) - Number(LOWER_BOUND.test(text)),
    products: english.RIVAL_PRODUCTS.map(({ names }) => names.filter((name) => named.includes(name))),
  };
});
type Features = ReturnType<typeof featuresOf>;

const isSubset = (part: ReadonlySet<string>, whole: ReadonlySet<string>) => shareWithin(part, whole) === 1;
const haveOneSubject = (a: Features, b: Features) =>
  a.subject.size === b.subject.size && isSubset(a.subject, b.subject);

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
    isSubset(short.subject, long.subject);
  return haveOneSubject(a, b) || adds(a, b) || adds(b, a);
}

function rulesOut(negative: Features, positive: Features, isNonGoal: boolean): boolean {
  if (!negative.negative || positive.negative || (negative.speaksOfChange && !positive.speaksOfChange))
    return false;
  if (negative.without && !positive.without) return false;
  const amounts = ({ quantities }: Features) => new Set(quantities.map(({ amount }) => amount));
  if (negative.quantities.length > 0 && !isSubset(amounts(negative), amounts(positive))) return false;
  const isWhole = negative.subject.size >= (isNonGoal ? 1 : 2) && positive.phrase.includes(negative.phrase);
  return isWhole || haveOneSubject(negative, positive);
}

function chooseRivals(a: Features, b: Features): boolean {
  return english.RIVAL_PRODUCTS.some(({ job }, group) => {
    const [ours = [], theirs = []] = [a.products[group], b.products[group]];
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
  if (!b.isAddition && differInNumber(a, b)) return 'They give different numbers for the same thing.';
  const isRuledOut = rulesOut(a, b, older.kind === 'non-goal') || rulesOut(b, a, newer.kind === 'non-goal');
  // A list of statuses may well name something that is not being built.
  if (isRuledOut && !older.fields && !newer.fields) return 'One rules out what the other asks for.';
  return !b.isAddition && chooseRivals(a, b) ? 'They choose different products for the same job.' : undefined;
}
