import { sentences } from '../../../text/phrases';

const LONGEST_SPLIT = 2000;

/** Where a sentence turns to something else. The joining word stays with the clause that it opens. */
const TURN = new RegExp(
  [
    ';\\s+',
    ',?\\s+(?=because\\b)',
    ',\\s+(?=since (?:we|it|they|our|the|that)\\b)',
    ',?\\s+(?=but (?:no|not|never|we|it|they|only|do not|don.t|leave|skip)\\b)',
    ',\\s+(?=(?:and )?(?:no \\w|never\\b|(?:it|we) (?:must|should|will not|won.t|do not|don.t)\\b|must\\b))',
    ',?\\s+(?=(?:and|but) [\\w -]{1,40} (?:is|are) (?:out of scope|not needed))',
  ].join('|'),
  'gi',
);

/** Sentences, each split where it turns. Every clause is a stretch of the text, letter for letter. */
export function clausesOf(text: string, keepWhole: (sentence: string) => boolean): string[] {
  return sentencesOf(text).flatMap((sentence) =>
    sentence.length > LONGEST_SPLIT || keepWhole(sentence) ? [sentence] : split(sentence),
  );
}

/** Line breaks and code spans are masked, so that neither ends a sentence. */
function sentencesOf(text: string): string[] {
  const masked = mask(text).replace(/[\r\n]/g, ' ');
  let from = 0;
  return sentences(masked).map((sentence) => {
    const start = masked.indexOf(sentence, from);
    from = start + sentence.length;
    return text.slice(start, from);
  });
}

function mask(text: string): string {
  return text.replace(/`[^`\n]{1,300}`|\([^()\n]{1,300}\)|"[^"\n]{1,300}"/g, (span) =>
    '_'.repeat(span.length),
  );
}

function split(sentence: string): string[] {
  const clauses: string[] = [];
  let start = 0;
  for (const { 0: joint, index } of mask(sentence).matchAll(TURN)) {
    clauses.push(sentence.slice(start, index));
    start = index + joint.length;
  }
  return [...clauses, sentence.slice(start)].filter((clause) => clause.trim() !== '');
}
