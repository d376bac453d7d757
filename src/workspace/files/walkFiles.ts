import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { LIMITS } from '../limits';
import type { Notices } from '../Notices';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { depthOf, inFolder } from './paths';
import { readFile, skippedBy } from './readFile';
import { isNeverListed } from './roles';

/** The ignore files in force, nearest first. `spell` gives a path as seen from that file's folder. */
type Ignores = readonly { rules: Ignore; spell: (path: string) => string }[];

/** A later one overrules an earlier one. */
const IGNORE_FILES = ['.git/info/exclude', '.gitignore'];

function isIgnored(path: string, ignores: Ignores): boolean {
  for (const { rules, spell } of ignores) {
    const { ignored, unignored } = rules.test(spell(path));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** A line longer than any path can match nothing, and is too much for a regular expression. */
export const ignoreRules = (patterns: readonly string[]): Ignore =>
  ignore({ allowRelativePaths: true }).add(patterns.filter((pattern) => pattern.length <= 1024));

async function rulesIn(folder: string): Promise<Ignore> {
  const texts = await Promise.all(IGNORE_FILES.map((name) => readFile(join(folder, name))));
  return ignoreRules(texts.flatMap((text) => (typeof text === 'string' ? text.split(/\r?\n/) : [])));
}

/** The rules from above a folder that is opened inside a repository. None if they ignore the folder itself. */
async function outerIgnores(root: string): Promise<Ignores> {
  const above: { folder: string; prefix: string }[] = [];
  for (let folder = root, prefix = ''; !(await stat(join(folder, '.git')).catch(() => undefined));) {
    if (dirname(folder) === folder) return [];
    [folder, prefix] = [dirname(folder), `${basename(folder)}/${prefix}`];
    above.push({ folder, prefix });
  }
  const ignores = await Promise.all(
    above.map(async ({ folder, prefix }) => ({
      rules: await rulesIn(folder),
      spell: (path: string) => prefix + path,
    })),
  );
  return isIgnored('', ignores) ? [] : ignores;
}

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
    if (!entries.some(({ name }) => name === '.git' || name === '.gitignore')) return { entries, ignores };
    const spell = (path: string) => (folder ? path.slice(folder.length + 1) : path);
    return { entries, ignores: [{ rules: await rulesIn(join(root, folder)), spell }, ...ignores] };
  };

  const paths: string[] = [];
  let level: { folder: string; ignores: Ignores }[] = [
    { folder: start, ignores: await outerIgnores(join(root, start)) },
  ];
  while (level.length > 0) {
    const next: typeof level = [];
    for await (const [{ folder }, { entries, ignores }] of loadAhead(level, pause, open)) {
      await forEachPaced(entries, pause, (entry) => {
        const path = inFolder(folder, entry.name);
        if (!entry.isDirectory()) {
          if (!isIgnored(path, ignores)) paths.push(path);
        } else if (isNeverListed(entry.name) || isIgnored(`${path}/`, ignores)) return;
        else if (depthOf(path) < LIMITS.folderDepth) next.push({ folder: path, ignores });
        else notices.tooDeep(path);
      });
      if (paths.length > LIMITS.files) return paths;
    }
    level = next;
  }
  return paths;
}
