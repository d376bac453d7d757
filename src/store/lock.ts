import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Problem } from '../text/problem';
import { randomHex } from './randomHex';
import { namesIn, writing } from './files';

// The lock libraries wait seconds for a dead holder's lock to age. This one asks whether the holder lives,
// so an interview goes on at once after a crash.

/** No holder needs this long. It frees the lock of a process on another machine, or whose id was reused. */
const STALE_MS = 10_000;
const GIVE_UP_MS = 20_000;
const HOST = Buffer.from(hostname()).toString('hex').slice(0, 40);

/** Runs `work`, which must be short and synchronous, while no other process holds the file's lock. */
export async function withLock<Result>(path: string, work: () => Result): Promise<Result> {
  const lock = `${path}.lock`;
  const owner = `${process.pid}-${HOST}-${randomHex(6)}`;
  const deadline = Date.now() + GIVE_UP_MS;
  while (!writing(path, () => acquire(lock, owner))) {
    if (Date.now() > deadline)
      throw new Problem('busy', `Another process holds ${lock}. Close it, or delete that folder.`);
    const holder = namesIn(lock)[0];
    if (holder === undefined || isGone(lock, holder)) release(lock, holder);
    await sleep(Math.random() * 10);
  }
  try {
    return work();
  } finally {
    release(lock, owner);
  }
}

/** The lock is a folder with one file, named for its owner. A rename puts both in place at once. */
function acquire(lock: string, owner: string): boolean {
  const staged = `${lock}-${owner}`;
  fs.mkdirSync(staged);
  try {
    fs.writeFileSync(join(staged, owner), '');
    fs.renameSync(staged, lock);
    return true;
  } catch (error) {
    fs.rmSync(staged, { recursive: true, force: true });
    if (['ENOTEMPTY', 'EEXIST', 'EPERM'].includes(codeOf(error) ?? '')) return false;
    throw error;
  }
}

/** Removing the owner's own file, and then only an empty folder, can never break a newer lock. */
function release(lock: string, owner: string | undefined): void {
  try {
    if (owner !== undefined) fs.unlinkSync(join(lock, owner));
    fs.rmdirSync(lock);
  } catch {
    // Someone else got there first.
  }
}

function isGone(lock: string, owner: string): boolean {
  const since = fs.statSync(join(lock, owner), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - since > STALE_MS) return true;
  const [pid, host] = owner.split('-');
  if (host !== HOST) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
