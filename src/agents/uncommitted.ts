import { execFile } from 'node:child_process';

const STATUS = [
  '-c',
  'core.fsmonitor=false',
  '--no-optional-locks',
  'status',
  '--porcelain',
  '--no-renames',
  '-z',
];

/** The files that git could not bring back if an agent changed them. Undefined where git knows nothing. */
export function uncommittedFiles(root: string, signal: AbortSignal): Promise<string[] | undefined> {
  const options = { cwd: root, signal, timeout: 30_000, maxBuffer: 64 * 2 ** 20, windowsHide: true };
  return new Promise((resolve) => {
    execFile('git', [...STATUS, '--', '.', ':(exclude).ouroboros'], options, (error, output) =>
      resolve(error ? undefined : output.split('\0').flatMap((line) => line.slice(3) || [])),
    );
  });
}
