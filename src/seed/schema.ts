import * as z from 'zod';
import { CriterionSchema, otherName } from './criterionSchema';
import { AnyNotes, AnyRepoFacts } from './notesSchema';
import { Timestamp } from './yaml/scalars';

export type { Criterion } from './criterionSchema';

const Filled = z.string().min(1, 'must not be empty');
const texts = (description: string) => z.array(z.string()).default([]).describe(description);

// The reference reads quoted numbers and booleans as what they spell.
const Share = z.preprocess(
  (value) =>
    typeof value === 'boolean' || (typeof value === 'string' && value.trim()) ? Number(value) : value,
  z.number().min(0, 'must be from 0 to 1').max(1, 'must be from 0 to 1'),
);
export const Flag = z.preprocess((value) => {
  const spelling = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  if (/^(?:1|t|true|y|yes|on)$/i.test(spelling)) return true;
  return /^(?:0|f|false|n|no|off)$/i.test(spelling) ? false : value;
}, z.boolean());
const Moment = z.preprocess(
  (value) => {
    if (typeof value === 'number') return new Date(Math.abs(value) > 2e10 ? value : value * 1000).toJSON();
    return value instanceof Timestamp ? value.iso : value;
  },
  z
    .string()
    .refine(
      (text) =>
        z.iso.date().safeParse(text.slice(0, 10)).success &&
        /^(?:[Tt _](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:[.,]\d+)?)?(?:[Zz]|[-+]\d\d:?\d\d)?)?$/.test(
          text.slice(10),
        ),
      'must be a date and time such as "2026-03-01T09:30:00Z"',
    ),
);

/** The value of a key that has two names. */
function either(value: string | undefined, key: string, context: z.RefinementCtx): string {
  if (!value)
    context.addIssue({
      code: 'custom',
      path: [key],
      message: value === '' ? 'must not be empty' : 'is missing',
    });
  return value ?? '';
}

const Context = z.object({
  project_type: z
    .string()
    .default('greenfield')
    .meta({ description: 'Whether there is code already.', examples: ['greenfield', 'brownfield'] }),
  context_references: z
    .array(
      z.object({
        path: Filled.describe('A file or folder, from the root of the workspace.'),
        role: z.string().meta({
          description: 'Whether it is changed or only read.',
          examples: ['primary', 'reference'],
        }),
        summary: z.string().default('').describe('What it holds.'),
      }),
    )
    .default([])
    .describe('Code that bears on the goal.'),
  existing_patterns: texts('How the code does things today.'),
  existing_dependencies: texts('What the code depends on today.'),
});

const Field = z
  .object({
    name: Filled.describe('The thing and its field, such as `payment.amount`.'),
    type: z
      .string()
      .optional()
      .meta({
        description: 'The kind of value.',
        examples: ['string', 'number', 'boolean', 'array', 'object'],
      }),
    field_type: otherName('type'),
    description: Filled.describe('What the field means.'),
    required: Flag.default(true).describe('Whether it always has a value.'),
  })
  .transform(({ name, type, field_type, description, required }, context) => ({
    name,
    type: either(type ?? field_type, 'type', context),
    description,
    required,
  }));
export type OntologyField = z.output<typeof Field>;

const Principle = z.object({
  name: Filled.describe('A short name.'),
  description: Filled.describe('What a good result looks like.'),
  weight: Share.default(1).describe('How much it counts, from 0 to 1.'),
});

const ExitCondition = z
  .object({
    name: Filled.describe('A short name.'),
    description: Filled.describe('When the work can stop.'),
    criteria: z.string().optional().describe('How to tell.'),
    evaluation_criteria: otherName('criteria'),
  })
  .transform(({ name, description, criteria, evaluation_criteria }, context) => ({
    name,
    description,
    criteria: either(criteria ?? evaluation_criteria, 'criteria', context),
  }));

const Metadata = z.object({
  seed_id: z.string().optional().describe('`seed_` and 12 hex digits.'),
  version: z.string().default('1.0.0').describe('The version of the format.'),
  created_at: Moment.optional().describe('When the seed was written.'),
  ambiguity_score: Share.optional().describe('From 0 (clear) to 1. Without it the seed is unscored.'),
  interview_id: z.string().nullable().default(null).describe('The interview that led to this seed.'),
  parent_seed_id: z.string().nullable().default(null).describe('The seed that this one revises.'),
  generation_mode: Filled.default('normal').describe('How the seed was made.'),
  degraded: Flag.default(false).describe('Whether this is a draft that did not pass the gates.'),
  unresolved_slots: texts('What a draft leaves open.'),
  recovery_reason: z.string().nullable().default(null).describe('Why a draft was written.'),
  // Any value once loaded under these two, so a wrong one is dropped and `check` warns.
  gate_forced: Flag.nullish().catch(undefined).describe("Whether the reference's gate was overridden."),
  decision_provenance: z
    .record(z.string(), z.int())
    .optional()
    .catch(undefined)
    .describe("The reference's count of decisions by source."),
});

/** Reads the data of a seed file. */
export const SeedSchema = z.looseObject({
  goal: Filled.describe('What is to be built, and for whom.'),
  task_type: z
    .string()
    .default('code')
    .meta({ description: 'The kind of work.', examples: ['code', 'research', 'analysis'] }),
  brownfield_context: Context.prefault({}).describe('What exists already. It informs, and does not bind.'),
  constraints: texts('What the result must respect. A non-goal starts with "Out of scope: ".'),
  acceptance_criteria: z
    .array(CriterionSchema)
    .nullish()
    .transform((criteria) => criteria ?? [])
    .describe('What must be true when the work is done.'),
  ontology_schema: z
    .object({
      name: Filled.describe('The title of the seed, in plain words.'),
      description: Filled.describe('What the subject covers.'),
      fields: z.array(Field).default([]).describe('The data that the change adds, if it has any.'),
    })
    .describe('The things that the work is about.'),
  evaluation_principles: z
    .array(z.union([Filled, Principle]))
    .default([])
    .transform((items) =>
      items.map((item, index) =>
        typeof item === 'string' ? { name: `principle_${index + 1}`, description: item, weight: 1 } : item,
      ),
    )
    .describe('What to weigh when judging the result.'),
  exit_conditions: z
    .array(z.union([Filled, ExitCondition]))
    .default([])
    .transform((items) =>
      items.map((item, index) =>
        typeof item === 'string'
          ? { name: `condition_${index + 1}`, description: item, criteria: item }
          : item,
      ),
    )
    .describe('When the work can stop.'),
  metadata: Metadata.describe('Where the seed comes from. It may be empty: `{}`.'),
  assumptions: AnyNotes.describe('What nobody confirmed. The builder may depart from it.'),
  open_questions: AnyNotes.describe('What nobody answered.'),
  repo_facts: AnyRepoFacts.describe(
    'What the code does today, with citations. It informs, and does not bind.',
  ),
});

/** Other top-level keys, `trace` among them, are kept as they were read. */
export type Seed = z.output<typeof SeedSchema>;

/** Whether any JSON data loads under a top-level key. */
export function takesAnyData(key: string): boolean {
  return (
    !Object.hasOwn(SeedSchema.shape, key) || ['assumptions', 'open_questions', 'repo_facts'].includes(key)
  );
}
