import * as z from 'zod';

/** What an entry of the trace can be. These are stored in seeds, so none may be renamed. */
export const EntryKind = z.enum([
  'decision',
  'constraint',
  'non-goal',
  'criterion',
  'fact',
  'assumption',
  'open-question',
]);
export type EntryKind = z.infer<typeof EntryKind>;

/**
 * How criteria are checked. On a criterion it covers that one. On any other entry it covers every
 * criterion that has no check of its own.
 */
export const Check = z.discriminatedUnion('by', [
  /** One test for each criterion. `runner` is a test runner's id; `folder` is its monorepo package. */
  z.object({ by: z.literal('runner'), runner: z.string(), folder: z.string().optional() }),
  z.object({ by: z.literal('command'), command: z.string() }),
  z.object({ by: z.literal('person') }),
]);
export type Check = z.infer<typeof Check>;

const ID_PREFIXES: Record<EntryKind, string> = {
  decision: 'D',
  constraint: 'C',
  'non-goal': 'N',
  criterion: 'AC',
  fact: 'F',
  assumption: 'A',
  'open-question': 'Q',
};

/** One counter serves all kinds, and no number is used twice. */
export function entryId(kind: EntryKind, number: number): string {
  return `${ID_PREFIXES[kind]}${number}`;
}

export function entryNumber(id: string): number {
  return Number(/\d+$/.exec(id)?.[0] ?? 0);
}
