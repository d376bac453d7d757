import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { LIMITS } from '../limits';
import type { Notices } from '../Notices';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { depthOf, inFolder } from './paths';
import { readFile, skippedBy } from './readFile';
import { isNeverListed } from './roles';

/** The `.gitignore` files in force, nearest first. */
type Ignores = readonly { folder: string; rules: Ignore }[];

function isIgnored(path: string, ignores: Ignores): boolean {
  for (const { folder, rules } of ignores) {
    const { ignored, unignored } = rules.test(folder ? path.slice(folder.length + 1) : path);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** A line longer than any path can match nothing, and is too much for a regular expression. */
export const ignoreRules = (patterns: readonly string[]): Ignore =>
  ignore({ allowRelativePaths: true }).add(patterns.filter((pattern) => pattern.length <= 1024));

/** Lists the files under `start` as git would, without running it. Links to folders are not followed. */
export async function walkFiles(
  root: string,
  start: string,
  pause: Pause,
  notices: Notices,
): Promise<string[]> {
  const open = async ({ folder, ignores }: { folder: string; ignores: Ignores }) => {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch((error: unknown) => {
      notices.leftOut(folder || '.', skippedBy(error));
      return [];
    });
    for (const entry of entries) {
      const isRepository = entry.name === '.git' && entry.isDirectory();
      if (!isRepository && entry.name !== '.gitignore') continue;
      const patterns = await readFile(join(root, folder, isRepository ? '.git/info/exclude' : entry.name));
      if (typeof patterns === 'string')
        ignores = [{ folder, rules: ignoreRules(patterns.split(/\r?\n/)) }, ...ignores];
    }
    return { entries, ignores };
  };

  const paths: string[] = [];
  let level: { folder: string; ignores: Ignores }[] = [{ folder: start, ignores: [] }];
  while (level.length > 0) {
    const next: typeof level = [];
    for await (const [{ folder }, { entries, ignores }] of loadAhead(level, pause, open)) {
      await forEachPaced(entries, pause, (entry) => {
        const path = inFolder(folder, entry.name);
        if (!entry.isDirectory()) {
          if (!isIgnored(path, ignores)) paths.push(path);
        } else if (isNeverListed(entry.name) || isIgnored(`${path}/`, ignores)) return;
        else if (depthOf(path) < LIMITS.folderDepth) next.push({ folder: path, ignores });
        else notices.leftOut(path, { because: `it is more than ${LIMITS.folderDepth} folders deep` });
      });
      if (paths.length > LIMITS.files) return paths;
    }
    level = next;
  }
  return paths;
}
