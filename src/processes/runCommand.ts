import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../text/problem';
import { childEnvironment } from './childEnvironment';
import { endProcessTree, IN_OWN_GROUP, killProcessGroup } from './endProcessTree';

interface RunOptions {
  cwd: string;
  /** Variables to add. One that is undefined is taken away. */
  env?: NodeJS.ProcessEnv;
  timeoutMs: number;
  signal?: AbortSignal | undefined;
  onOutput: (text: string, stream: 'stdout' | 'stderr') => void;
}

export type Ending =
  | { how: 'exited'; code: number }
  | { how: 'killed'; signal: string }
  | { how: 'not-started'; cause: string }
  | { how: 'timed-out' }
  | { how: 'cancelled' };

/** How long output is awaited from a process that got away with the pipes. */
const DRAIN_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a line in the system's shell, with no input. However it ends, what it started is ended too. */
export async function runCommand(
  command: string,
  { cwd, env: added, timeoutMs, signal, onOutput }: RunOptions,
): Promise<Ending> {
  if (signal?.aborted) return { how: 'cancelled' };
  const env = { ...childEnvironment(), ...added };
  let child: ChildProcessByStdio<null, Readable, Readable>;
  try {
    child = spawn(command, { ...IN_OWN_GROUP, cwd, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  } catch (error) {
    return { how: 'not-started', cause: messageOf(error) };
  }
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => onOutput(text, stream));
  }
  const killAtExit = () => killProcessGroup(child);
  process.once('exit', killAtExit);
  const closed = new Promise((resolve) => child.once('close', resolve));
  const finished = new AbortController();
  const ending = await new Promise<Ending>((resolve) => {
    const timer = setTimeout(() => resolve({ how: 'timed-out' }), Math.min(timeoutMs, LONGEST_TIMER_MS));
    finished.signal.addEventListener('abort', () => clearTimeout(timer));
    signal?.addEventListener('abort', () => resolve({ how: 'cancelled' }), { signal: finished.signal });
    child.once('error', (error) => resolve({ how: 'not-started', cause: error.message }));
    child.once('exit', (code, name) =>
      resolve(code === null ? { how: 'killed', signal: name ?? 'a signal' } : { how: 'exited', code }),
    );
  });
  finished.abort();
  await endProcessTree(child);
  process.off('exit', killAtExit);
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  return ending;
}
