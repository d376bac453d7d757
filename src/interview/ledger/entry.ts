import * as z from 'zod';
import { Dimension } from '../../ambiguity/policy';
import { Check, EntryKind } from '../../seed/entryKinds';
import { Link } from '../../session/link';
import { Source } from '../../session/reply';
import { Evidence } from '../../workspace/evidence';

export { Check, entryId, EntryKind, entryNumber } from '../../seed/entryKinds';

export const Track = z.enum(['scope', 'constraints', 'outputs', 'verification']);
export type Track = z.infer<typeof Track>;

/** A typed field of one of the idea's main things. `name` is the ontology's: `payment.amount`. */
export const Field = z.object({
  name: z.string(),
  type: z.string(),
  description: z.string(),
  required: z.boolean(),
});
export type Field = z.infer<typeof Field>;

/** Something said or found, before it is accepted into the ledger. */
export const Statement = z.object({
  /** A reason stays with its round, and never becomes an entry. */
  kind: z.enum([...EntryKind.options, 'reason']),
  /** Reads on its own, without the question. A non-goal names the thing left out, with no prefix. */
  text: z.string(),
  /** The words behind it, exactly as the user typed or picked them. */
  quote: z.string(),
  dimension: Dimension,
  track: Track,
  /** The concern that it settles. */
  concern: z.string().optional(),
  /** It came from a choice, and was not typed. */
  picked: z.boolean().optional(),
  fields: z.array(Field).optional(),
  check: Check.optional(),
  evidence: Evidence.optional(),
  links: z.array(Link).optional(),
  /** On a fact with evidence: that file must change. */
  place: z.boolean().optional(),
  /** On a decision: the user left it to the builder. */
  delegated: z.boolean().optional(),
  /** The ids of the earlier entries that it overrules. */
  replaces: z.array(z.string()).optional(),
});
export type Statement = z.infer<typeof Statement>;

export const Entry = Statement.omit({ replaces: true }).extend({
  id: z.string(),
  kind: EntryKind,
  source: Source,
  /** The round it came from; 0 is the idea. Absent for an auto-confirmed fact. */
  round: z.number().optional(),
  /** Whether it counts towards clarity. Shrugs, repeats, padding, assumptions and deferrals do not. */
  supports: z.boolean(),
  /** Carried over from the seed that this interview revises. */
  inherited: z.boolean().optional(),
  /** On an inherited fact: it names a part of the stack. */
  stack: z.boolean().optional(),
  /** On an inherited entry: the entries that it followed from. */
  restsOn: z.array(z.string()).optional(),
  /** On an inherited criterion: its tests, which stay as they are. */
  tests: z
    .object({
      tag: z.string().optional(),
      guards: z.boolean(),
      command: z.string().optional(),
      testedAs: z.string().optional(),
    })
    .optional(),
});
export type Entry = z.infer<typeof Entry>;

/** Whether whoever builds from the seed is bound by it. */
export function isRequirement({ kind }: Pick<Statement, 'kind'>): boolean {
  return kind === 'decision' || kind === 'constraint' || kind === 'non-goal' || kind === 'criterion';
}

/** A rule that the project has written down. A kept decision binds; any other is a fact. */
export function isProjectRule({ concern }: Pick<Entry, 'concern'>): boolean {
  return concern?.startsWith('rule:') ?? false;
}

export function isAutoConfirmed(entry: Entry): boolean {
  return entry.source === 'code' && entry.round === undefined && !entry.inherited && !isProjectRule(entry);
}

const HOMES: Partial<Record<Statement['kind'], Pick<Statement, 'dimension' | 'track'>>> = {
  constraint: { dimension: 'constraint', track: 'constraints' },
  'non-goal': { dimension: 'constraint', track: 'scope' },
  criterion: { dimension: 'success', track: 'verification' },
  fact: { dimension: 'context', track: 'constraints' },
};

/** Most kinds have one dimension and track. The rest take those of their question. */
export function homeOf(
  kind: Statement['kind'],
  { dimension, track }: Pick<Statement, 'dimension' | 'track'>,
): Pick<Statement, 'dimension' | 'track'> {
  return HOMES[kind] ?? { dimension, track };
}
