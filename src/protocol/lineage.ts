import * as z from 'zod';
import { Plan } from '../evolution/log/plan';
import type { EvolutionView } from '../evolution/view/view';
import { Reply } from '../session/reply';
import { Evidence } from '../workspace/evidence';

export type { Plan };
export type { Difference, EvolutionView, GenerationView, ReportView } from '../evolution/view/view';

/** A seed of the lineage that a panel shows. The page stores it, and the editor gives it back after a reload. */
export const LineageRef = z.object({ root: z.string(), path: z.string() });
export type LineageRef = z.infer<typeof LineageRef>;

export interface LineageState {
  ref: LineageRef;
  /** The generation that the user is about to evolve, while they choose how. */
  startingFrom: number | null;
  /** The chosen model's name. Null for the built-in interviewer. */
  model: string | null;
  trusted: boolean;
  /** The similarity at which an ontology has settled, and the most generations that a lineage may have. */
  limits: { similarity: number; generations: number };
  content: EvolutionView | { problem: string };
}

/** The page names generations and branches by number, so that it cannot have another file opened. */
export const LineageAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('offer'), from: z.number().nullable() }),
  z.object({ type: z.literal('start'), from: z.number(), plan: Plan }),
  z.object({ type: z.literal('reply'), reply: Reply.omit({ source: true }) }),
  z.object({ type: z.literal('open-evidence'), evidence: Evidence }),
  z.object({ type: z.literal('open'), generation: z.number() }),
  z.object({ type: z.literal('compare'), older: z.number(), newer: z.number() }),
  z.object({ type: z.literal('show-branch'), index: z.number() }),
  z.object({ type: z.literal('use-seed'), how: z.enum(['buildWithAgent', 'verifySeed', 'exportSeed']) }),
  z.object({
    type: z.enum(['resume', 'stop', 'abandon', 'review', 'copy-brief', 'choose-model', 'refresh']),
  }),
]);
export type LineageAction = z.infer<typeof LineageAction>;
