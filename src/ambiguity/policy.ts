import * as z from 'zod';

export const ProjectType = z.enum(['greenfield', 'brownfield']);
export type ProjectType = z.infer<typeof ProjectType>;

export const Dimension = z.enum(['goal', 'constraint', 'success', 'context']);
export type Dimension = z.infer<typeof Dimension>;

const Weights = z.partialRecord(Dimension, z.number());

/** Each log keeps the policy it began with, so a later change cannot alter an old interview. */
export const Policy = z.object({
  threshold: z.number(),
  weights: z.record(ProjectType, Weights),
  floors: z.record(Dimension, z.number()),
});
export type Policy = z.infer<typeof Policy>;

export const DEFAULT_POLICY: Policy = {
  threshold: 0.2,
  weights: {
    greenfield: { goal: 0.4, constraint: 0.3, success: 0.3 },
    brownfield: { goal: 0.35, constraint: 0.25, success: 0.25, context: 0.15 },
  },
  floors: { goal: 0.75, constraint: 0.65, success: 0.7, context: 0.6 },
};

export function dimensionsOf(projectType: ProjectType): Dimension[] {
  return Dimension.options.filter((dimension) => projectType === 'brownfield' || dimension !== 'context');
}
