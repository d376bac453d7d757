import { FILE_KINDS, type FileKind, filesByKind } from '../files/fileKinds';
import type { Listing } from '../files/Listing';
import { folderOf, foldersAbove, nameOf } from '../files/paths';
import { forEachPaced, type Pause } from '../pace';

interface Folder {
  path: string;
  /** How much there is to know in it and below it. */
  weight: number;
  /** Its own files, and those of folders below it that have no line. */
  count: number;
  /** Its own files that are worth naming. */
  files: Partial<Record<FileKind, string[]>>;
  named: string[];
}

const WEIGHT: Record<FileKind, number> = {
  source: 1,
  other: 0.2,
  test: 0.1,
  aside: 0.02,
  translation: 0,
  asset: 0,
};
const NAMED_KINDS = ['source', 'other', 'test', 'aside'] as const;
const SHARE_FOR_FOLDERS = 0.4;
/** The most that a line needs besides its path and its names: `/ (123456): …` and its end. */
const LINE_COST = 14;

const alphabetically = (a: string, b: string) => (a < b ? -1 : Number(a > b));

/** A line for each folder that matters, such as `api/ (24): client.go user.go …`. */
export async function mapOf(listing: Listing, maxCharacters: number, pause: Pause): Promise<string> {
  const folders = await foldersOf(listing, pause);
  const shown = new Map<string, Folder>();
  let left = maxCharacters;
  // A folder weighs at least as much as any below it, so it comes before them.
  const ranked = [...folders.values()].sort((a, b) => b.weight - a.weight || alphabetically(a.path, b.path));
  for (const folder of ranked) {
    const cost = folder.path.length + LINE_COST;
    const isInsideAssets = folder.path !== '' && folders.get(folderOf(folder.path))?.weight === 0;
    const mustRemain = folder.path.includes('/') ? maxCharacters * (1 - SHARE_FOR_FOLDERS) : 0;
    if (isInsideAssets || left - cost < mustRemain) continue;
    shown.set(folder.path, folder);
    left -= cost;
  }
  await forEachPaced(ranked, pause, ({ path, count }) => {
    const above = shown.has(path) ? undefined : [...foldersAbove(path)].find((folder) => shown.has(folder));
    const holder = above === undefined ? undefined : shown.get(above);
    if (holder) holder.count += count;
  });

  const lines = [...shown.values()].filter(({ count }) => count > 0);
  left = lines.reduce((rest, { path }) => rest - path.length - LINE_COST, maxCharacters);
  for (const [folder, path] of inTurn(lines)) {
    left -= nameOf(path).length + 1;
    if (left < 0) break;
    if (await listing.exists(path)) folder.named.push(nameOf(path));
  }
  return lines
    .sort((a, b) => alphabetically(a.path, b.path))
    .map(({ path, count, named }) => {
      const names = named.length === 0 ? '' : `: ${named.join(' ')}${named.length < count ? ' …' : ''}`;
      return `${path || '.'}/ (${count})${names}`;
    })
    .join('\n');
}

async function foldersOf(listing: Listing, pause: Pause): Promise<Map<string, Folder>> {
  const folders = new Map<string, Folder>();
  const folderAt = (path: string): Folder => {
    const folder = folders.get(path) ?? { path, weight: 0, count: 0, files: {}, named: [] };
    folders.set(path, folder);
    return folder;
  };
  const files = await filesByKind(listing, pause);
  for (const kind of FILE_KINDS) {
    await forEachPaced(files[kind], pause, (path) => {
      const folder = folderAt(folderOf(path));
      folder.count += 1;
      (folder.files[kind] ??= []).push(path);
      for (const above of foldersAbove(path)) folderAt(above).weight += WEIGHT[kind];
    });
  }
  return folders;
}

/** Kind by kind, one file from each folder in turn, so that a large folder cannot crowd out the rest. */
function* inTurn(folders: Folder[]): Generator<[Folder, string]> {
  for (const kind of NAMED_KINDS) {
    let queues = folders.map((folder) => ({ folder, files: folder.files[kind]?.sort() ?? [] }));
    for (let turn = 0; queues.length > 0; turn++) {
      queues = queues.filter(({ files }) => turn < files.length);
      for (const { folder, files } of queues) yield [folder, files[turn] ?? ''];
    }
  }
}
