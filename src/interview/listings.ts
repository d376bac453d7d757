import { statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { codeOf, messageOf } from '../text/problem';
import { interviewIds, logPath, openLog } from './log/interviewLogs';
import type { Listing } from './view/view';
import { titleOf } from './view/viewOf';

/** The rows of a folder's interviews. A log is replayed only when it has changed. */
export class Listings {
  private readonly known = new Map<string, { stamp: string; row: Listing }>();

  constructor(private readonly root: string) {}

  /** Newest first. */
  async all(): Promise<Listing[]> {
    const rows: Listing[] = [];
    for (const id of interviewIds(this.root)) {
      try {
        rows.push(await this.rowOf(id));
      } catch (error) {
        // It was deleted while the others were read.
        if (codeOf(error) !== 'no-such-interview' && codeOf(error) !== 'ENOENT') throw error;
      }
    }
    return rows.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  }

  private async rowOf(id: string): Promise<Listing> {
    const { size, mtime } = statSync(logPath(this.root, id));
    const updatedAt = mtime.toISOString();
    const stamp = `${size} ${updatedAt}`;
    const known = this.known.get(id);
    if (known?.stamp === stamp) return known.row;
    // A thousand logs must not hold up the editor.
    await nextTurn();
    const row = { id, ...this.summaryOf(id), updatedAt };
    this.known.set(id, { stamp, row });
    return row;
  }

  private summaryOf(id: string): Omit<Listing, 'id' | 'updatedAt'> {
    try {
      const state = openLog(this.root, id).current();
      const { seed, score, driver, phase } = state;
      const status = seed ? (seed.draft ? 'draft' : 'done') : 'open';
      return {
        title: titleOf(state),
        status,
        ambiguity: score?.ambiguity ?? null,
        estimate: score?.estimate ?? false,
        awaitsReview: phase.name === 'approving',
        seed: seed?.path ?? null,
        driver,
      };
    } catch (error) {
      return {
        title: id,
        status: 'damaged',
        ambiguity: null,
        estimate: false,
        awaitsReview: false,
        seed: null,
        driver: 'person',
        problem: messageOf(error),
      };
    }
  }
}
