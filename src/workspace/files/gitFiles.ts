import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { LIMITS } from '../limits';

// A repository's own configuration can name programs: a file monitor, hooks, or a transport for missing objects.
const NO_PROGRAMS = ['core.fsmonitor=', 'core.hooksPath=/dev/null', 'protocol.allow=never'];
/** Looking for new files is the slow part, and in these large folders a new file could give no fact. */
const BULKY = ['node_modules', '.venv', 'site-packages', 'vendor', 'third_party', 'fixtures', 'testdata'];
const TIMEOUT_MS = 20_000;

/**
 * Tracked files or new ones, without the ignored ones. A nested repository is one entry that ends in `/`.
 * Undefined where git is missing or the folder is no repository.
 */
export function gitFiles(
  root: string,
  which: '--cached' | '--others',
  signal?: AbortSignal,
): Promise<string[] | undefined> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?!CONFIG_(GLOBAL|NOSYSTEM))/i.test(name),
  );
  const settings = NO_PROGRAMS.flatMap((setting) => ['-c', setting]);
  const git = spawn(
    'git',
    [
      ...settings,
      '-C',
      root,
      'ls-files',
      '-z',
      which,
      '--exclude-standard',
      ...BULKY.map((name) => `--exclude=${name}/`),
    ],
    {
      // Windows looks for a program in the current folder first, so that must not be the workspace.
      cwd: dirname(process.execPath),
      env: {
        ...Object.fromEntries(inherited),
        GIT_OPTIONAL_LOCKS: '0',
        GIT_NO_LAZY_FETCH: '1',
        GIT_ALLOW_PROTOCOL: '',
      },
      stdio: ['ignore', 'pipe', 'ignore'],
      windowsHide: true,
      signal,
    },
  );
  const timer = setTimeout(() => git.kill(), TIMEOUT_MS);
  const paths: string[] = [];
  let unfinished = '';
  git.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const entries = (unfinished + chunk).split('\0');
    unfinished = entries.pop() ?? '';
    if (paths.length <= LIMITS.files) paths.push(...entries);
  });
  return new Promise<string[] | undefined>((resolve) => {
    git.on('error', () => resolve(undefined));
    git.on('close', (code) => resolve(code === 0 ? paths : undefined));
  }).finally(() => clearTimeout(timer));
}
