import { excerpt, locate } from './citations';
import { scanListing } from './facts/scanListing';
import { Listing } from './files/Listing';
import { pace } from './pace';
import type { Workspace, WorkspaceOptions } from './port';

const USUAL_PLACES = 8;

export function openWorkspace(root: string, options: WorkspaceOptions): Workspace {
  let latest: Listing | undefined;
  const list = async (signal?: AbortSignal) => (latest = await Listing.of(root, options, signal));
  const listing = async (signal?: AbortSignal) => latest ?? list(signal);

  return {
    async scan({ signal, onProgress = () => undefined } = {}) {
      onProgress('Listing files');
      return scanListing(await list(signal), pace(signal), onProgress);
    },
    async findRelevant(query, { limit = USUAL_PLACES, signal } = {}) {
      const { findRelevant } = await import('./search/findRelevant');
      return findRelevant(await listing(signal), query, limit, pace(signal));
    },
    async findRules(idea, { signal } = {}) {
      const { findRules } = await import('./rules/findRules');
      return findRules(await listing(signal), idea, pace(signal));
    },
    async map({ maxCharacters, signal }) {
      const { mapOf } = await import('./browse/mapOf');
      return mapOf(await listing(signal), maxCharacters, pace(signal));
    },
    async lookUp(request, { maxLines, signal }) {
      const { answerLookUp } = await import('./browse/answerLookUp');
      return answerLookUp(await listing(signal), request, maxLines, pace(signal));
    },
    async changesSince(seed, { signal } = {}) {
      const { changesSince } = await import('./changes/changesSince');
      return changesSince({ root, options, listing: await list(signal) }, seed, signal);
    },
    excerpt: async (evidence, lines) => excerpt(await listing(), evidence, lines),
    locate: async (evidence) => locate(await listing(), evidence),
  };
}
