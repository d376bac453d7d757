import type { Listing } from '../files/Listing';
import { isWithin } from '../files/paths';
import { loadAhead, type Pause } from '../pace';
import type { Place } from '../survey';
import { namedPackages } from './namedPackages';
import { type FilePlaces, placesIn } from './placesIn';
import { rankFiles } from './rankFiles';
import { rankDeclarations, withVariety } from './ranking';
import { TermCounter } from './TermCounter';
import { QUERY_LENGTH, spellingsIn, termsOf, wordsOfCode } from './terms';

const LEADING_FILES = 5;
/** The files whose declarations are looked at: the best few, and some that declare a type of the query's name. */
const BEST_FILES = 12;
const DECLARING_FILES = 12;
const PACKAGE_NAME_WEIGHT = 0.1;

/** One place in each of the files that a change is likeliest to touch, and then the best other declarations. */
export async function findRelevant(
  listing: Listing,
  text: string,
  limit: number,
  pause: Pause,
): Promise<Place[]> {
  const terms = termsOf(text);
  if (terms.size === 0) return [];
  const named = await namedPackages(listing, text.slice(0, QUERY_LENGTH), pause);
  // These words say where, and little of what: "Next.js" is not about `getNextTheme`.
  for (const word of wordsOfCode(named.map(({ phrase }) => phrase).join(' ')))
    if (terms.has(word)) terms.set(word, PACKAGE_NAME_WEIGHT);
  const query = {
    terms,
    counter: new TermCounter([...terms.keys()]),
    isNamed: (path: string) => named.some(({ folder }) => isWithin(path, folder)),
    spell: spellingsIn(text),
  };

  const ranked = await rankFiles(listing, query, pause);
  const shortlist = new Set([
    ...ranked.slice(0, Math.max(BEST_FILES, limit)),
    ...ranked.filter(({ declaresTerm }) => declaresTerm).slice(0, DECLARING_FILES),
  ]);
  const files: FilePlaces[] = [];
  for await (const [each, file] of loadAhead([...shortlist], pause, ({ source }) =>
    listing.read(source.path),
  )) {
    const places = file && (await placesIn(each, file, query, pause));
    if (places) files.push(places);
  }

  const declarations = await rankDeclarations(
    files.flatMap(({ matches }) => matches),
    query,
    pause,
  );
  const bestIn = ({ whole }: FilePlaces) =>
    declarations.find(({ place }) => place.file === whole.file)?.place ?? whole;
  const places = withVariety(files.slice(0, LEADING_FILES).map(bestIn), declarations, limit);
  const others = files.map(bestIn).filter(({ file }) => places.every((place) => place.file !== file));
  return [...places, ...others].slice(0, limit);
}
