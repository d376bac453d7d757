import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readdir, realpath, stat, symlink } from 'node:fs/promises';
import { dirname, join, posix, relative, sep } from 'node:path';
import { isInside } from '../../store/files';
import { foldersUpFrom, VENV_NAMES } from '../environment';
import { git, gitPaths } from './git';

/** Ignored files that tests need, and that are not built from the code. */
const LOCAL_FILE = /(^|\/)(\.env(\..+)?|_?version\.py)$/;
/** Ignored folders that code expects to be able to write in. */
const WORK_FOLDER = /(^|\/)(data|db|tmp|temp|logs?|var|cache|storage|uploads|media|instance)\/$/;
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|requirements[^/]*\.txt)$/;

interface Trees {
  today: string;
  earlier: string;
}

/** Gives the copy what is installed in the repository. Build output is left out: it is made of today's code. */
export async function shareDependencies(
  trees: Trees,
  files: readonly string[],
  project: string,
): Promise<void> {
  const { today, earlier } = trees;
  const manifests = files.filter((file) => MANIFEST.test(file)).map((file) => posix.dirname(file));
  for (const folder of new Set(['.', relative(today, project) || '.', ...manifests])) {
    const [from, to] = [join(today, folder), join(earlier, folder)];
    if (!existsSync(to)) continue;
    await mirrorPackages(join(from, 'node_modules'), join(to, 'node_modules'), trees);
    for (const name of VENV_NAMES) {
      if (existsSync(join(from, name, 'pyvenv.cfg'))) await link(join(from, name), join(to, name));
    }
  }
  // Node also looks above the repository.
  const above = foldersUpFrom(dirname(today)).find((folder) => existsSync(join(folder, 'node_modules')));
  if (above) await mirrorPackages(join(above, 'node_modules'), join(dirname(earlier), 'node_modules'), trees);

  const ignored = await gitPaths(today, [
    'ls-files',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  ]);
  for (const path of ignored.filter((each) => WORK_FOLDER.test(each))) {
    const folder = join(earlier, path);
    if (existsSync(dirname(folder)) && !existsSync(folder)) await mkdir(folder);
  }
  const staged = (await git(today, ['ls-files', '-z', '--stage'])).split('\0');
  const submodules = staged.flatMap((entry) => /^160000 [^\t]+\t(.+)/.exec(entry)?.[1] ?? []);
  // Composer's class loader finds the project by its own real path, so `vendor` cannot be a link.
  const copied = [
    ...ignored.filter((path) => LOCAL_FILE.test(path) || /(^|\/)vendor\/$/.test(path)),
    ...submodules,
  ];
  for (const path of copied.filter((each) => existsSync(join(today, each)))) {
    if (!existsSync(dirname(join(earlier, path)))) continue;
    await cp(join(today, path), join(earlier, path), {
      recursive: true,
      force: false,
      verbatimSymlinks: true,
      filter: (source) => !source.endsWith(`${sep}.git`),
    });
  }
}

/**
 * A folder of links, one for each package, and not one link to the whole. So a tool's cache is written
 * in the copy, and a link to a package of the same workspace can lead to its earlier code.
 */
async function mirrorPackages(from: string, to: string, trees: Trees): Promise<void> {
  const names = await readdir(from).catch(() => []);
  if (names.length > 0) await mkdir(to, { recursive: true });
  for (const name of names) {
    const [source, target] = [join(from, name), join(to, name)];
    if (name.startsWith('@') || name === '.bin') await mirrorPackages(source, target, trees);
    else if (!/^\.(cache|tmp|vite)/.test(name)) {
      const real = await realpath(source).catch(() => undefined);
      if (real === undefined) continue;
      const way = relative(trees.today, real);
      const isOwnCode = isInside(trees.today, real) && !way.split(sep).includes('node_modules');
      await link(isOwnCode ? join(trees.earlier, way) : real, target);
    }
  }
}

/** Windows lets anyone link to a folder, but not to a file. */
async function link(source: string, target: string): Promise<void> {
  if (existsSync(target)) return;
  const isFile = (await stat(source).catch(() => undefined))?.isFile();
  if (isFile && process.platform === 'win32') await copyFile(source, target);
  else await symlink(source, target, 'junction');
}
