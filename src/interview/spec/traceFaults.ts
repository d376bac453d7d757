import { entryFinder } from '../../seed/items';
import type { Seed } from '../../seed/schema';
import { traceOf } from '../../seed/traceOf';
import { shorten } from '../../text/phrases';
import type { Entry } from '../ledger/entry';
import { isCarriedBy } from './seedOf';

/** Checks a seed against its ledger both ways: nothing decided is missing, and nothing is there without a source. */
export function traceFaults(seed: Seed, ledger: readonly Entry[]): string[] {
  const trace = traceOf(seed);
  if (!trace) return ['it has no trace'];
  const find = entryFinder(seed);
  const { existing_patterns, existing_dependencies } = seed.brownfield_context;
  const items = [
    ...seed.constraints.map((text) => ({ text, entry: find('constraint', text) })),
    ...seed.acceptance_criteria.map(({ description: text }) => ({ text, entry: find('criterion', text) })),
    ...[...existing_patterns, ...existing_dependencies].map((text) => ({ text, entry: find('fact', text) })),
  ];
  const stated = new Set(items.map(({ text }) => text.trim()));
  const traced = new Map(trace.entries.map((entry) => [entry.id, entry]));
  const known = new Set(ledger.map(({ id }) => id));

  const isThere = (entry: Entry) => {
    const text = traced.get(entry.id)?.text;
    if (text === undefined) return isCarriedBy(seed.goal, entry);
    return entry.kind === 'assumption' || entry.kind === 'open-question' || stated.has(text.trim());
  };
  return [
    ...ledger.filter((entry) => !isThere(entry)).map(({ id }) => `${id} is missing from it`),
    ...items
      .filter(({ entry }) => !entry || !known.has(entry.id))
      .map(({ text }) => `"${shorten(text, 60)}" has no source`),
  ];
}
