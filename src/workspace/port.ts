import type { CodeChange, NoCodeChange, SeedOrigin } from './changes/CodeChange';
import type { Evidence } from './evidence';
import type { LookedUp, LookUp } from './lookUp';
import type { Place, Rule, Scan } from './survey';

export interface WorkspaceOptions {
  /** In an untrusted workspace no program is run, git included. */
  trusted: boolean;
  /** Patterns in `.gitignore` syntax, on top of the workspace's own. */
  exclude?: readonly string[];
}

/** Read-only knowledge of one folder. Every method obeys the exclusions, and reads no secret. */
export interface Workspace {
  /** Lists the files afresh. The other methods use the latest listing, and make one if there is none. */
  scan(options?: { signal?: AbortSignal; onProgress?: (message: string) => void }): Promise<Scan>;
  /** The few places that matter most, best first. Empty when nothing really matches. */
  findRelevant(query: string, options?: { limit?: number; signal?: AbortSignal }): Promise<Place[]>;
  /** Every kept decision, then the other rules that bear on the idea, then those that bind any change. */
  findRules(idea: string, options?: { signal?: AbortSignal }): Promise<Rule[]>;
  /** The folders with their numbers of files, and as many file names as fit. The same files give the same map. */
  map(options: { maxCharacters: number; signal?: AbortSignal }): Promise<string>;
  /** Searches, lists or reads for a model. A request that cannot be met is `refused`, and never throws. */
  lookUp(request: LookUp, options: { maxLines: number; signal?: AbortSignal }): Promise<LookedUp>;
  /** Lists the files afresh, and gives what has changed in them since a seed was written. */
  changesSince(seed: SeedOrigin, options?: { signal?: AbortSignal }): Promise<CodeChange | NoCodeChange>;
  /** Up to `lines` lines from the cited one on, cut before anything secret. */
  excerpt(evidence: Evidence, lines: number): Promise<string | undefined>;
  /**
   * Where the quote is now: at the cited line, at the nearest line that holds it, or nowhere. White space, line
   * numbers in the quote and the spelling of the path are forgiven. The result quotes one line as the file has it.
   */
  locate(evidence: Evidence): Promise<Evidence | undefined>;
}
