import { stem } from '../../language/words';

/** How often each term of a query occurs in some text. */
export type Counts = Map<string, number>;

/** Code shortens words, and requests lengthen them: `collab` and "collaboration", `click` and "clickable". */
const SHORTEST_PREFIX = 5;
const PREFIX_COUNT = 0.5;
const REST_OF_WORD = /\p{Lu}{2,40}(?!\p{Ll})|.[\p{Ll}\p{Lo}\p{M}]{0,40}\d{0,4}/uy;

/** Counts a query's terms in code without splitting all of it into words, which would take many times as long. */
export class TermCounter {
  readonly #starts: RegExp;
  readonly #known = new Map<string, [term: string, count: number] | undefined>();

  constructor(private readonly terms: readonly string[]) {
    // A stem is the start of its word, but for the last letter in "copies" or "filing". It holds no pattern characters.
    const starts = terms.map((term) => term.replace(/(?<=..)[eiy]$/, '').slice(0, SHORTEST_PREFIX));
    this.#starts = new RegExp([...new Set(starts)].join('|'), 'gi');
  }

  /** Adds to `counts`, if it is given. */
  count(text: string, counts: Counts = new Map()): Counts {
    this.#starts.lastIndex = 0;
    for (let match = this.#starts.exec(text); match; match = this.#starts.exec(text)) {
      const [term, count = 0] = this.#termAt(text, match.index, match[0]) ?? [];
      if (term) counts.set(term, (counts.get(term) ?? 0) + count);
    }
    return counts;
  }

  #termAt(text: string, index: number, start: string) {
    // Other scripts have no capitals to split words at, and some have no spaces.
    if (/\p{Lo}/u.test(start)) return this.#termFor(start.toLowerCase());
    const isInsideWord = /^(?:\p{L}\p{Ll}|\p{Lu}{2}(?!\p{Ll}))/u.test(text.slice(index - 1, index + 2));
    if (index > 0 && isInsideWord) return undefined;
    REST_OF_WORD.lastIndex = index;
    const word = REST_OF_WORD.exec(text)?.[0].toLowerCase() ?? '';
    return this.#termFor(word) ?? this.#termFor(word.replace(/\d+$/, ''));
  }

  #termFor(word: string): [string, number] | undefined {
    if (this.#known.has(word)) return this.#known.get(word);
    const own = stem(word);
    const longer = this.terms.find(
      (term) =>
        Math.min(own.length, term.length) >= SHORTEST_PREFIX &&
        (term.startsWith(own) || own.startsWith(term)),
    );
    this.#known.set(word, this.terms.includes(own) ? [own, 1] : longer ? [longer, PREFIX_COUNT] : undefined);
    return this.#known.get(word);
  }
}

/** BM25's measure of how much a word says when `holding` of `all` texts have it. */
const rarity = (holding: number, all: number): number =>
  Math.log(1 + (all - holding + 0.5) / (holding + 0.5));

/** What each term is worth in a collection: its weight in the query times its rarity there. */
export function worthOfTerms(terms: ReadonlyMap<string, number>, texts: Counts[]): (term: string) => number {
  const holding: Counts = new Map();
  for (const counts of texts)
    for (const term of counts.keys()) holding.set(term, (holding.get(term) ?? 0) + 1);
  return (term) => (terms.get(term) ?? 0) * rarity(holding.get(term) ?? 0, texts.length);
}

export function sumOver(counts: Counts, value: (term: string, count: number) => number): number {
  let sum = 0;
  for (const [term, count] of counts) sum += value(term, count);
  return sum;
}
