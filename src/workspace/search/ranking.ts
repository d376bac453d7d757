import { forEachPaced, type Pause } from '../pace';
import type { Place } from '../survey';
import type { Query } from './rankFiles';
import { wordsOfCode } from './terms';

/** A place, and the query's terms that were found in each part of it. */
export interface Match {
  place: Place;
  inName: string[];
  inFields: string[];
  inPath: string[];
}

interface Scored {
  place: Place;
  score: number;
}

const KIND_WEIGHT: Record<Place['kind'], number> = {
  model: 1.8,
  table: 1.6,
  route: 1.3,
  type: 1,
  function: 0.8,
  file: 0.7,
  test: 0.55,
};

/** Each place that is taken lowers the others of its file and of its kind, so that the few shown differ. */
const SAME_FILE = 0.7;
const SAME_KIND = 0.8;
/** Places that score less than this share of the best one are noise. */
const LEAST_SHARE = 0.2;
const SHORTLIST = 200;
const NAMED_PACKAGE = 2;
const MIGRATION = /migrat|alembic/i;

/** The declarations that are to the point, best first. */
export async function rankDeclarations(
  matches: Match[],
  { terms, isNamed }: Query,
  pause: Pause,
): Promise<Scored[]> {
  const filesWith = new Map([...terms.keys()].map((term) => [term, new Set<string>()]));
  await forEachPaced(matches, pause, ({ place, inName, inFields }) => {
    for (const term of [...inName, ...inFields]) filesWith.get(term)?.add(place.file);
  });
  // A word that half the code uses says less than a rare one.
  const worth = (term: string) => (terms.get(term) ?? 0) / Math.log10(10 + (filesWith.get(term)?.size ?? 0));

  const scored: Scored[] = [];
  await forEachPaced(matches, pause, ({ place, inName, inFields, inPath }) => {
    const isHistory = MIGRATION.test(place.file);
    const strength = (term: string) =>
      (inName.includes(term) ? 1 : inFields.includes(term) ? 0.35 : 0) +
      (inPath.includes(term) && !isHistory ? 0.25 : 0);
    // Related words do not add up, or two of them would outweigh one that was asked for.
    let [asked, related] = [0, 0];
    for (const term of new Set([...inName, ...inFields, ...inPath])) {
      if (terms.get(term) === 1) asked += worth(term) * strength(term);
      else related = Math.max(related, worth(term) * strength(term));
    }
    // `Order` is more to the point than `OrderListItemProps`.
    const askedInName = inName.filter((term) => terms.get(term) === 1);
    const focus = Math.min(
      1,
      new Set(askedInName.length > 0 ? askedInName : inName).size /
        Math.max(1, wordsOfCode(place.name.replace(/^[A-Z]+ /, '')).size),
    );
    // A migration shows a table as it once was, and its other code is history.
    const currency = isHistory ? (place.kind === 'table' ? 0.8 : 0.3) : 1;
    const standing =
      KIND_WEIGHT[place.kind] * (place.fields ? 1.1 : 1) * (isNamed(place.file) ? NAMED_PACKAGE : 1);
    const score = (asked + related) * (0.45 + 0.55 * focus) * standing * currency;
    // A field that is only related to the query is too thin a link.
    if (inName.length > 0 || (place.kind !== 'type' && inFields.some((term) => terms.get(term) === 1)))
      scored.push({ place, score });
  });

  return scored.sort((a, b) => b.score - a.score);
}

/** Adds to the leading places, up to the limit, the best declarations that differ from those already there. */
export function withVariety(leading: Place[], declarations: Scored[], limit: number): Place[] {
  const least = (declarations[0]?.score ?? 0) * LEAST_SHARE;
  let rest = declarations.slice(0, SHORTLIST).filter(({ score }) => score >= least);
  const places: Place[] = [];
  while (places.length < limit) {
    const taken = leading[places.length] ?? rest[0]?.place;
    if (!taken) break;
    places.push(taken);
    rest = rest
      .filter(({ place }) => place.kind !== taken.kind || place.name !== taken.name)
      .map(({ place, score }) => ({
        place,
        score:
          score * (place.file === taken.file ? SAME_FILE : 1) * (place.kind === taken.kind ? SAME_KIND : 1),
      }))
      .sort((a, b) => b.score - a.score);
  }
  return places;
}
