import { entryFinder } from '../../seed/items';
import { isNonGoal } from '../../seed/nonGoals';
import type { Criterion, Seed } from '../../seed/schema';
import { BUILDER_PREFIX, NON_GOAL_PREFIX, type TraceEntry } from '../../seed/trace';
import { traceOf } from '../../seed/traceOf';
import { originsOf } from '../../verify/origins';
import { tagsOf } from '../../verify/tags';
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
      ...(old?.rests_on && { restsOn: old.rests_on.filter((other) => other !== id) }),
    };
  };

  const { existing_patterns, existing_dependencies, context_references } = seed.brownfield_context;
  const constraint = (text: string): Entry => {
    if (isNonGoal(text))
      return inherit('non-goal', text.slice(NON_GOAL_PREFIX.length), find('non-goal', text));
    const entry = inherit('constraint', text, find('constraint', text));
    return text.startsWith(BUILDER_PREFIX)
      ? { ...entry, kind: 'decision', delegated: true, supports: false }
      : entry;
  };
  const tags = tagsOf(seed);
  const origins = originsOf(seed);
  const criterion = ({ description, verify_command: command }: Criterion, index: number): Entry => {
    const tag = tags[index];
    const old = origins[index]?.entry;
    const testedAs = typeof old?.tested_as === 'string' ? old.tested_as : old?.text;
    return {
      ...inherit('criterion', description, old),
      tests: { tag, guards: old?.guards === true, command, testedAs },
    };
  };
  const notes = (kind: 'assumption' | 'open-question', listed: string[] | undefined) => {
    const olds = traced.filter((entry) => entry.kind === kind);
    // The first release kept these in the trace alone.
    return (listed ?? olds.map(({ text }) => text)).map((text) =>
      inherit(
        kind,
        text,
        olds.find((old) => old.text === text),
      ),
    );
  };
  const entries = [
    ...existing_dependencies.map((text) => ({ ...inherit('fact', text, find('fact', text)), stack: true })),
    ...existing_patterns.map((text) => inherit('fact', text, find('fact', text))),
    ...seed.constraints.map(constraint),
    ...seed.acceptance_criteria.map(criterion),
    ...notes('assumption', seed.assumptions),
    ...notes('open-question', seed.open_questions),
    ...context_references.map(({ path, summary }) => ({
      ...inherit('fact', summary || path, undefined),
      place: true,
      supports: false,
      evidence: { file: path, line: 1, quote: '' },
    })),
  ];
  return { entries, lastEntryNumber };
}
