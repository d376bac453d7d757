import type { CodeState } from '../../verify/codeState';
import { latestResults, type LatestResult } from '../../verify/results';
import type { SeedSource } from '../items';
import type { Citation } from './citations';
import { goneFiles } from './goneFiles';

/** What is known of a seed beyond its file. */
export interface SeedNews {
  /** By criterion. */
  results: readonly LatestResult[];
  citations: readonly Citation[];
  /** The files among its context references that are not there. */
  goneFiles: readonly string[];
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
    goneFiles: goneFiles(source, root),
  };
}
