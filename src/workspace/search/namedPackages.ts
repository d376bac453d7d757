import { PACKAGE_MENTIONS } from '../../language/english/searchWords';
import { words } from '../../language/words';
import { technologyOf } from '../catalogue/technologies';
import { type Clue, groupBy } from '../facts/Clue';
import type { Listing } from '../files/Listing';
import { nameOf } from '../files/paths';
import { readManifests } from '../manifests/readManifests';
import type { Pause } from '../pace';

/** "Next.js" and `nextjs` are one name. */
const squashed = (name: string) => words(name).join('');

/** The folders of the monorepo's packages that a query names, each with the words that name it. */
export async function namedPackages(
  listing: Listing,
  query: string,
  pause: Pause,
): Promise<{ folder: string; phrase: string }[]> {
  const text = query.replace(/[`"]/g, '');
  const phrases = PACKAGE_MENTIONS.flatMap((where) =>
    Array.from(text.matchAll(where), ([, phrase = '']) => phrase),
  );
  if (phrases.length === 0) return [];

  const clues = (await readManifests(listing, pause)).clues.filter(({ folder }) => folder !== '');
  const packages = clues.filter(({ kind }) => kind === 'package');
  const frameworks = clues.filter(({ kind }) => kind === 'framework');
  // The surest way of naming comes first.
  const indexes = [
    groupBy(packages, ({ folder }) => squashed(folder)),
    groupBy(packages, ({ value }) => squashed(value)),
    groupBy(packages, ({ folder }) => squashed(nameOf(folder))),
    groupBy(packages, ({ value }) => squashed(nameOf(value))),
    groupBy(frameworks, (framework) => squashed(technologyOf(framework)?.label ?? '')),
  ];
  return phrases.flatMap((phrase) => {
    const [folder, ...others] = foldersOf(indexes.map((index) => index.get(squashed(phrase))).find(Boolean));
    return folder !== undefined && others.length === 0 ? [{ folder, phrase }] : [];
  });
}

const foldersOf = (clues: Clue[] = []) => new Set(clues.map(({ folder }) => folder));
