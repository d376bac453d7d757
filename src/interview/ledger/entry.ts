import * as z from 'zod';
import { Dimension } from '../../ambiguity/policy';
import { Link } from '../../session/link';
import { Source } from '../../session/reply';
import { Evidence } from '../../workspace/evidence';

export const Track = z.enum(['scope', 'constraints', 'outputs', 'verification']);
export type Track = z.infer<typeof Track>;

export const EntryKind = z.enum([
  'decision',
  'constraint',
  'non-goal',
  'criterion',
  'fact',
  'assumption',
  'open-question',
]);
export type EntryKind = z.infer<typeof EntryKind>;

/** A typed field of one of the idea's main things. `name` is the ontology's: `payment.amount`. */
export const Field = z.object({
  name: z.string(),
  type: z.string(),
  description: z.string(),
  required: z.boolean(),
});
export type Field = z.infer<typeof Field>;

/**
 * How criteria are checked. On a criterion it covers that one. On any other entry it covers every
 * criterion that has no check of its own.
 */
export const Check = z.discriminatedUnion('by', [
  /** One test for each criterion. `runner` is a test runner's id; `folder` is its monorepo package. */
  z.object({ by: z.literal('runner'), runner: z.string(), folder: z.string().optional() }),
  z.object({ by: z.literal('command'), command: z.string() }),
  z.object({ by: z.literal('person') }),
]);
export type Check = z.infer<typeof Check>;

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
});
export type Statement = z.infer<typeof Statement>;

export const Entry = Statement.extend({
  id: z.string(),
  kind: EntryKind,
  source: Source,
  /** The round it came from; 0 is the idea. Absent for an auto-confirmed fact. */
  round: z.number().optional(),
  /** Whether it counts towards clarity. Shrugs, repeats, padding, assumptions and deferrals do not. */
  supports: z.boolean(),
  /** Carried over from the seed that this interview revises. */
  inherited: z.boolean().optional(),
});
export type Entry = z.infer<typeof Entry>;

const ID_PREFIXES: Record<EntryKind, string> = {
  decision: 'D',
  constraint: 'C',
  'non-goal': 'N',
  criterion: 'AC',
  fact: 'F',
  assumption: 'A',
  'open-question': 'Q',
};

/** One counter serves all kinds, and no number is used twice. */
export function entryId(kind: EntryKind, number: number): string {
  return `${ID_PREFIXES[kind]}${number}`;
}

export function entryNumber(id: string): number {
  return Number(/\d+$/.exec(id)?.[0] ?? 0);
}

/** Whether whoever builds from the seed is bound by it. */
export function isRequirement({ kind }: Pick<Statement, 'kind'>): boolean {
  return kind === 'decision' || kind === 'constraint' || kind === 'non-goal' || kind === 'criterion';
}

export function isAutoConfirmed({ source, round, inherited }: Entry): boolean {
  return source === 'code' && round === undefined && !inherited;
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
