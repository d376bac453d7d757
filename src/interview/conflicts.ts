import { remembered } from '../text/remembered';
import { shareWithin, stem, topicWords, words } from '../text/words';
import { isNegative } from './grounding';
import { type Entry, isRequirement } from './ledger';
import type { Conflict } from './question';
import type { Interview } from './state';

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
]);

/** Products of which a design normally has one. */
const RIVALS = [
  ['postgres', 'mysql', 'sqlite', 'mongodb', 'dynamodb'],
  ['stripe', 'paypal', 'adyen', 'braintree', 'paddle'],
  ['react', 'vue', 'svelte', 'angular'],
  ['sendgrid', 'mailgun', 'postmark'],
];

function subjectOf(text: string): string[] {
  return words(text)
    .flatMap((word) => [...topicWords(word)])
    .filter((word) => !FRAMING.has(word))
    .map((word) => SYNONYMS.get(word) ?? word);
}

const isNumber = (word: string) => /^\d/.test(word);

const featuresOf = remembered((entry: Entry) => {
  const text = (entry.quote || entry.text).slice(0, 600);
  const sequence = subjectOf(text);
  const condition = /\b(?:when|if|on|for|after|unless)\b([^,;.\d]*)/i.exec(text)?.[1] ?? '';
  const named = words(text).map((word) => word.replace('postgresql', 'postgres'));
  return {
    subject: new Set(sequence.filter((word) => !isNumber(word))),
    condition: new Set(subjectOf(condition)),
    negative: entry.kind === 'non-goal' || isNegative(text),
    rivals: RIVALS.map((group) => group.filter((name) => named.includes(name))),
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

function differInNumber(a: Features, b: Features): boolean {
  const lacks = (other: Features, value: string) =>
    other.quantities.every((quantity) => quantity.value !== value);
  const otherCase = a.condition.size > 0 && b.condition.size > 0 && overlap(a.condition, b.condition) < 0.7;
  if (otherCase) return false;
  const alike = Math.min(a.subject.size, b.subject.size) >= 2 && overlap(a.subject, b.subject) >= 0.75;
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
  return shareWithin(negative.subject, positive.subject) === 1;
}

function chooseRivals(a: Features, b: Features): boolean {
  if (a.negative || b.negative) return false;
  return a.rivals.some((names, group) => {
    const others = b.rivals[group] ?? [];
    return names.length === 1 && others.length === 1 && names[0] !== others[0];
  });
}

function reasonAgainst(older: Entry, newer: Entry): string | undefined {
  const [a, b] = [featuresOf(older), featuresOf(newer)];
  if (differInNumber(a, b)) return 'They give different numbers for the same thing.';
  // A list of statuses may well name something that is not being built.
  if (!older.fields && !newer.fields && (rulesOut(a, b) || rulesOut(b, a)))
    return 'One rules out what the other asks for.';
  return chooseRivals(a, b) ? 'They choose different products for the same job.' : undefined;
}

/** Whether a conflict is between two standing entries, and the user has not ruled on it yet. */
export function isOpenConflict(state: Interview, { older, newer }: Conflict): boolean {
  const stands = (id: string) =>
    state.ledger.some((entry) => entry.id === id && entry.kind !== 'open-question');
  const settled = state.settledConflicts.some((other) =>
    [other.older, other.newer].every((id) => id === older || id === newer),
  );
  return older !== newer && stands(older) && stands(newer) && !settled;
}

/** Keeps one huge answer against another from taking minutes. */
const MOST_COMPARED = 200;

/** The first plain contradiction between the last round and what stood before it. Models find subtler ones. */
export function findConflict(state: Interview): Conflict | undefined {
  const last = state.rounds.at(-1)?.number;
  const binding = state.ledger.filter((entry) => isRequirement(entry) || entry.kind === 'assumption');
  const earlier = binding.filter(({ round }) => round !== last);
  for (const newer of binding.filter(({ round }) => round === last).slice(0, MOST_COMPARED)) {
    for (const older of earlier) {
      const reason = reasonAgainst(older, newer);
      const conflict = reason && { older: older.id, newer: newer.id, reason };
      if (conflict && isOpenConflict(state, conflict)) return conflict;
    }
  }
  return undefined;
}
