import { entryFinder } from '../../seed/items';
import { isNonGoal } from '../../seed/nonGoals';
import type { Seed } from '../../seed/schema';
import { NON_GOAL_PREFIX, type TraceEntry } from '../../seed/trace';
import { traceOf } from '../../seed/traceOf';
import { type Entry, entryId, type EntryKind, entryNumber, homeOf } from '../ledger/entry';

/**
 * A seed as the ledger of its revision. The seed's own lists decide what there is, so whatever was
 * deleted by hand stays deleted. The trace only lends the ids.
 */
export function inheritedEntries(seed: Seed): { entries: Entry[]; lastEntryNumber: number } {
  const traced = traceOf(seed)?.entries ?? [];
  const find = entryFinder(seed);
  const taken = new Set<string>();
  let lastEntryNumber = traced.reduce((last, { id }) => Math.max(last, entryNumber(id)), 0);

  const inherit = (listed: EntryKind, text: string, old: TraceEntry | undefined): Entry => {
    const kind = listed === 'constraint' && old?.kind === 'decision' ? 'decision' : listed;
    const id = old && !taken.has(old.id) ? old.id : entryId(kind, (lastEntryNumber += 1));
    taken.add(id);
    const fields = seed.ontology_schema.fields.filter(({ name }) => old?.fields?.includes(name));
    return {
      id,
      kind,
      text,
      quote: old?.quote ?? text,
      ...homeOf(kind, { dimension: 'goal', track: 'scope' }),
      source: old?.source === 'code' || old?.source === 'research' ? old.source : 'user',
      supports: kind !== 'assumption' && kind !== 'open-question' && old?.source !== 'model',
      inherited: true,
      ...(old?.concern !== undefined && { concern: old.concern }),
      ...(old?.check && { check: old.check }),
      ...(old?.evidence && { evidence: old.evidence }),
      ...(old?.links && { links: old.links }),
      ...(fields.length > 0 && { fields }),
    };
  };

  const { existing_patterns, existing_dependencies } = seed.brownfield_context;
  const entries = [
    ...[...existing_dependencies, ...existing_patterns].map((text) =>
      inherit('fact', text, find('fact', text)),
    ),
    ...seed.constraints.map((text) =>
      isNonGoal(text)
        ? inherit('non-goal', text.slice(NON_GOAL_PREFIX.length), find('non-goal', text))
        : inherit('constraint', text, find('constraint', text)),
    ),
    ...seed.acceptance_criteria.map(({ description }) =>
      inherit('criterion', description, find('criterion', description)),
    ),
    ...traced
      .filter(({ kind }) => kind === 'assumption' || kind === 'open-question')
      .map((old) => inherit(old.kind, old.text, old)),
  ];
  return { entries, lastEntryNumber };
}
