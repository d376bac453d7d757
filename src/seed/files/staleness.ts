import { Listing } from '../../workspace/files/Listing';
import type { WorkspaceOptions } from '../../workspace/port';
import { entryFinder, factsIn } from '../items';
import type { Seed } from '../schema';
import { type Citation, followItems } from './citations';
import { goneFiles } from './goneFiles';

/** How what a seed says of the code compares with the code of today. */
export interface Staleness {
  citations: readonly Citation<{ text: string }>[];
  /** The files among its context references that are not there. */
  goneFiles: readonly string[];
}

export async function stalenessOf(seed: Seed, root: string, options: WorkspaceOptions): Promise<Staleness> {
  const entryOf = entryFinder(seed);
  const facts = factsIn(seed).map((text) => ({ kind: 'fact' as const, text, entry: entryOf('fact', text) }));
  return {
    citations: await followItems(facts, () => Listing.of(root, options)),
    goneFiles: goneFiles(seed, root),
  };
}
