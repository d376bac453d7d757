import * as z from 'zod';
import { MOST_GENERATIONS } from '../lineage/signal';

/** What a run of one or more generations does. */
export const Plan = z.object({
  /**
   * What comes before Wonder. `check` verifies the criteria. `manual` first waits while someone builds,
   * and `agent` first has a coding agent build.
   */
  work: z.enum(['none', 'check', 'manual', 'agent']),
  /** Without review nobody is asked, and every change is marked as the model's. */
  review: z.boolean(),
  /** The most generations to write. */
  generations: z.int().min(1).max(MOST_GENERATIONS),
  /** The most calls to a model, retries included. */
  calls: z.int().min(1).optional(),
});
export type Plan = z.infer<typeof Plan>;

/** A run that is resumed does all that either plan asks. To drop a check silently could end in a false `stable`. */
export function widened(running: Plan, asked: Plan): Plan {
  const rank = ({ work }: Plan) => Plan.shape.work.options.indexOf(work);
  const calls = asked.calls ?? running.calls;
  return {
    work: rank(asked) > rank(running) ? asked.work : running.work,
    review: running.review && asked.review,
    generations: Math.max(running.generations, asked.generations),
    ...(calls !== undefined && { calls }),
  };
}
