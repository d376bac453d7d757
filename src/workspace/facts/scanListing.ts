import type { Scan } from '../../interview/facts';
import { languageOf } from '../catalogue/languages';
import type { Listing } from '../files/Listing';
import type { Pause } from '../pace';

export async function scanListing(
  listing: Listing,
  pause: Pause,
  onProgress: (message: string) => void,
): Promise<Scan> {
  onProgress('Reading manifests');
  await pause();
  const hasCode = listing.paths.some(
    (path) => languageOf(path) ?? /(package\.json|\.toml|requirements\.txt)$/.test(path),
  );
  return { projectType: hasCode ? 'brownfield' : 'greenfield', facts: [], notices: listing.notices.list() };
}
