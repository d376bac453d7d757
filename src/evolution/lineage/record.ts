import * as z from 'zod';
import type { Seed } from '../../seed/schema';
import { Surface } from '../../session/reply';
import { Change } from '../changes/change';
import { Reading, Report } from '../changes/report';
import { WonderQuestion } from '../changes/wonder';
import { Result } from './results';

export const RECORD_FORMAT = 2;

/** The author of a round that had no model. */
export const BUILT_IN = 'built-in';

const AskedQuestion = WonderQuestion.pick({
  id: true,
  rule: true,
  topic: true,
  text: true,
  why: true,
  challenges: true,
}).extend({
  /** `assumed`: nobody answered, and a change that nobody reviewed stands in for the answer. */
  status: z.enum(['answered', 'dismissed', 'assumed', 'open']),
  answer: z.string().optional(),
  via: Surface.optional(),
});
export type AskedQuestion = z.infer<typeof AskedQuestion>;

const DecidedChange = Change.extend({
  verdict: z.enum(['accepted', 'edited', 'rejected', 'unreviewed']),
  /** Who stands behind the verdict. */
  source: z.enum(['user', 'model']),
  via: Surface.optional(),
});
export type DecidedChange = z.infer<typeof DecidedChange>;

/** What a round found and decided. If it made a new seed, this is the `generation` key of that seed's trace. */
const GenerationRecord = z.object({
  format: z.literal([1, RECORD_FORMAT]),
  /** The parent's path, for a parent that has no id or lies outside the folder of seeds. */
  parent: z.string(),
  /** The id of the round on the parent that this one followed. */
  after: z.string().optional(),
  /** Who wondered and reflected: `built-in`, or a model's name. */
  author: z.string(),
  built_by: z.string().optional(),
  /** Of the parent's criteria. Absent when they were not checked. */
  evaluation: z.array(Result).optional(),
  reading: Reading.optional(),
  reports: z.array(Report).default([]),
  questions: z.array(AskedQuestion),
  /** How many further gaps were found, and left for the next generation. */
  unasked: z.number().default(0),
  tensions: z.array(z.string()),
  changes: z.array(DecidedChange),
});
export type GenerationRecord = z.infer<typeof GenerationRecord>;

/** A round that changed nothing. It counts as a generation, and is kept in the lineage's file. */
export const Round = z.object({
  id: z.string(),
  seed_id: z.string(),
  created_at: z.string(),
  /** Identifies what the seed said then, so that a later edit does not pass for examined. */
  contents: z.string(),
  record: GenerationRecord,
});
export type Round = z.infer<typeof Round>;

const Holder = z.object({ generation: GenerationRecord });

/** Undefined for a first seed, for a revision by interview, and for a record that is damaged. */
export function recordOf(seed: Seed): GenerationRecord | undefined {
  return Holder.safeParse(seed['trace']).data?.generation;
}

export function isTaken({ verdict }: DecidedChange): boolean {
  return verdict !== 'rejected';
}
