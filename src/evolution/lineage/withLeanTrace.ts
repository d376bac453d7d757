import type { Seed } from '../../seed/schema';
import { traceOf } from '../../seed/traceOf';
import { recordOf } from './record';
import { holdsBack } from './results';

/**
 * A trace repeats every line, which can take a large seed over the limit. This leaves out what says least:
 * the entries that only mark a line as written by hand, and the parent's results that hold nothing back.
 */
export function withLeanTrace(seed: Seed): Seed {
  const [trace, record] = [traceOf(seed), recordOf(seed)];
  const entries = trace?.entries.filter(
    (entry) => entry.source !== 'file' || [entry.tag, entry.guards, entry['tested_as']].some(Boolean),
  );
  const generation = { ...record, evaluation: record?.evaluation?.filter(holdsBack) };
  return { ...seed, trace: { ...trace, entries, generation } };
}
