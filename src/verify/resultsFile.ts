import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, extname, join, relative, resolve, sep } from 'node:path';
import * as z from 'zod';
import { createFile, ownFolder, replaceFile } from '../store/files';
import { withLock } from '../store/lock';
import { decodeText } from '../text/decode';
import { slug } from '../text/phrases';
import { Problem } from '../text/problem';
import { Verdict } from './verdict';

const STAMP = { format: 'ouroboros-results', version: 1 } as const;

const FOLDER = '.ouroboros/results';

/** Watch these to learn of new results. They are private to the machine, and git ignores them. */
export const RESULT_FILES = `**/${FOLDER}/*.json`;

export const StoredResult = Verdict.extend({
  /** Derived from what the criterion says and how it is checked, so an edit voids the result. */
  key: z.string(),
  description: z.string(),
  command: z.string().optional(),
  /** When it was checked, in ISO 8601. */
  at: z.string(),
  /** The wording that its check was made for, until a person has had another look. */
  formerly: z.string().optional(),
  /** A hash of the files that hold its tests. A proof stands while they stay the same. */
  testsHash: z.string().optional(),
  /** A hash of the project's files. A pass stands while they stay the same. */
  codeHash: z.string().optional(),
});
export type StoredResult = z.infer<typeof StoredResult>;

const Stamp = z.object({ format: z.literal(STAMP.format), version: z.number() });
const Content = Stamp.extend({ version: z.literal(STAMP.version), results: z.array(StoredResult) });

function placeOf(root: string, seedPath: string): { seed: string; path: string } {
  const seed = relative(root, resolve(root, seedPath)).split(sep).join('/');
  const hash = createHash('sha256').update(seed).digest('hex').slice(0, 8);
  const name = `${slug(basename(seed, extname(seed)), 'seed')}-${hash}.json`;
  return { seed, path: join(root, FOLDER, name) };
}

/** A file that is missing or damaged holds no results: the next check writes it afresh. */
function parsed(path: string): unknown {
  try {
    return JSON.parse(decodeText(readFileSync(path)));
  } catch {
    return undefined;
  }
}

const textOf = (seed: string, results: StoredResult[]) =>
  `${JSON.stringify({ ...STAMP, seed, results }, null, 2)}\n`;

export function wasEverVerified(root: string): boolean {
  return existsSync(join(root, FOLDER));
}

export function storedResults(root: string, seedPath: string): StoredResult[] {
  return Content.safeParse(parsed(placeOf(root, seedPath).path)).data?.results ?? [];
}

/** The editor and a terminal may check one seed at the same time, so this holds a lock. */
export async function changeStoredResults(
  root: string,
  seedPath: string,
  change: (results: StoredResult[]) => StoredResult[],
): Promise<void> {
  const { seed, path } = placeOf(root, seedPath);
  ownFolder(root, 'results', { secret: true });
  await withLock(path, () => {
    const before = parsed(path);
    if ((Stamp.safeParse(before).data?.version ?? 0) > STAMP.version) {
      throw new Problem(
        'newer-results',
        `${path} was written by a newer version. Update Ouroboros Interview, or delete that file.`,
      );
    }
    const results = change(Content.safeParse(before).data?.results ?? []);
    replaceFile(path, textOf(seed, results));
  });
}

/** A new version of a seed starts with its parent's results. Those of criteria that changed no longer match. */
export function inheritResults(root: string, parentPath: string, childPath: string): void {
  const results = storedResults(root, parentPath);
  const { seed, path } = placeOf(root, childPath);
  if (results.length === 0) return;
  ownFolder(root, 'results', { secret: true });
  createFile(path, textOf(seed, results));
}
