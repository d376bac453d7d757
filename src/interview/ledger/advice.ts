import * as z from 'zod';
import { Link } from '../../session/link';
import { Evidence } from '../../workspace/evidence';

export const ADVICE_LANES = ['code', 'web', 'data', 'contrarian', 'simplifier', 'architecture'] as const;
export const REVIEW_LANES = ['researcher', 'contrarian', 'simplifier', 'architect'] as const;

export const AdviceMode = z.enum(['automatic', 'on-request', 'off']);
export type AdviceMode = z.infer<typeof AdviceMode>;

export const Note = z.object({
  text: z.string(),
  /** An answer that the user may take and edit. A measurement is never one. */
  draft: z.boolean().optional(),
  evidence: Evidence.optional(),
  links: z.array(Link).optional(),
  measurement: z.object({ metric: z.string(), tool: z.string(), takenAt: z.string() }).optional(),
});
export type Note = z.infer<typeof Note>;

export const LaneAdvice = z.object({
  lane: z.enum([...ADVICE_LANES, 'researcher', 'architect']),
  status: z.enum(['ran', 'found-nothing', 'not-run']),
  /** Why it was not run. */
  reason: z.string().optional(),
  notes: z.array(Note),
});
export type LaneAdvice = z.infer<typeof LaneAdvice>;

/** Used only for contrast questions. Its URL is never fetched. */
export const Reference = z.object({
  label: z.string(),
  url: z.string().optional(),
  excerpt: z.string().optional(),
});
export type Reference = z.infer<typeof Reference>;
