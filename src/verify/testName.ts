import { topicWords } from '../language/words';

/** A name of one or two words would match tests that exist, and pass with nothing built. */
const WORDS = { least: 3, telling: 5, most: 10 };

/** Parts of words such as `data.csv` or `owner's` break a run too. */
const BREAK = /\S*[^\s\p{L}\p{M}\p{N},.;:!?]\S*|\S+[,.;:!?]+[^\s,.;:!?]\S*|[,.;:!?]|[^\S ]| {2,}/u;
const JOINER = /^(?:and|or|but|so|then) /;
/** The topic in front of a short answer, which other criteria may have too. */
const TOPIC = /^[\p{L} ]{1,30}: (?=(?:\S+ ){2})/u;
/** A regression test is named after its bug. */
const REPRODUCED = /\breproduces "([^"]+)"/;

function trimmed(parts: string[], length: number): string[] {
  const first = parts.slice(0, length);
  return first.slice(0, first.findLastIndex((word) => topicWords(word).size > 0) + 1);
}

/**
 * An unbroken run of a criterion's words, so that a test titled with the whole criterion matches.
 * Failing that, its words without the signs between them.
 */
export function testNameIn(criterion: string, length = WORDS.most): string {
  const opening = criterion.slice(0, 500);
  const text = REPRODUCED.exec(opening)?.[1] ?? opening.replace(TOPIC, '');
  const runs = text.split(BREAK).map((run) => trimmed(run.trim().replace(JOINER, '').split(' '), length));
  const longest = runs.reduce((best, run) => (run.length > best.length ? run : best), []);
  const run =
    (length === Infinity ? undefined : runs.find(({ length }) => length >= WORDS.telling)) ?? longest;
  const name =
    run.length >= WORDS.least ? run : (opening.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).slice(0, length);
  return name.join(' ');
}
