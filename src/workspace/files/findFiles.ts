import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Notices } from '../Notices';
import { forEachPaced, pace } from '../pace';
import { gitFiles } from './gitFiles';
import { readFile } from './readFile';
import { isNeverListed } from './roles';

interface Search {
  trusted: boolean;
  submodules: ReadonlySet<string>;
  notices: Notices;
  signal: AbortSignal | undefined;
}

export async function submodulesOf(root: string): Promise<Set<string>> {
  const modules = await readFile(join(root, '.gitmodules'));
  return new Set(typeof modules === 'string' ? modules.match(/(?<=^[ \t]{0,8}path ?= ?)\S.*/gm) : []);
}

/** Hands over each file that is not ignored. Git lists them where it may run, and a walk does elsewhere. */
export async function findFiles(root: string, search: Search, take: (path: string) => void): Promise<void> {
  const { trusted, submodules, notices, signal } = search;
  const pause = pace(signal);
  const walk = async (start: string) => {
    const { walkFiles } = await import('./walkFiles');
    await forEachPaced(await walkFiles(root, start, pause, notices), pause, take);
  };

  // Git names tracked files at once, so they are sorted out while it still looks for new ones.
  const lists = trusted ? [gitFiles(root, '--cached', signal), gitFiles(root, '--others', signal)] : [];
  const repositories: string[] = [];
  let count = 0;
  for (const list of lists) {
    const paths = await list;
    await pause();
    if (!paths) return walk('');
    count += paths.length;
    await forEachPaced(paths, pause, (path) => {
      if (path.endsWith('/') || submodules.has(path)) repositories.push(path.replace(/\/$/, ''));
      else take(path);
    });
  }
  // An empty list may only mean that an outer repository ignores this folder.
  if (count === 0) return walk('');

  // A repository inside this one has a configuration of its own, so git is not run there.
  for (const folder of repositories.filter((path) => !path.split('/').some(isNeverListed))) {
    const absolute = join(root, folder);
    if ((await realpath(absolute).catch(() => '')) === absolute) await walk(folder);
  }
}
