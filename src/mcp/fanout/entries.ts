import * as z from 'zod';
import { shorten } from '../../text/phrases';
import type { Lane } from './lanes';

// A model that must fill in every property sends false or null for the one that it does not mean.
const Entry = z.union([
  z.object({
    key: z.string(),
    content: z.unknown().refine((content) => content !== undefined && content !== null),
    undispatched: z.literal(false).nullish(),
  }),
  z.strictObject({ key: z.string(), undispatched: z.literal(true), content: z.null().optional() }),
]);
const Keyed = z.object({ key: z.string().min(1) });

interface Entries {
  /** By lane. One that could not be run is there with no content. */
  contents: Map<string, unknown>;
  invalid: string[];
  doubled: string[];
  missing: string[];
}

/** Judges one submission on its own. Every bad entry is named, so that one more call can mend them all. */
export function readEntries(results: readonly unknown[], lanes: readonly Lane[]): Entries {
  const contents = new Map<string, unknown>();
  const [seen, invalid, doubled] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [index, result] of results.entries()) {
    const key = shorten(Keyed.safeParse(result).data?.key ?? `results[${index}]`, 60);
    const entry = Entry.safeParse(result).data;
    if (seen.has(key)) doubled.add(key);
    if (seen.has(key) || !entry || lanes.every((lane) => lane.key !== key)) invalid.add(key);
    else contents.set(key, entry.content ?? undefined);
    seen.add(key);
  }
  const missing = lanes.filter(({ key, required }) => required && !contents.has(key)).map(({ key }) => key);
  return { contents, invalid: [...invalid], doubled: [...doubled], missing };
}
