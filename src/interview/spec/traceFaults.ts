import { entryFinder } from '../../seed/items';
import type { Seed } from '../../seed/schema';
import { shorten } from '../../text/phrases';
import { linesToWrite, statedAs } from './seedOf';
import type { Spec } from './spec';

/** Checks a seed that was read back against what was approved: no line is missing or changed, and none lacks a source. */
export function traceFaults(seed: Seed, spec: Spec): string[] {
  const find = entryFinder(seed);
  const { existing_patterns, existing_dependencies } = seed.brownfield_context;
  const items = [
    ...seed.constraints.map((text) => ({ text, entry: find('constraint', text) })),
    ...seed.acceptance_criteria.map(({ description: text }) => ({ text, entry: find('criterion', text) })),
    ...[...existing_patterns, ...existing_dependencies].map((text) => ({ text, entry: find('fact', text) })),
  ];
  const stated = new Set(
    [...items.map(({ text }) => text), ...(seed.assumptions ?? []), ...(seed.open_questions ?? [])].map(
      (text) => text.trim(),
    ),
  );
  const lines = linesToWrite(spec).filter(({ section }) => section !== 'field' && section !== 'place');
  return [
    ...(seed.goal === spec.goal ? [] : ['its goal has changed']),
    ...lines.filter((line) => !stated.has(statedAs(line).trim())).map(({ id }) => `${id} is missing from it`),
    ...items.filter(({ entry }) => !entry).map(({ text }) => `"${shorten(text, 60)}" has no source`),
  ];
}
