import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Listing } from '../workspace/files/Listing';
import { forEachPaced, pace } from '../workspace/pace';

/** Two hashes of the project's files, without those that git ignores and without `.ouroboros`. */
export interface CodeState {
  /** Leaves out prose, so that writing the manual or exporting a seed voids no test. */
  code: string;
  everything: string;
  /** The hash of each source file, by its path. */
  sources: ReadonlyMap<string, string>;
}

const PROSE = /\.(md|rst)$|^\.specify\//i;

/** Beyond these, reading takes too long, and a file's size and time stand for its content. */
const MOST_FILES_READ = 5000;
const MOST_BYTES_READ = 1_000_000;

/** A file can change twice within this time, and keep its time stamp. */
const CLOCK_TICK_MS = 2000;

/** By absolute path. A file is read again only when its size or time has changed. */
const contents = new Map<string, { version: string; hash: string }>();

const hashOf = (data: string | Buffer) => createHash('sha256').update(data).digest('hex').slice(0, 16);

/** It runs no program, so it gives the same in a workspace that is not trusted. */
export async function codeStateOf(root: string): Promise<CodeState> {
  const { paths, sources } = await Listing.of(root, { trusted: false });
  const hashes = new Map<string, string>();
  await forEachPaced(paths.toSorted(), pace(), (path) =>
    hashes.set(path, fileHash(join(root, path), paths.length <= MOST_FILES_READ)),
  );
  const files = [...hashes];
  return {
    code: hashOf(JSON.stringify(files.filter(([path]) => !PROSE.test(path)))),
    everything: hashOf(JSON.stringify(files)),
    sources: new Map(sources.map(({ path }) => [path, hashes.get(path) ?? ''])),
  };
}

/**
 * The state that a run's results speak for. Checks may write logs and reports, so that is the state after
 * the run, unless someone edited a source file in the meantime.
 */
export function stateTested(before: CodeState, after: CodeState): CodeState {
  return [...before.sources].every(([path, hash]) => after.sources.get(path) === hash) ? after : before;
}

function fileHash(path: string, mayRead: boolean): string {
  try {
    const stats = lstatSync(path);
    if (!mayRead || !stats.isFile() || stats.size > MOST_BYTES_READ) return `${stats.size} ${stats.mtimeMs}`;
    const version = `${stats.size} ${stats.ctimeMs}`;
    const known = contents.get(path);
    const hash = known?.version === version ? known.hash : hashOf(readFileSync(path));
    if (Date.now() - stats.ctimeMs > CLOCK_TICK_MS) contents.set(path, { version, hash });
    return hash;
  } catch {
    return 'unreadable';
  }
}
