import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { codeOf, messageOf, Problem } from '../text/problem';
import { randomHex } from './randomHex';

const WRITE_FAULTS: Record<string, string> = {
  ENOSPC: 'the disk is full. Free some space',
  EDQUOT: 'the disk quota is used up. Free some space',
  EFBIG: 'the file may not grow any larger. Raise the limit on file size',
  EROFS: 'the disk is read-only. Make it writable, or work on a copy of the project',
  EACCES: 'permission was denied. Make the folder writable',
  EPERM: 'permission was denied. Make the folder writable',
  ENOTDIR: 'a file stands where a folder should be. Move that file',
  EEXIST: 'a file stands where a folder should be. Move that file',
};

/** Runs a write, and turns the system's refusal into a message with a remedy. */
export function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    const code = codeOf(error);
    if (error instanceof Problem || code === undefined) throw error;
    const cause = WRITE_FAULTS[code] ?? `${messageOf(error)}. Check the disk`;
    throw new Problem(
      'cannot-write',
      `Cannot write ${path}: ${cause}, then try again. Nothing was changed.`,
      { cause: error },
    );
  }
}

export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Makes a folder under `.ouroboros`. A repository could point that name elsewhere with a link, so this checks. */
export function ownFolder(root: string, name: string, { secret = false } = {}): string {
  const folder = join(root, '.ouroboros', name);
  return writing(folder, () => {
    for (const step of [dirname(folder), folder]) {
      if (!fs.existsSync(step)) fs.mkdirSync(step, { recursive: true });
      if (isInside(fs.realpathSync(root), fs.realpathSync(step))) continue;
      throw new Problem(
        'cannot-write',
        `${step} is a link out of the workspace. Replace it with a real folder.`,
      );
    }
    const ignore = join(folder, '.gitignore');
    if (secret && !fs.existsSync(ignore))
      createFile(ignore, '# These files are private to this machine.\n*\n');
    return folder;
  });
}

const TEMPORARY_NAME = /^\.[\da-f]{12}\.tmp$/;
/** No write takes this long, so an older temporary file was left by a process that was killed. */
const ABANDONED_MS = 60_000;

/** Where a file is made before it gets its name. A kill leaves it there, so for our committed files git ignores the place. */
function stagingFolder(folder: string): string {
  const store = basename(folder) === 'seeds' ? dirname(folder) : folder;
  const staging =
    basename(store) === '.ouroboros' ? ownFolder(dirname(store), 'tmp', { secret: true }) : folder;
  for (const place of new Set([staging, folder])) {
    for (const name of namesIn(place).filter((each) => TEMPORARY_NAME.test(each))) {
      const since = fs.statSync(join(place, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - since > ABANDONED_MS) fs.rmSync(join(place, name), { force: true });
    }
  }
  return staging;
}

function viaTemporary<Result>(path: string, text: string, publish: (temporary: string) => Result): Result {
  return writing(path, () => {
    fs.mkdirSync(dirname(path), { recursive: true });
    const temporary = join(stagingFolder(dirname(path)), `.${randomHex(6)}.tmp`);
    try {
      fs.writeFileSync(temporary, text, { flag: 'wx', flush: true });
      return publish(temporary);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
}

/** Writes a whole file or none of it. False when the name is taken: nothing is ever overwritten. */
export function createFile(path: string, text: string): boolean {
  return viaTemporary(path, text, (temporary) => {
    try {
      fs.linkSync(temporary, path);
    } catch (error) {
      if (codeOf(error) === 'EEXIST' || fs.existsSync(path)) return false;
      // Some file systems have no hard links.
      fs.renameSync(temporary, path);
    }
    return true;
  });
}

/** Writes a whole file or leaves the old one. */
export function replaceFile(path: string, text: string): void {
  viaTemporary(path, text, (temporary) => fs.renameSync(temporary, path));
}

/** The names in a folder, or none when it is not there. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw error;
  }
}
