import { codeLines } from '../code/codeLines';
import type { Listing, Source } from '../files/Listing';
import { depthOf, folderOf, isWithin, nameOf } from '../files/paths';
import { beforeSecret } from '../files/secrets';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import type { Place } from '../survey';
import { declarationsIn } from './declarations';
import { fieldsAt } from './fields';
import { namedPackages } from './namedPackages';
import { best, type Match } from './ranking';
import { QUERY_LENGTH, RELATED_WEIGHT, termsOf, wordsOfCode } from './terms';

const CENTRAL = /model|entit|schema|route|controller|handler|urls|views|api|service|types|migrat/i;
const NOT_DECLARING = /^(css|scss|html?|ipynb)$/;
const MOST_MATCHES_PER_FILE = 40;

export async function findRelevant(
  listing: Listing,
  query: string,
  limit: number,
  pause: Pause,
): Promise<Place[]> {
  const terms = termsOf(query);
  if (terms.size === 0) return [];
  const named = await namedPackages(listing, query.slice(0, QUERY_LENGTH), pause);
  const isNamed = (path: string) => named.some(({ folder }) => isWithin(path, folder));
  // These words say where, and little of what: "Next.js" is not about `getNextTheme`.
  const where = wordsOfCode(named.map(({ phrase }) => phrase).join(' '));
  for (const word of where) if (terms.has(word)) terms.set(word, RELATED_WEIGHT);
  // A stem is the start of its word, but for the `y` of "category" and "categories". It holds no pattern characters.
  const mention = new RegExp([...terms.keys()].map((term) => term.replace(/(?<=...)y$/, '')).join('|'), 'i');
  const termsIn = (path: string) => (text: string) =>
    mention.test(text)
      ? [...wordsOfCode(text)].filter((word) => terms.has(word) && (!where.has(word) || isNamed(path)))
      : [];

  const matches: Match[] = [];
  const files = await likeliest(
    listing,
    (path) => termsIn(path)(path).reduce((sum, word) => sum + (terms.get(word) ?? 0), Number(isNamed(path))),
    pause,
  );
  for await (const [source, file] of loadAhead(files, pause, ({ path }) => listing.read(path))) {
    if (file && (mention.test(source.path) || mention.test(file.text)))
      matches.push(...(await matchesIn(source, file, termsIn(source.path), pause)));
  }
  return best(matches, { terms, isNamed }, limit, pause);
}

/** Where there are too many files to read, those named after the query and those that usually hold routes and models. */
async function likeliest(listing: Listing, merit: (path: string) => number, pause: Pause): Promise<Source[]> {
  const tiers: Source[][] = Array.from({ length: 40 }, () => []);
  await forEachPaced(listing.sources, pause, (source) => {
    const { path, role, language } = source;
    if (role === 'tooling' || NOT_DECLARING.test(language)) return;
    const promise =
      8 * Math.min(2, merit(path)) +
      (role === 'test' ? 0 : CENTRAL.test(path) ? 10 : 6) -
      Math.min(5, depthOf(path));
    const tier = tiers[Math.round(30 - promise)];
    if (tier && tier.length < LIMITS.searchedFiles) tier.push(source);
  });
  return tiers.flat().slice(0, LIMITS.searchedFiles);
}

async function matchesIn(
  source: Source,
  file: TextFile,
  among: (text: string) => string[],
  pause: Pause,
): Promise<Match[]> {
  const lines = await codeLines(file, pause);
  const fileName = nameOf(source.path).replace(/\.\w+$/, '');
  const inFileName = among(fileName);
  const inPath = [...inFileName, ...among(folderOf(source.path))];
  const matches: Match[] = [];
  for (const { kind, name, index } of await declarationsIn(source, lines, pause)) {
    await pause();
    const isData = kind === 'model' || kind === 'table' || kind === 'type';
    const fields = isData ? fieldsAt(lines, index, source.language) : [];
    // A route such as `/:id` takes its meaning from its file.
    const inName = kind === 'route' ? [...among(name.replace(/^[A-Z]+ /, '')), ...inFileName] : among(name);
    const inFields = among(fields.map((field) => field.name).join(' '));
    if (inName.length + inFields.length === 0) continue;
    const place = {
      kind,
      name: beforeSecret(name),
      ...(fields.length > 0 && { fields }),
      ...file.cite(index + 1),
    };
    if (matches.push({ place, inName, inFields, inPath }) >= MOST_MATCHES_PER_FILE) break;
  }
  if (inFileName.length > 0 && !matches.some(({ inName }) => inName.length > 0)) {
    const place = { name: nameOf(source.path), file: source.path, line: 1, quote: '' };
    matches.push({
      place: { kind: source.role === 'test' ? 'test' : 'file', ...place },
      inName: inFileName,
      inFields: [],
      inPath,
    });
  }
  return matches;
}
