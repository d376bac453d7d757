import type { CodeState } from '../../verify/codeState';
import { latestResults, type LatestResult } from '../../verify/results';
import type { SeedSource } from '../items';
import type { Citation } from './citations';
import { goneFiles } from './goneFiles';
import type { Staleness } from './staleness';

/** What is known of a seed beyond its file. */
export interface SeedNews extends Staleness {
  /** By criterion. */
  results: readonly LatestResult[];
}

export function newsOf(
  root: string,
  path: string,
  source: SeedSource,
  citations: readonly Citation[],
  code: CodeState | undefined,
): SeedNews {
  return {
    results: latestResults({ root, path, seed: source.seed }, code),
    citations,
    goneFiles: goneFiles(source.seed, root),
  };
}
