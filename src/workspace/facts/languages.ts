import { LANGUAGE_LABELS } from '../catalogue/languages';
import { technologyOf } from '../catalogue/technologies';
import type { Listing, Source } from '../files/Listing';
import { depthOf } from '../files/paths';
import { forEachPaced, type Pause } from '../pace';
import type { Census } from './Census';
import type { Clue } from './Clue';

/** A language that no manifest names needs this share of the source files. */
const LEAST_SHARE = 0.1;
/** One that a manifest names needs less, since a stray script still makes no language of the product. */
const LEAST_NAMED_SHARE = 0.02;
const PLENTY = 50;
const SHARED_MANIFEST = ['javascript', 'typescript', 'java'];
const INTERPRETED = ['python', 'ruby', 'php'];

/** Whether the source files bear out a language that a manifest names. */
export function isWrittenIn({ value, folder, evidence }: Clue, census: Census): boolean {
  if (census.count('') === 0) return true;
  // With no code in its folder, only a manifest that can mean nothing else is believed.
  if (census.count(folder) === 0) return evidence.quote !== '' && !SHARED_MANIFEST.includes(value);
  const own = census.count('', value);
  // Nearly every TypeScript project has a few scripts, and `package.json` names neither.
  if (
    value === 'javascript' &&
    census.count(folder, value) < LEAST_SHARE * census.count(folder, 'typescript')
  )
    return false;
  return census.count(folder, value) > 0 && (own >= PLENTY || own / census.count('') >= LEAST_NAMED_SHARE);
}

/** The `package.json` of a Rails app says how its assets are built and tested, and not how the app is. */
export function isMinor(clue: Clue, census: Census): boolean {
  const { kind, folder, evidence } = clue;
  const isOfScripts =
    /(^|\/)package\.json$|\.[cm]?[jt]s$/.test(evidence.file) ||
    !!technologyOf(clue)?.serves?.includes('javascript');
  const isOutnumbered = 2 * census.count(folder, 'javascript typescript vue svelte') < census.count(folder);
  return kind !== 'language' && kind !== 'auth' && isOfScripts && isOutnumbered;
}

/** The languages that the source files show by themselves, each cited by a file near the root. */
export async function languagesOf(
  listing: Listing,
  sources: readonly Source[],
  census: Census,
  pause: Pause,
): Promise<Clue[]> {
  const examples = new Map<string, string>();
  await forEachPaced(sources, pause, ({ path, language, role }) => {
    const example = examples.get(language);
    if (role === 'product' && (example === undefined || depthOf(path) < depthOf(example)))
      examples.set(language, path);
  });
  const clues: Clue[] = [];
  for (const [value, file] of examples) {
    const share = census.count('', value) / census.count('');
    if (!LANGUAGE_LABELS.has(value) || !(share >= LEAST_SHARE) || !(await listing.exists(file))) continue;
    const evidence = { file, line: 1, quote: '' };
    clues.push({ kind: 'language', value, support: 'implied', folder: '', evidence });
    if (INTERPRETED.includes(value))
      clues.push({ kind: 'runtime', value, support: 'assumed', folder: '', evidence });
  }
  return clues;
}
