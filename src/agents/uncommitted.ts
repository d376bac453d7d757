import { execFile } from 'node:child_process';
import { dirname } from 'node:path';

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
  // Windows looks for a program in the current folder first, so that must not be the workspace.
  const options = {
    cwd: dirname(process.execPath),
    signal,
    timeout: 30_000,
    maxBuffer: 64 * 2 ** 20,
    windowsHide: true,
  };
  return new Promise((resolve) => {
    execFile('git', ['-C', root, ...STATUS, '--', '.', ':(exclude).ouroboros'], options, (error, output) =>
      resolve(error ? undefined : output.split('\0').flatMap((line) => line.slice(3) || [])),
    );
  });
}
