import { isNonGoal } from './nonGoals';
import type { Criterion, Seed } from './schema';
import type { TraceEntry } from './trace';
import { traceOf } from './traceOf';
import { type Located, nodeAt } from './yaml/readYaml';

/** A valid seed with its text and the places of its values. */
export interface SeedSource {
  text: string;
  seed: Seed;
  root: Located;
}

/** A requirement or fact as it stands in the seed's own lists. */
export interface SeedItem {
  kind: 'constraint' | 'non-goal' | 'criterion' | 'fact';
  text: string;
  list: Located;
  node: Located;
  /** The node that holds the text: for a criterion written as a map, its description. */
  wording: Located;
  criterion?: Criterion | undefined;
  /** Matched by exact text, so an item that was added or edited by hand has none. */
  entry: TraceEntry | undefined;
}

const DESCRIPTION_KEYS = ['description', 'criterion', 'content'];

/** Finds what stands behind a text. A constraint and a criterion may read alike, and differ in source. */
export function entryFinder(seed: Seed): (kind: SeedItem['kind'], text: string) => TraceEntry | undefined {
  const keyOf = (kind: string, text: string) =>
    `${kind === 'decision' || kind === 'non-goal' ? 'constraint' : kind} ${text.trim()}`;
  const entries = new Map(traceOf(seed)?.entries.map((entry) => [keyOf(entry.kind, entry.text), entry]));
  return (kind, text) => entries.get(keyOf(kind, text));
}

export function factsIn({ brownfield_context: context }: Seed): string[] {
  return [...context.existing_patterns, ...context.existing_dependencies];
}

export function itemsIn({ seed, root }: SeedSource): SeedItem[] {
  const entryOf = entryFinder(seed);
  const located = (listKind: SeedItem['kind'], texts: string[], ...path: string[]) =>
    texts.flatMap((text, index) => {
      const list = nodeAt(root, path);
      const node = list?.children.get(String(index));
      if (!list || !node) return [];
      const kind = listKind === 'constraint' && isNonGoal(text) ? 'non-goal' : listKind;
      const wording = DESCRIPTION_KEYS.map((key) => node.children.get(key)).find(Boolean) ?? node;
      const criterion = kind === 'criterion' ? seed.acceptance_criteria[index] : undefined;
      return [{ kind, text, list, node, wording, criterion, entry: entryOf(kind, text) }];
    });
  const { existing_patterns, existing_dependencies } = seed.brownfield_context;
  return [
    ...located('fact', existing_patterns, 'brownfield_context', 'existing_patterns'),
    ...located('fact', existing_dependencies, 'brownfield_context', 'existing_dependencies'),
    ...located('constraint', seed.constraints, 'constraints'),
    ...located(
      'criterion',
      seed.acceptance_criteria.map(({ description }) => description),
      'acceptance_criteria',
    ),
  ];
}
