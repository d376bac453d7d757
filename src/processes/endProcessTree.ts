import { type ChildProcess, execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Spread into the options of a spawn, so that `endProcessTree` reaches everything the child starts. */
export const IN_OWN_GROUP = { detached: process.platform !== 'win32', windowsHide: true };

const GRACE_MS = 1500;

/** Asks a child and all its descendants to end, and forces those that do not. Never rejects. */
export async function endProcessTree(child: ChildProcess): Promise<void> {
  const { pid } = child;
  if (pid === undefined) return;
  // The id of a child that has ended may be another process's by now. That of a living group cannot.
  const isRunning = child.exitCode === null && child.signalCode === null;
  if (process.platform === 'win32') {
    // A bare name would be looked up in the current folder first.
    const taskkill = join(process.env['SystemRoot'] ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    if (isRunning) await outputOf(taskkill, ['/pid', String(pid), '/t', '/f']);
    return;
  }
  let targets = [-pid, ...(isRunning ? await descendantsOf(pid) : [])].filter((id) => send(id, 'SIGTERM'));
  for (let waited = 0; targets.length > 0 && waited < GRACE_MS; waited += 25) {
    await sleep(25);
    targets = targets.filter((id) => send(id, 0));
  }
  for (const id of targets) send(id, 'SIGKILL');
}

/** For when our own process is exiting and cannot wait. A group of its own would outlive us. */
export function killProcessGroup({ pid }: ChildProcess): void {
  if (pid !== undefined && process.platform !== 'win32') send(-pid, 'SIGKILL');
}

/** Test runners and servers often move their children to groups of their own. */
async function descendantsOf(root: number): Promise<number[]> {
  const table = await outputOf('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']);
  const rows = Array.from(
    table.matchAll(/(\d+) +(\d+)/g),
    ([, pid, parent]) => [Number(pid), Number(parent)] as const,
  );
  const family = new Set([root]);
  for (const member of family) for (const [pid, parent] of rows) if (parent === member) family.add(pid);
  return [...family].slice(1);
}

/** False when there is no such process any more. */
function send(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch {
    return false;
  }
}

function outputOf(program: string, args: string[]): Promise<string> {
  return new Promise((resolve) => {
    execFile(program, args, { timeout: 5000, windowsHide: true }, (_error, output) => resolve(output));
  });
}
