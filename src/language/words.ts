import { stemmer } from 'stemmer';
import { FUNCTION_WORDS } from './english/functionWords';

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const WORD = /\d+(?:[.,]\d+)*|[\p{L}\p{M}][\p{L}\p{M}\d]*/gu;
let segmenter: Intl.Segmenter | undefined;

/** Lower-case words and numbers, in any script. */
export function words(text: string): string[] {
  const found = text.normalize('NFKC').toLowerCase().match(WORD) ?? [];
  return UNSPACED.test(text) ? found.flatMap(splitUnspaced) : found;
}

function splitUnspaced(run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  const splitter = (segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' }));
  // The segmenter slows down badly on very long input.
  const pieces = run.match(/.{1,200}/gu) ?? [];
  return pieces.flatMap((piece) => Array.from(splitter.segment(piece), (part) => part.segment));
}

/** The Porter stem of an English word, so that "refunds" and "refunded" compare equal. Other words stay as they are. */
export function stem(word: string): string {
  return /^[a-z]{3,40}$/.test(word) ? stemmer(word) : word;
}

/** The distinct stems that say what a text is about. */
export function topicWords(text: string): Set<string> {
  return new Set(
    words(text)
      .filter((word) => !FUNCTION_WORDS.has(word))
      .map(stem),
  );
}

/** The share of `part` that also occurs in `whole`; 0 when `part` is empty. */
export function shareWithin(part: ReadonlySet<string>, whole: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of part) if (whole.has(word)) shared += 1;
  return part.size === 0 ? 0 : shared / part.size;
}

/** 1 for the same topic words, 0 for none in common. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return Math.min(shareWithin(a, b), shareWithin(b, a));
}
