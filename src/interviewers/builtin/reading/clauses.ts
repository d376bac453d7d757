import { sentences } from '../../../text/phrases';

const LONGEST_SPLIT = 2000;

/** Where a sentence turns to something else. The joining word stays with the clause that it opens. */
const TURN = new RegExp(
  [
    ';\\s+',
    ',?\\s+(?=because\\b)',
    ',\\s+(?=since (?:we|it|they|our|the|that)\\b)',
    ',?\\s+(?=but (?:no|never|we|do not|don.t|leave|skip)\\b)',
    ',\\s+(?=(?:and |but )?(?:(?:it|we) (?:must|should|will not|won.t|do not|don.t)\\b|must\\b))',
    ',\\s+(?=(?:and )?(?:no|never) (?:[\\w-]+ ){0,4}[\\w-]+[.!]?$)(?!(?:and )?(?:no (?:more|less|later|matter)|never (?:an?|to|in|on|as|by|the)) )',
    '(?:,\\s+(?=(?:and|but) )|\\s+(?=but ))(?=[\\w -]{1,50} (?:(?:is|are) (?:out of scope|not needed)|can wait))',
  ].join('|'),
  'gi',
);

/** Each is a stretch of the text, letter for letter. Neither a line break nor a stop in brackets ends one. */
export function sentencesOf(text: string): string[] {
  const masked = mask(text).replace(/[\r\n]/g, ' ');
  let from = 0;
  return sentences(masked).map((sentence) => {
    const start = masked.indexOf(sentence, from);
    from = start + sentence.length;
    return text.slice(start, from);
  });
}

const SEQUEL = /^(?:then|after that|afterwards)\b|\bin (?:that|this|either) case\b/i;

/** "Nothing is saved in that case" cannot be checked apart from the sentence before it. */
export function withSequels(all: string[]): string[] {
  const joined: string[] = [];
  for (const sentence of all) {
    const before = SEQUEL.test(sentence) ? joined.pop() : undefined;
    joined.push(before ? `${before} ${sentence}` : sentence);
  }
  return joined;
}

export function clausesOf(sentence: string): string[] {
  if (sentence.length > LONGEST_SPLIT) return [sentence];
  const clauses: string[] = [];
  let start = 0;
  for (const { 0: joint, index } of mask(sentence).matchAll(TURN)) {
    // "If it fails, it must say so" is one statement.
    if (
      joint.startsWith(',') &&
      /^(?:if|when|after|once|on|for|unless|while)\b[^,]*$/i.test(sentence.slice(start, index))
    )
      continue;
    clauses.push(sentence.slice(start, index));
    start = index + joint.length;
  }
  return [...clauses, sentence.slice(start)].filter((clause) => clause.trim() !== '');
}

/** The items of a short list with commas; else the text itself. */
export function listItems(text: string): string[] {
  const items = text.split(/,\s+(?:and |or )?/);
  const last = items.length > 1 ? (items.pop()?.split(/ (?:and|or) /) ?? []) : [];
  const all = [...items, ...last];
  const isList = all.every(
    (item) =>
      item.split(' ', 7).length <= (all.length > 2 ? 6 : 4) &&
      !/^(?:who|which|that|for|except|but|such|at least)\b|[()]/i.test(item),
  );
  return isList ? all : [text];
}

function mask(text: string): string {
  return text.replace(/`[^`\n]{1,300}`|\([^()\n]{1,300}\)|"[^"\n]{1,300}"/g, (span) =>
    '_'.repeat(span.length),
  );
}
