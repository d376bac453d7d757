/** Words that carry no topic. Other languages lose nothing by having no list: their words all count. */
const FUNCTION_WORDS = new Set(
  `a an the and or but if then so as at by for from in into of on onto to with is are was were be been being am
  it its this that these those there here i me my we us our you your they them their he she his her do does did
  have has had will would shall should can could may might must need needs want wants also just very really any
  some each every all both than too such what which who when where how why while about up out per via not no
  never cannot without don doesn isn aren won shouldn mustn didn haven hasn wasn couldn wouldn s t ll re ve d m let please`.split(
    /\s+/,
  ),
);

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

/** Strips common English endings, so that "refunds" and "refunded" compare equal. */
export function stem(word: string): string {
  if (word.length < 4 || !/^[a-z]+$/.test(word)) return word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=.{3})(ing|ed)$/, '')
    .replace(/(?<=.{2})e$/, '')
    .replace(/([b-df-hj-np-tv-z])\1$/, '$1');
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
