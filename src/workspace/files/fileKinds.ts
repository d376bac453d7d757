import { forEachPaced, type Pause } from '../pace';
import type { Listing } from './Listing';
import { isSecretFile } from './secrets';

/** What a file is to someone who wants to change the product, from the most telling to the least. */
export const FILE_KINDS = ['source', 'other', 'test', 'aside', 'translation', 'asset'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

const ASSET =
  /\.(png|jpe?g|gif|webp|avif|ico|icns|svg|bmp|tiff?|woff2?|[ot]tf|eot|mp[34]|wav|ogg|webm|mov|pdf|zip|t?gz|jar|wasm|mo|bin|dll|so|exe|db|sqlite3?|map|snap|lock|lockb|sum)$|[.-](lock\.(json|yaml)|min\.\w+)$/i;
const TRANSLATION =
  /\.(pot?|xliff?|xlf|arb|strings|resx)$|(^|\/)(_?locales?|i18n|l10n|langs?|translations?)\/.*\.(json|ya?ml|toml|properties|php|ftl)$/i;

/** The files that may be shown, by kind. */
export async function filesByKind(listing: Listing, pause: Pause): Promise<Record<FileKind, string[]>> {
  const kinds = new Map<string, FileKind>();
  await forEachPaced(listing.notAside, pause, (path) => kinds.set(path, 'other'));
  await forEachPaced(listing.sources, pause, ({ path, role }) =>
    kinds.set(path, role === 'product' ? 'source' : role === 'test' ? 'test' : 'other'),
  );
  const files: Record<FileKind, string[]> = {
    source: [],
    other: [],
    test: [],
    aside: [],
    translation: [],
    asset: [],
  };
  await forEachPaced(listing.paths, pause, (path) => {
    if (isSecretFile(path)) return;
    files[
      ASSET.test(path) ? 'asset' : TRANSLATION.test(path) ? 'translation' : (kinds.get(path) ?? 'aside')
    ].push(path);
  });
  return files;
}
