import { counted, shorten } from '../../text/phrases';
import type { Listing } from '../files/Listing';
import { maskedLines } from '../files/maskedLines';
import { isWithin } from '../files/paths';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { findRelevant } from '../search/findRelevant';
import type { Page } from './Page';

interface Hit {
  line: number;
  text: string;
  declares: boolean;
}

interface FileHits {
  path: string;
  /** The most telling first. */
  hits: Hit[];
  rank: number;
}

const MOST_LITERALS = 12;
/** More than this is a sign of a vague search, and would use up lines that reading needs. */
const MOST_HITS = 60;
const HITS_PER_FILE = 4;
const HIT_LENGTH = 160;
const FILES_NAMED = 10;
const FALLBACK_PLACES = 8;
/** Ranking a hit means masking its line, which is slow, so the rest of a flood is only counted by file. */
const MOST_FILES_RANKED = 400;
/** Fixtures and vendored code can be ten times the product, and seldom hold the answer. */
const MOST_ASIDE = 2000;
const DECLARING =
  /\b(?:class|interface|struct|enum|trait|type|func|function|def|fn|fun|const|model|message|table)\s+(?:\([^()]*\)\s*)?[\w$]*$/i;
const IMPORTING = /^\s*(?:import|from|use|using|require|#include)\b/;

/** Shows the lines of `paths` that hold one of the literals. `paths` has the most telling kinds of file first. */
export async function searchLiterals(
  listing: Listing,
  paths: string[],
  request: { path: string; text: string },
  page: Page,
  pause: Pause,
): Promise<void> {
  const pattern = patternOf(request.text);
  const product = new Set<string>();
  await forEachPaced(listing.sources, pause, ({ path, role }) => role === 'product' && product.add(path));
  const found: FileHits[] = [];
  let unranked = 0;
  const opened = paths.slice(0, Math.min(LIMITS.literalSearchFiles, listing.notAside.length + MOST_ASIDE));
  for await (const [path, file] of loadAhead(opened, pause, (each) => listing.read(each))) {
    if (!file || !pattern.test(file.text)) continue;
    if (found.length >= MOST_FILES_RANKED) {
      unranked += 1;
      continue;
    }
    const hits = await hitsIn(file, pattern, pause);
    const merit = 2 * Number(hits[0]?.declares) + Number(pattern.test(path)) + Math.min(hits.length, 10) / 10;
    if (hits.length > 0) found.push({ path, hits, rank: product.has(path) ? 10 + merit : 0 });
  }
  if (found.length > 0)
    showHits(
      found.sort((a, b) => b.rank - a.rank),
      unranked,
      page,
    );
  else await showRelated(listing, request, page, pause);
  if (opened.length < paths.length) page.say(`(only ${opened.length} files were searched: name a folder)`);
}

/** Every character stands for itself, but a model that escapes one, as in `save\(`, is understood too. */
function patternOf(text: string): RegExp {
  const literals = text
    .split(/\\?\|/)
    .map((literal) => literal.trim().slice(0, 200))
    .filter((literal) => literal !== '')
    .slice(0, MOST_LITERALS)
    .flatMap((literal) => [literal, literal.replace(/\\(?=[^\w\s])/g, '')]);
  const escaped = [...new Set(literals)].map((literal) => literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(escaped.join('|'), 'i');
}

async function hitsIn(file: TextFile, pattern: RegExp, pause: Pause): Promise<Hit[]> {
  const masked = maskedLines(file);
  const hits: Hit[] = [];
  await forEachPaced(file.lines, pause, (whole, index) => {
    // Only what may be shown can match, or a search would spell out a secret letter by letter.
    const text = pattern.test(whole) ? masked(index + 1).trim() : '';
    const start = text.search(pattern);
    if (start < 0) return;
    const shown = start > HIT_LENGTH - 40 ? `…${text.slice(start - 40)}` : text;
    hits.push({
      line: index + 1,
      text: shorten(shown, HIT_LENGTH),
      declares: DECLARING.test(text.slice(0, start)),
    });
  });
  const merit = ({ declares, text }: Hit) => Number(declares) - Number(IMPORTING.test(text));
  return hits.sort((a, b) => merit(b) - merit(a));
}

function showHits(found: FileHits[], unranked: number, page: Page): void {
  const total = found.reduce((sum, { hits }) => sum + hits.length, 0);
  let room = Math.min(MOST_HITS, total > page.room ? Math.max(1, page.room - 1) : total);
  const perFile = total <= room ? total : Math.max(HITS_PER_FILE, Math.floor(room / found.length));
  let leftOut = total;
  const unseen: string[] = [];
  for (const { path, hits } of found) {
    const shown = hits.slice(0, Math.min(perFile, room)).sort((a, b) => a.line - b.line);
    for (const { line, text } of shown)
      page.show([`${path}:${line}: ${text}`], { file: path, from: line, to: line });
    if (shown.length === 0) unseen.push(path);
    room -= shown.length;
    leftOut -= shown.length;
  }
  if (leftOut === 0) return;
  const others = Math.max(0, unseen.length - FILES_NAMED) + unranked;
  const names = [...unseen.slice(0, FILES_NAMED), ...(others > 0 ? [counted(others, 'other file')] : [])];
  page.say(
    `(${counted(leftOut, 'more hit')} left out${names.length > 0 ? `; also in ${names.join(', ')}` : ''})`,
  );
}

async function showRelated(
  listing: Listing,
  request: { path: string; text: string },
  page: Page,
  pause: Pause,
) {
  const places = await findRelevant(
    listing,
    request.text.replace(/\\\w|\|/g, ' '),
    4 * FALLBACK_PLACES,
    pause,
  );
  const related = places.filter(({ file }) => isWithin(file, request.path));
  page.say(`No line holds that text.${related.length > 0 ? ' These places have related words:' : ''}`);
  for (const { file, line, quote } of related.slice(0, Math.min(FALLBACK_PLACES, page.room)))
    page.show([`${file}:${line}: ${quote}`.trimEnd()], { file, from: line, to: line });
}
