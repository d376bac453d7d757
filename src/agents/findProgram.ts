import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, relative, sep } from 'node:path';
import which from 'which';

/**
 * The whole path of a program on the PATH, but never of one in a workspace. Left to itself, Windows
 * would look in the current folder first, and `npx` puts the project's own programs on the PATH.
 * `endings` says what counts as a program on Windows.
 */
export function findProgram(
  name: string,
  workspaces: readonly string[],
  endings?: string,
): string | undefined {
  // A workspace that holds the whole home folder also holds what the user installed.
  const projects = workspaces.filter((root) => !holds(root, homedir()));
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder) && !projects.some((root) => holds(root, folder)))
    .map((folder) => which.sync(join(folder, name), { nothrow: true, pathExt: endings }))
    .find((path) => path !== null);
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
