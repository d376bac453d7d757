import * as z from 'zod';

export const STABLE_SIMILARITY = 0.95;
export const MOST_GENERATIONS = 30;

export const Signal = z.object({
  /** True for `stable`, `stagnated` and `exhausted`. Only `stable` is a success. */
  converged: z.boolean(),
  /** Every outcome but `continue` stops the loop. */
  outcome: z.enum(['exhausted', 'stable', 'stagnated', 'oscillating', 'repeating', 'continue']),
  reason: z.string(),
  /** Of the last two ontologies. 0 while there is only one. */
  similarity: z.number(),
  /** The first seed is generation 1. */
  generation: z.number(),
});
export type Signal = z.infer<typeof Signal>;

/** Rounded down, so that a similarity short of the line never reads as 0.950. */
export function similarityText(similarity: number): string {
  const shown = similarity.toFixed(3);
  return similarity < STABLE_SIMILARITY && Number(shown) >= STABLE_SIMILARITY ? '0.949' : shown;
}
