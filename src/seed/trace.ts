import * as z from 'zod';
import { Dimension } from '../ambiguity/policy';
import { Link } from '../session/link';
import { Source } from '../session/reply';
import { Evidence } from '../workspace/evidence';
import { Check, EntryKind } from './entryKinds';

export const TRACE_FORMAT = 1;

/** Non-goals stand among the constraints, so that they reach whoever builds from the seed. */
export const NON_GOAL_PREFIX = 'Out of scope: ';

/** So does what the user left to the builder. */
export const BUILDER_PREFIX = 'Left to the builder: ';

/** Begins the summary of a place whose file the builder is to create. */
export const NEW_FILE_PREFIX = 'New file. ';

const TraceRound = z.looseObject({
  number: z.number(),
  question: z.string(),
  /** Word for word. */
  answer: z.string(),
  /** The surface that replied. */
  via: z.string().optional(),
  reasons: z.array(z.string()).optional(),
  /** `agent` when a coding agent claimed that the user had passed the Refine gate. */
  refined_by: z.enum(['person', 'agent']).optional(),
});
export type TraceRound = z.infer<typeof TraceRound>;

const TraceEntry = z.looseObject({
  id: z.string(),
  kind: EntryKind,
  /**
   * Decisions, constraints and non-goals: exactly the item in `constraints`. Criteria: exactly the
   * description. Facts: exactly the item in `existing_patterns` or `existing_dependencies`.
   */
  text: z.string(),
  /** `model` marks a change taken without review; `file`, one that was written into the seed by hand. */
  source: z.enum([...Source.options, 'model', 'file']),
  round: z.number().optional(),
  quote: z.string().optional(),
  evidence: Evidence.optional(),
  links: z.array(Link).optional(),
  /** The names of the ontology fields that rest on it. */
  fields: z.array(z.string()).optional(),
  /** What it settles and how it has criteria checked, so that a revision need not ask again. */
  concern: z.string().optional(),
  check: Check.optional(),
  /** The interview's entries behind it, where these are others than its own id. */
  rests_on: z.array(z.string()).optional(),
  /** On a fact: it suggests something for the change, and the user did not make that binding. */
  proposal: z.boolean().optional(),
  /** What the names of a criterion's tests hold. */
  tag: z.string().optional(),
  /** The criterion guards what works today, so its tests pass before the change too. */
  guards: z.boolean().optional(),
});
export type TraceEntry = z.infer<typeof TraceEntry>;

/** Everything of ours in a seed. Other tools drop unknown keys inside the standard maps, and keep this one. */
export const Trace = z.looseObject({
  format: z.literal(TRACE_FORMAT),
  score: z
    .looseObject({
      ambiguity: z.number(),
      threshold: z.number(),
      author: z.string(),
      estimate: z.boolean(),
      dimensions: z.array(
        z.looseObject({
          name: Dimension,
          clarity: z.number(),
          weight: z.number(),
          floor: z.number(),
          justification: z.string(),
        }),
      ),
    })
    .optional(),
  /** Who said yes to the restated goal. A draft has none. */
  approved_by: z.enum(['person', 'agent']).optional(),
  /** What a calling agent supplied in a model's place, such as `ratings` or `audit`. */
  claimed_by_agent: z.array(z.string()).optional(),
  entries: z.array(TraceEntry),
  /** Round 0 is the idea. */
  rounds: z.array(TraceRound).default([]),
  /** Audit findings that the user dismissed. */
  accepted_risks: z.array(z.string()).default([]),
});
export type Trace = z.infer<typeof Trace>;
