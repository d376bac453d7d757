import { likeness, topicWords } from '../../language/words';
import { shorten } from '../../text/phrases';
import { locate } from '../../workspace/citations';
import type { Evidence } from '../../workspace/evidence';
import { Listing } from '../../workspace/files/Listing';
import { extensionOf, nameOf } from '../../workspace/files/paths';
import type { WorkspaceOptions } from '../../workspace/port';
import { type Finding, headOf, warning } from '../diagnostic';
import { itemsIn, type SeedItem, type SeedSource } from '../items';

export interface Citation {
  item: SeedItem;
  cited: Evidence;
  /** Where the quoted code stands today. Undefined when it has changed or gone: the item is stale. */
  now: Evidence | undefined;
}

const MOST_CITATIONS = 200;
const MOST_FILES_SEARCHED = 300;
/** A shorter quote, such as `return null;`, could be anyone's. */
const DISTINCTIVE_LENGTH = 16;

/** Finds the code behind each item that cites some. The seed file is not changed. */
export async function followCitations(
  source: SeedSource,
  root: string,
  options: WorkspaceOptions,
): Promise<Citation[]> {
  const citing = itemsIn(source).flatMap((item) =>
    item.entry?.evidence ? [{ item, cited: item.entry.evidence }] : [],
  );
  if (citing.length === 0) return [];
  const listing = await Listing.of(root, options);
  const citations: Citation[] = [];
  for (const { item, cited } of citing.slice(0, MOST_CITATIONS)) {
    citations.push({ item, cited, now: (await locate(listing, cited)) ?? (await movedTo(listing, cited)) });
  }
  return citations;
}

/** The one other file that holds the quote. Two would be a guess. */
async function movedTo(listing: Listing, cited: Evidence): Promise<Evidence | undefined> {
  const isGone = !(await listing.exists(cited.file));
  const namesakes = isGone ? listing.paths.filter((path) => nameOf(path) === nameOf(cited.file)) : [];
  const sources =
    cited.quote.trim().length < DISTINCTIVE_LENGTH ? [] : listing.sources.map(({ path }) => path);
  const alike = sources.filter((path) => extensionOf(path) === extensionOf(cited.file));
  // Code seldom moves far, and a large workspace cannot be read through on every save.
  const nearness = (path: string) =>
    path.split('/').findIndex((part, index) => part !== cited.file.split('/')[index]);
  for (const files of [namesakes, alike.sort((a, b) => nearness(b) - nearness(a))]) {
    const found: Evidence[] = [];
    for (const file of files.slice(0, MOST_FILES_SEARCHED)) {
      const place = await locate(listing, { ...cited, file });
      if (place) found.push(place);
    }
    if (found.length > 0) return found.length === 1 ? found[0] : undefined;
  }
  return undefined;
}

export function staleFindings(text: string, citations: readonly Citation[]): Finding[] {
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

/** The lines of the cited file that most resemble the lost quote, best first. */
export async function likelyLines(
  cited: Evidence,
  root: string,
  options: WorkspaceOptions,
): Promise<Evidence[]> {
  const listing = await Listing.of(root, options);
  const wanted = topicWords(cited.quote);
  const best = ((await listing.read(cited.file))?.lines ?? [])
    .map((text, index) => ({ file: cited.file, line: index + 1, quote: text.trim().slice(0, 200) }))
    .map((evidence) => ({ evidence, score: likeness(wanted, topicWords(evidence.quote)) }))
    .filter(({ score }) => score >= 0.25)
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [first]) => score >= 0.7 * (first?.score ?? 0))
    .slice(0, 3);
  // Locating a line also cuts it before anything secret.
  const places = await Promise.all(best.map(({ evidence }) => locate(listing, evidence)));
  return places.filter((place) => place !== undefined);
}
