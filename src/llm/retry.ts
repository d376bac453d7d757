import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from './faults';

const PAUSES_MS = [400, 1200];
/** Beyond this, the user would rather hear of the limit than watch a spinner. */
const LONGEST_PAUSE_MS = 20_000;

/** Tries twice more after a passing fault. */
export async function withRetries<Value>(attempt: () => Promise<Value>, signal: AbortSignal): Promise<Value> {
  for (const usualPause of PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Fault && error.passing)) throw error;
      const pause = error.circumstances.retryAfterMs ?? usualPause;
      if (pause > LONGEST_PAUSE_MS) throw error;
      await sleep(pause, undefined, { signal });
    }
  }
  return attempt();
}

/** Ends at once on abort, even if the work pays no heed to it. */
export function untilAborted<Value>(work: PromiseLike<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(signal.reason as Error);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop, { once: true });
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', stop));
  });
}
