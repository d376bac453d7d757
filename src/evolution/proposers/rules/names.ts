import type { Field } from '../../../interview/ledger/entry';
import { stem, words } from '../../../language/words';
import type { Seed } from '../../../seed/schema';

/** The words of a name in any style of spelling: `order.totalCents` has order, total and cents. */
export function nameWords(name: string): string[] {
  return words(name.replace(/(?<=[a-z\d])(?=[A-Z])/g, ' '));
}

export const stemsOf = (name: string) => nameWords(name).map(stem);

/** What the stems of one family share: "created" and "creation", "approve" and "approver". */
export function rootOf(stemmed: string): string {
  return stemmed.replace(/(?<=.{4})(?:ation|ion|ment|er|al|y|at)$/, '');
}

/** The owner is empty in an ontology that names its fields without one. */
export function partsOf({ name }: Pick<Field, 'name'>): { owner: string; own: string } {
  const dot = name.lastIndexOf('.');
  return { owner: name.slice(0, Math.max(0, dot)), own: name.slice(dot + 1) };
}

/** The things that own fields, the one with the most first. */
export function ownersOf({ ontology_schema: { fields } }: Seed): string[] {
  const counts = new Map<string, number>();
  for (const { owner } of fields.map(partsOf)) counts.set(owner, (counts.get(owner) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).flatMap(([owner]) => owner || []);
}

/** Everything in a seed that binds whoever builds it. */
export function requirementsOf(seed: Seed): string[] {
  return [seed.goal, ...seed.constraints, ...seed.acceptance_criteria.map(({ description }) => description)];
}
