import * as z from 'zod';
import { Dimension } from '../../ambiguity/policy';
import { Link } from '../../session/link';
import { Evidence } from '../../workspace/evidence';
import { Statement, Track } from './entry';

/** One of the built-in interviewer's sets of questions. `name` follows "Questions for: ". */
export const QuestionSet = z.object({ id: z.string(), name: z.string() });
export type QuestionSet = z.infer<typeof QuestionSet>;

export const Option = z.object({
  label: z.string(),
  recommended: z.boolean().optional(),
  /**
   * What picking it records, when that is not just "topic: label" as the question's kind.
   * These say what the label says, as sentences that stand alone, and never more.
   */
  records: z
    .array(Statement.pick({ kind: true, text: true, fields: true, check: true, evidence: true, place: true }))
    .optional(),
  /** Picking it agrees to this set, and records nothing. With `null`, it only declines. */
  questionSet: QuestionSet.nullable().optional(),
});
export type Option = z.infer<typeof Option>;

export const Question = z.object({
  /** The id of what it is about. An answered concern is not asked about again. */
  concern: z.string(),
  /** A few words that let a short answer stand alone: "Payment provider" for "Stripe". */
  topic: z.string(),
  dimension: Dimension,
  track: Track,
  /** What a plain answer is recorded as. */
  records: z.enum(['decision', 'constraint', 'non-goal', 'criterion', 'fact']),
  text: z.string(),
  why: z.string(),
  /** None, or a few with at most one recommended. The engine adds the ways of not picking one. */
  options: z.array(Option),
  /** Several options can hold together. */
  multiple: z.boolean().optional(),
  /** A bare "yes", "no" or pointer does not answer it, unless that names one of its options. */
  needsStatement: z.boolean().optional(),
  /** What "Builder's choice" leaves to the builder, where the question's title would not say so on its own. */
  leftToBuilder: z.string().optional(),
  /** It comes from reading the code, though it cites no line. */
  restsOnCode: z.boolean().optional(),
  /** Its options would suit any work, so picking one adds no clarity. */
  stock: z.boolean().optional(),
  evidence: z.array(Evidence),
});
export type Question = z.infer<typeof Question>;

/** Something found in code or on the web, which counts only once the user confirms it. */
export const Claim = z.object({
  concern: z.string(),
  source: z.enum(['code', 'research']),
  /** A sentence that describes what exists: "Login uses JWT". */
  text: z.string(),
  evidence: Evidence.optional(),
  links: z.array(Link).optional(),
});
export type Claim = z.infer<typeof Claim>;

export const Conflict = z.object({ older: z.string(), newer: z.string(), reason: z.string() });
/** Two entries, by id, that cannot both hold. */
export type Conflict = z.infer<typeof Conflict>;

export const AuditLane = z.enum(['closer', 'contrarian', 'gap-hunter']);
export type AuditLane = z.infer<typeof AuditLane>;

export const AuditFinding = z.object({
  severity: z.enum(['high', 'medium', 'low']),
  /** What is wrong, in a sentence. If it is dismissed, the seed lists it as an accepted risk. */
  text: z.string(),
  /** Would settle it. Its concern identifies the finding: once dismissed, it blocks no more. */
  question: Question,
});
export type AuditFinding = z.infer<typeof AuditFinding>;

export const LaneReport = z.object({
  /** Only the closer's counts. */
  ready: z.boolean(),
  /** The one that matters most comes first. */
  findings: z.array(AuditFinding),
});
export type LaneReport = z.infer<typeof LaneReport>;
