import type { Seed } from './schema';
import { Trace } from './trace';

/** Undefined for a seed from another tool, or whose trace is damaged or of a later format. */
export function traceOf(seed: Seed): Trace | undefined {
  return Trace.safeParse(seed['trace']).data;
}
