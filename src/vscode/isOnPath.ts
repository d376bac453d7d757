import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** On Windows, `endings` says what counts as a program. By default that includes batch files. */
export function isOnPath(program: string, endings = process.env.PATHEXT ?? '.EXE;.CMD'): boolean {
  const names = process.platform === 'win32' ? endings.split(';').map((end) => program + end) : [program];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.some((folder) => names.some((name) => existsSync(join(folder, name))));
}
