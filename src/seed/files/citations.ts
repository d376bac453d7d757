import { likeness, topicWords } from '../../language/words';
import { shorten } from '../../text/phrases';
import { locate } from '../../workspace/citations';
import type { Evidence } from '../../workspace/evidence';
import { Listing } from '../../workspace/files/Listing';
import { extensionOf, nameOf } from '../../workspace/files/paths';
import type { WorkspaceOptions } from '../../workspace/port';
import { citedFact } from '../citedFact';
import { type Flaw, headOf, warning } from '../diagnostic';
import { itemsIn, type SeedItem, type SeedSource } from '../items';

type CitingItem = Pick<SeedItem, 'kind' | 'text' | 'entry'>;

export interface Citation<Item = SeedItem> {
  item: Item;
  cited: Evidence;
  /** Where the quoted code stands today. Undefined when it has changed or gone: the item is stale. */
  now: Evidence | undefined;
}

const MOST_CITATIONS = 200;
const MOST_FILES_SEARCHED = 300;
/** A shorter quote, such as `return null;`, could be anyone's. */
const DISTINCTIVE_LENGTH = 16;

/** What an item cites. A fact that the trace does not know has no quote, so only its file can be missed. */
export function evidenceOf({ kind, text, entry }: CitingItem): Evidence | undefined {
  const place = kind === 'fact' ? citedFact(text).place : undefined;
  return entry?.evidence ?? (place && { ...place, quote: '' });
}

/**
 * Finds the code behind each item that cites some. The seed file is not changed. To follow many seeds,
 * pass a `listFiles` that lists the workspace only once.
 */
export function followCitations(
  source: SeedSource,
  root: string,
  options: WorkspaceOptions,
  listFiles = () => Listing.of(root, options),
): Promise<Citation[]> {
  return followItems(itemsIn(source), listFiles);
}

export async function followItems<Item extends CitingItem>(
  items: readonly Item[],
  listFiles: () => Promise<Listing>,
): Promise<Citation<Item>[]> {
  const citing = items.flatMap((item) => {
    const cited = evidenceOf(item);
    return cited ? [{ item, cited }] : [];
  });
  if (citing.length === 0) return [];
  const listing = await listFiles();
  const citations: Citation<Item>[] = [];
  for (const { item, cited } of citing.slice(0, MOST_CITATIONS)) {
    const now = (await locate(listing, cited)) ?? (await movedTo(listing, cited));
    citations.push({ item, cited, now: now?.quote === '' ? { ...now, line: cited.line } : now });
  }
  return citations;
}

/** The one other file that holds the quote. Two would be a guess. */
async function movedTo(listing: Listing, cited: Evidence): Promise<Evidence | undefined> {
  const isGone = !(await listing.exists(cited.file));
  const namesakes = isGone ? listing.paths.filter((path) => nameOf(path) === nameOf(cited.file)) : [];
  const alike = cited.quote.trim().length < DISTINCTIVE_LENGTH ? [] : filesNear(listing, cited.file);
  for (const files of [namesakes.slice(0, MOST_FILES_SEARCHED), alike]) {
    const found: Evidence[] = [];
    for (const file of files) {
      const place = await locate(listing, { ...cited, file });
      if (place) found.push(place);
    }
    if (found.length > 0) return found.length === 1 ? found[0] : undefined;
  }
  return undefined;
}

/** Code seldom moves far, and a large workspace cannot be read through on every save. */
function filesNear(listing: Listing, file: string): string[] {
  const folders = file.split('/');
  const nearness = (path: string) =>
    nameOf(path) === nameOf(file)
      ? folders.length
      : path.split('/').findIndex((part, index) => part !== folders[index]);
  return listing.sources
    .map(({ path }) => path)
    .filter((path) => path !== file && extensionOf(path) === extensionOf(file))
    .sort((a, b) => nearness(b) - nearness(a))
    .slice(0, MOST_FILES_SEARCHED);
}

export function staleFindings(text: string, citations: readonly Citation[]): Flaw[] {
  return citations
    .filter(({ now }) => !now)
    .map(({ item, cited: { file, quote } }) => {
      const change = quote === '' ? `${file} is gone` : `${file} no longer holds "${shorten(quote, 80)}"`;
      return warning(
        'stale',
        `This ${item.kind} is stale: ${change}. Confirm it again, or remove it.`,
        headOf(text, item.wording),
      );
    });
}

/** The lines that most resemble the lost quote, in the cited file or near it, best first. */
export async function likelyLines(
  cited: Evidence,
  root: string,
  options: WorkspaceOptions,
): Promise<Evidence[]> {
  const listing = await Listing.of(root, options);
  const wanted = topicWords(cited.quote);
  const candidates: { evidence: Evidence; score: number }[] = [];
  for (const file of [cited.file, ...filesNear(listing, cited.file)]) {
    // Among many files some line is always a little alike.
    const least = file === cited.file ? 0.25 : 0.5;
    for (const [index, text] of ((await listing.read(file))?.lines ?? []).entries()) {
      const quote = text.trim().slice(0, 200);
      const score = likeness(wanted, topicWords(quote));
      if (score >= least) candidates.push({ evidence: { file, line: index + 1, quote }, score });
    }
  }
  const best = candidates
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [first]) => score >= 0.7 * (first?.score ?? 0))
    .slice(0, 5);
  // Locating a line also cuts it before anything secret.
  const places = await Promise.all(best.map(({ evidence }) => locate(listing, evidence)));
  return places.filter((place) => place !== undefined);
}
