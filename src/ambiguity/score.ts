import * as z from 'zod';
import { ambiguityOf } from './formula';
import { Dimension, dimensionsOf, type Policy, type ProjectType } from './policy';

/** An interviewer's opinion of one dimension. */
export const Rating = z.object({ clarity: z.number(), justification: z.string() });
export type Rating = z.infer<typeof Rating>;
export type Ratings = Partial<Record<Dimension, Rating>>;

/** The most that the ledger supports, and what would lift it. */
export interface Ceiling {
  clarity: number;
  lift: string;
}

export const Score = z.object({
  ambiguity: z.number(),
  /** The built-in interviewer, or a model's name. */
  author: z.string(),
  /** The author measured coverage, not meaning. */
  estimate: z.boolean(),
  dimensions: z.array(
    z.object({
      name: Dimension,
      /** The lower of the rating and the ceiling. */
      clarity: z.number(),
      rating: z.number(),
      weight: z.number(),
      floor: z.number(),
      justification: z.string(),
      /** Present when the ceiling binds: what would lift it. */
      lift: z.string().optional(),
    }),
  ),
});
export type Score = z.infer<typeof Score>;

/** A rating that is missing, not finite or on another scale is a bad reply, never a pass. */
export function isUsableRating(clarity: number | undefined): clarity is number {
  return clarity !== undefined && clarity >= -0.1 && clarity <= 1.1;
}

export function scoreOf(
  { ratings, author, estimate }: { ratings: Ratings; author: string; estimate: boolean },
  ceilings: Record<Dimension, Ceiling>,
  projectType: ProjectType,
  policy: Policy,
): Score {
  const weights = policy.weights[projectType];
  const dimensions = dimensionsOf(projectType).map((name) => {
    const given = ratings[name];
    if (!given || !isUsableRating(given.clarity)) {
      throw new RangeError(`${author} gave no rating between 0 and 1 for ${name}.`);
    }
    const rating = Math.min(1, Math.max(0, given.clarity));
    const ceiling = ceilings[name];
    return {
      name,
      clarity: Math.min(rating, ceiling.clarity),
      rating,
      weight: weights[name] ?? 0,
      floor: policy.floors[name],
      justification: given.justification,
      ...(rating > ceiling.clarity && { lift: ceiling.lift }),
    };
  });
  return { ambiguity: ambiguityOf(dimensions), author, estimate, dimensions };
}
