import { counted, shorten } from '../../text/phrases';
import { FILE_KINDS, type FileKind, filesByKind } from '../files/fileKinds';
import type { Listing } from '../files/Listing';
import { isWithin, nameOf, tidyPath } from '../files/paths';
import type { LookedUp, LookUp } from '../lookUp';
import { Notices } from '../Notices';
import { forEachPaced, type Pause } from '../pace';
import { wordsOfCode } from '../search/terms';
import { Page, refusal } from './Page';
import { readPart } from './readPart';
import { searchLiterals } from './searchLiterals';

const NAMES_PER_LINE = 8;
const NEAR_MATCHES = 5;

export async function answerLookUp(
  listing: Listing,
  request: LookUp,
  maxLines: number,
  pause: Pause,
): Promise<LookedUp> {
  if (!(maxLines >= 1)) return refusal('No lines are left for reading.');
  const page = new Page(Math.floor(maxLines));
  const path = listing.has(request.path) ? request.path : tidyPath(request.path);
  const isFile = await listing.exists(path);
  if (isFile && request.action !== 'search') {
    const notices = new Notices();
    const file = await listing.read(path, notices);
    if (!file) return refusal(notices.list()[0]?.message ?? `${path} is not a file that can be read.`);
    await readPart(file, request, page, pause);
    return page.done();
  }

  const all = await filesByKind(listing, pause);
  const within = async (kinds: readonly FileKind[]) => {
    const paths: string[] = [];
    for (const kind of kinds)
      await forEachPaced(all[kind], pause, (file) => isWithin(file, path) && paths.push(file));
    return paths;
  };
  // A link that leads outside is listed by git, but is no file of ours.
  const paths = listing.has(path) && !isFile ? [] : await within(FILE_KINDS);
  if (paths.length === 0 && path !== '') {
    // A private file gets the same words as a missing one, so that asking tells nothing about it.
    const near = await nearMatches(
      listing,
      [...all.source, ...all.other, ...all.test, ...all.aside],
      path,
      pause,
    );
    const advice =
      near.length > 0 ? `Near matches: ${near.join(', ')}` : 'Paths are relative to the workspace.';
    return refusal(`"${shorten(request.path, 200)}" is not a file or folder that can be read. ${advice}`);
  }
  if (request.action !== 'search') await listFolder(listing, paths, path, page, pause);
  else if (!/[^\s|]/.test(request.text)) return refusal('A search needs some text to look for.');
  else {
    const searched = isFile ? paths : await within(FILE_KINDS.filter((kind) => kind !== 'asset'));
    await searchLiterals(listing, searched, { path, text: request.text }, page, pause);
  }
  return page.done();
}

async function listFolder(listing: Listing, paths: string[], folder: string, page: Page, pause: Pause) {
  const counts = new Map<string, number>();
  const own: string[] = [];
  await forEachPaced(paths, pause, (path) => {
    const [name = '', below] = path.slice(folder === '' ? 0 : folder.length + 1).split('/', 2);
    if (below === undefined) own.push(path);
    else counts.set(name, (counts.get(name) ?? 0) + 1);
  });
  page.say(`${folder || '.'}/ holds ${counted(paths.length, 'file')}:`);
  const fitting = Math.max(0, page.room - 1) * NAMES_PER_LINE;
  const names = Array.from(counts, ([name, count]) => `${name}/ (${count})`)
    .slice(0, fitting)
    .sort();
  const files = own.slice(0, fitting - names.length).sort();
  const leftOut = counts.size + own.length - names.length - files.length;
  for (const path of files) if (await listing.exists(path)) names.push(nameOf(path));
  for (let start = 0; start < names.length; start += NAMES_PER_LINE)
    page.say(names.slice(start, start + NAMES_PER_LINE).join(', '));
  if (leftOut > 0) page.say(`(${leftOut} more left out)`);
}

/** Files of the same name first, then those that share the most words with the path. */
async function nearMatches(
  listing: Listing,
  paths: string[],
  wanted: string,
  pause: Pause,
): Promise<string[]> {
  const bareName = (path: string) =>
    nameOf(path)
      .replace(/(?<=.)\.\w+$/, '')
      .toLowerCase();
  const name = bareName(wanted);
  const nameWords = [
    ...wordsOfCode(
      nameOf(wanted)
        .replace(/\.\w+$/, '')
        .slice(0, 200),
    ),
  ];
  const parts = wanted.toLowerCase().split('/', 40);
  const scored: { path: string; score: number }[] = [];
  await forEachPaced(paths, pause, (path) => {
    const lower = path.toLowerCase();
    const likeness =
      3 * Number(bareName(path) === name) + nameWords.filter((word) => lower.includes(word)).length;
    if (likeness > 0)
      scored.push({
        path,
        score: likeness + lower.split('/').filter((part) => parts.includes(part)).length / 2,
      });
  });
  const near: string[] = [];
  for (const { path } of scored.sort((a, b) => b.score - a.score).slice(0, NEAR_MATCHES))
    if (await listing.exists(path)) near.push(path);
  return near;
}
