import { technologyOf } from '../catalogue/technologies';
import type { Listing, Source } from '../files/Listing';
import { folderOf, foldersAbove, inFolder } from '../files/paths';
import type { ManifestFindings } from '../manifests/readManifests';
import { forEachPaced, type Pause } from '../pace';
import { Census } from './Census';
import type { Clue } from './Clue';
import { isWrittenIn } from './languages';

/** The native projects that a cross-platform framework generates around the product. */
const SHELLS = new Map([
  ['flutter', ['android', 'ios', 'macos', 'linux', 'windows', 'web']],
  ['react-native', ['android', 'ios', 'macos', 'windows']],
]);

/** Narrows the sources and the manifests' clues to the product's own, now that the manifests are known. */
export async function ownCode(listing: Listing, manifests: ManifestFindings, pause: Pause) {
  const shells = manifests.clues
    .filter(({ kind, support }) => kind === 'framework' && support === 'stated')
    .flatMap(
      ({ value, evidence }) =>
        SHELLS.get(value)?.map((name) => inFolder(folderOf(evidence.file), name)) ?? [],
    );
  const aside = new Set([...manifests.aside, ...shells]);
  const isOwn = (path: string) =>
    aside.size === 0 || ![...foldersAbove(path)].some((folder) => aside.has(folder));

  const headerLanguage = languageOfHeaders(listing.sources);
  const sources: Source[] = [];
  await forEachPaced(listing.sources, pause, (source) => {
    if (isOwn(source.path))
      sources.push(source.language === 'h' ? { ...source, language: headerLanguage } : source);
  });
  const census = await Census.of(sources, pause);
  const clues: Clue[] = [];
  await forEachPaced(manifests.clues, pause, (clue) => {
    if (isOwn(clue.evidence.file) && isBorneOut(clue, census)) clues.push(clue);
  });
  return { sources, census, clues };
}

/** A `.h` file is in the language of the files that include it. For a header-only library, those are its tests. */
function languageOfHeaders(sources: readonly Source[]): string {
  const counts = new Map([
    ['h', 0.5],
    ['cpp', 0],
    ['c', 0],
    ['objective-c', 0],
  ]);
  for (const { language } of sources) {
    const count = counts.get(language);
    if (count !== undefined && language !== 'h') counts.set(language, count + 1);
  }
  return [...counts].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}

/** A Gemfile that only installs release tools does not make a Swift app a Ruby project. */
function isBorneOut(clue: Clue, census: Census): boolean {
  if (clue.kind === 'language') return isWrittenIn(clue, census);
  if (clue.needs) return census.count(clue.folder, clue.needs) > 0 || census.count('') === 0;
  const serves = technologyOf(clue)?.serves;
  if (!serves || census.count('') === 0) return true;
  if (census.count(clue.folder) > 0) return census.count(clue.folder, serves) > 0;
  // A folder of nothing but manifests speaks of code elsewhere, or of code yet to be written.
  return census.count('', serves) > 0 || clue.evidence.quote !== '';
}
