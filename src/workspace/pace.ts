import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 6;
const STRIDE = 128;
const BATCH = 32;

/** Awaited between small steps: lets the event loop run when it is due, and throws once cancelled. */
export type Pause = () => Promise<void> | undefined;

export function pace(signal?: AbortSignal): Pause {
  let due = performance.now() + SLICE_MS;
  const rest = async () => {
    await setImmediate();
    signal?.throwIfAborted();
    due = performance.now() + SLICE_MS;
  };
  return () => {
    signal?.throwIfAborted();
    return performance.now() < due ? undefined : rest();
  };
}

/** Visits every item of a long list without holding up the event loop. */
export async function forEachPaced<T>(
  items: readonly T[],
  pause: Pause,
  visit: (item: T, index: number) => void,
): Promise<void> {
  for (let start = 0; start < items.length; start += STRIDE) {
    await pause();
    items.slice(start, start + STRIDE).forEach((item, offset) => visit(item, start + offset));
  }
}

/** Loads a few items at a time, and hands them over one by one in their order. */
export async function* loadAhead<T, Loaded>(
  items: readonly T[],
  pause: Pause,
  load: (item: T) => Promise<Loaded>,
): AsyncGenerator<[T, Loaded]> {
  for (let start = 0; start < items.length; start += BATCH) {
    const batch = items.slice(start, start + BATCH);
    for (const pair of await Promise.all(
      batch.map(async (item): Promise<[T, Loaded]> => [item, await load(item)]),
    )) {
      await pause();
      yield pair;
    }
  }
}
