import { excerpt, locate } from './citations';
import { scanListing } from './facts/scanListing';
import { Listing } from './files/Listing';
import { pace } from './pace';
import type { Workspace, WorkspaceOptions } from './port';

export function openWorkspace(root: string, options: WorkspaceOptions): Workspace {
  let latest: Listing | undefined;
  const list = async (signal?: AbortSignal) => (latest = await Listing.of(root, options, signal));
  const listing = async (signal?: AbortSignal) => latest ?? list(signal);

  return {
    async scan({ signal, onProgress = () => undefined } = {}) {
      onProgress('Listing files');
      return scanListing(await list(signal), pace(signal), onProgress);
    },
    findRelevant: () => Promise.resolve([]),
    findRules: () => Promise.resolve([]),
    excerpt: async (evidence, lines) => excerpt(await listing(), evidence, lines),
    locate: async (evidence) => locate(await listing(), evidence),
  };
}
