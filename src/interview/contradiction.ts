import { remembered } from '../text/remembered';
import { shareWithin, stem, topicWords, words } from '../text/words';
import { isNegative } from './grounding';
import type { Entry } from './ledger';

/** Words that say how something is meant, not what it is about. */
const FRAMING = topicWords(
  `actually instead rather change make use return build support add include allow exclude leave skip avoid scope
  yet now later first version release seed always least most within under over than more less maximum max`,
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

/** Names for the thing being built. They narrow nothing. */
const THE_PRODUCT = topicWords('tool command cli program script app application system service process');
const LOWER_BOUND = /\b(at least|minimum|min|no (fewer|less) than)\b/i;
const UPPER_BOUND = /\b(at most|maximum|max|up to|no more than|under|within)\b/i;
/** "Do not change the API" leaves the API in the work. */
const ALTERS = /\b(chang|modif|touch|break|alter|rewrit)/i;
/** A product that joins another, or serves only the tests, is no rival. */
const BESIDE = /\b(also|too|as well|in addition|fallback|tests?|locally|development)\b/i;

/** Products of which a design normally has one. */
const RIVALS = [
  ['postgres', 'mysql', 'sqlite', 'mongodb', 'dynamodb'],
  ['stripe', 'paypal', 'adyen', 'braintree', 'paddle'],
  ['react', 'vue', 'svelte', 'angular'],
  ['sendgrid', 'mailgun', 'postmark'],
];

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** One spelling for "1,000" and "1000", "two" and "2", "log in" and "login". */
function spelledAlike(text: string): string {
  return text
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/\b[a-z]+\b(?!-)/g, (word) =>
      NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word) + 2) : word,
    )
    .replace(/\blog(s|ged)? in\b/gi, 'login');
}

function subjectOf(text: string): string[] {
  return words(text)
    .flatMap((word) => [...topicWords(word)])
    .filter((word) => !FRAMING.has(word))
    .map((word) => SYNONYMS.get(word) ?? word);
}

/** Pairs such as "paid users": for each word, the one that narrows it. */
function qualifiersIn(text: string): Map<string, string> {
  const said = words(text).map((word) => subjectOf(word).find((topic) => !isNumber(topic)));
  return new Map(
    said.flatMap((word, at) => {
      const qualifier = said[at - 1];
      return word && qualifier && !THE_PRODUCT.has(qualifier) ? [[word, qualifier] as const] : [];
    }),
  );
}

const isNumber = (word: string) => /^\d/.test(word);

const featuresOf = remembered((entry: Entry) => {
  const text = spelledAlike((entry.quote || entry.text).slice(0, 600));
  const sequence = subjectOf(text);
  const condition = /\b(?:when|if|on|for|after|unless|means)\b([^,;.\d]*)/i.exec(text)?.[1] ?? '';
  const chosen = text.replace(/,? \b(not|instead of|rather than) \w+\.?$|\breacts? to\b/gi, '');
  const named = words(isNegative(chosen) || BESIDE.test(text) ? '' : chosen).map((word) =>
    word.replace('postgresql', 'postgres'),
  );
  return {
    subject: new Set(sequence.filter((word) => !isNumber(word))),
    condition: new Set(subjectOf(condition)),
    negative: entry.kind === 'non-goal' || isNegative(text),
    alters: ALTERS.test(text),
    bound: Number(UPPER_BOUND.test(text)) - Number(LOWER_BOUND.test(text)),
    qualifiers: qualifiersIn(text),
    rivals: RIVALS.map((group) => group.filter((name) => entry.kind !== 'non-goal' && named.includes(name))),
    quantities: sequence.flatMap((value, at) =>
      isNumber(value)
        ? {
            value,
            before: sequence.slice(Math.max(0, at - 2), at).join(' '),
            unit: stem(sequence[at + 1] ?? ''),
          }
        : [],
    ),
  };
});
type Features = ReturnType<typeof featuresOf>;

const overlap = (a: Set<string>, b: Set<string>) => Math.max(shareWithin(a, b), shareWithin(b, a));

/** Success and failure, a least and a most, free users and paid users: each may have its own number. */
function areOtherCases(a: Features, b: Features): boolean {
  const otherCondition =
    a.condition.size > 0 && b.condition.size > 0 && overlap(a.condition, b.condition) < 0.7;
  const otherKind = [...a.qualifiers].some(([word, ours]) => {
    const theirs = b.qualifiers.get(word);
    return theirs !== undefined && !b.subject.has(ours) && !a.subject.has(theirs);
  });
  return otherCondition || otherKind || a.bound * b.bound < 0;
}

function differInNumber(a: Features, b: Features): boolean {
  const lacks = (other: Features, value: string) =>
    other.quantities.every((quantity) => quantity.value !== value);
  if (areOtherCases(a, b)) return false;
  // One word is enough only when it is all that both say: "Port 8080" and "Port 3000".
  const enough = Math.min(a.subject.size, b.subject.size) >= 2 || a.subject.size === b.subject.size;
  const alike = enough && overlap(a.subject, b.subject) >= 0.75;
  return a.quantities.some((one) =>
    b.quantities.some((other) => {
      if (!lacks(b, one.value) || !lacks(a, other.value)) return false;
      const sameName = one.before === other.before && one.before !== '';
      return (
        (sameName && one.before.includes(' ') && (alike || overlap(a.subject, b.subject) >= 0.5)) ||
        (alike && (sameName || one.unit === other.unit))
      );
    }),
  );
}

function rulesOut(negative: Features, positive: Features): boolean {
  if (!negative.negative || positive.negative || negative.subject.size === 0) return false;
  if (negative.alters && !positive.alters) return false;
  return shareWithin(negative.subject, positive.subject) === 1;
}

function chooseRivals(a: Features, b: Features): boolean {
  return a.rivals.some((names, group) => {
    const others = b.rivals[group] ?? [];
    return names.length === 1 && others.length === 1 && names[0] !== others[0];
  });
}

/** Why two entries cannot both hold, if their wording alone shows it. */
export function contradiction(older: Entry, newer: Entry): string | undefined {
  const [a, b] = [featuresOf(older), featuresOf(newer)];
  if (differInNumber(a, b)) return 'They give different numbers for the same thing.';
  // A list of statuses may well name something that is not being built.
  if (!older.fields && !newer.fields && (rulesOut(a, b) || rulesOut(b, a)))
    return 'One rules out what the other asks for.';
  return chooseRivals(a, b) ? 'They choose different products for the same job.' : undefined;
}
