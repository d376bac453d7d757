import { spawn } from 'node:child_process';
import { dirname } from 'node:path';

// A repository's own configuration can name programs: a file monitor, hooks, a signature checker, or a transport.
const NO_PROGRAMS = [
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'log.showSignature=false',
  'protocol.allow=never',
];
const TIMEOUT_MS = 20_000;

interface GitRun {
  /** Gets the output piece by piece, so that a long one never holds up the event loop. */
  onOutput: (text: string) => void;
  signal?: AbortSignal | undefined;
  timeoutMs?: number;
}

/**
 * Runs git in a trusted workspace, with no network. False where git is missing, fails or takes too long.
 * A command that compares contents must also be given `--no-ext-diff --no-textconv`.
 */
export function runGit(root: string, args: string[], run: GitRun): Promise<boolean> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?!CONFIG_(GLOBAL|NOSYSTEM))/i.test(name),
  );
  const git = spawn('git', [...NO_PROGRAMS.flatMap((setting) => ['-c', setting]), '-C', root, ...args], {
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
    signal: run.signal,
  });
  const timer = setTimeout(() => git.kill(), run.timeoutMs ?? TIMEOUT_MS);
  git.stdout.setEncoding('utf8').on('data', run.onOutput);
  return new Promise<boolean>((resolve) => {
    git.on('error', () => resolve(false));
    git.on('close', (code) => resolve(code === 0));
  }).finally(() => clearTimeout(timer));
}
