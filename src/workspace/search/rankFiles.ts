import type { Listing, Source } from '../files/Listing';
import { depthOf, folderOf, nameOf } from '../files/paths';
import { LIMITS } from '../limits';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { historyOf, type Past, pastOfFiles } from './history';
import { type Counts, sumOver, type TermCounter, worthOfTerms } from './TermCounter';
import { RELATED_WEIGHT, wordsOfCode } from './terms';

export interface Query {
  /** Stems, each with its weight: 1 for the query's own words. */
  terms: ReadonlyMap<string, number>;
  counter: TermCounter;
  /** Whether a file is in a package that the query names. */
  isNamed: (path: string) => boolean;
}

export interface RankedFile {
  source: Source;
  /** The earlier commits that changed it, counted by the terms in their subjects. */
  commits: Counts;
  /** It declares a type or a table whose whole name is in the query. */
  declaresTerm: boolean;
}

interface Candidate extends RankedFile {
  inName: Counts;
  inFolder: Counts;
  inText: Counts;
  length: number;
  isGenerated: boolean;
}

/** What each sign adds to a file's score. docs/evaluation.md says where these come from, and how to measure a change. */
const WEIGHT = {
  // These five are scaled so that the best file has 1.
  text: 2.2,
  name: 0.9,
  folder: 0.5,
  commits: 0.6,
  activity: 1.6,
  logOfLength: 0.4,
  central: 0.4,
  declaresTerm: 0.7,
  namedPackage: 2,
  test: -3.4,
  tooling: -0.6,
  generated: -1.5,
  migration: -1,
  styles: -1.4,
};
/** BM25's constants. Code repeats its nouns far more than prose does, so repeats go on counting for longer. */
const SATURATION = 8;
const LENGTH_DISCOUNT = 0.5;
/** A file that matches less than this share of what the best one does is noise, however busy it is. */
const LEAST_MATCH = 0.2;
const SLICE = 32_000;

const CENTRAL = /model|entit|schema|route|controller|handler|urls|views|api|service|types/i;
const MIGRATION = /(^|\/)(migrat(e|ions?)|alembic)\/(.*\/)?v?\d/i;
const GENERATED = /@generated|generated (by|from|file|code)|auto-?generated|do not (edit|modify)/i;
const TYPE_NAME = /(?<=\b(?:class|interface|struct|record|type|model|message|TABLE|EXISTS) )\w{1,80}/g;

/** The source files that match a query, those that a change about it is likeliest to touch first. */
export async function rankFiles(listing: Listing, query: Query, pause: Pause): Promise<RankedFile[]> {
  const commits = await historyOf(listing);
  const { pasts, worth: worthInCommits } = await pastOfFiles(listing, commits, query, pause);
  const files = await readCandidates(listing, query, pasts, pause);
  const worthInText = worthOfTerms(
    query.terms,
    files.map(({ inText }) => inText),
  );
  const worthInPath = worthOfTerms(
    query.terms,
    files.map(({ inName, inFolder }) => new Map([...inName, ...inFolder])),
  );
  const usualLength = files.reduce((sum, { length }) => sum + length, 1) / files.length;
  const scaled = (sign: (file: Candidate) => number) => {
    const most = files.reduce((best, file) => Math.max(best, sign(file)), Number.MIN_VALUE);
    return (file: Candidate) => sign(file) / most;
  };
  const inPath = (counts: Counts) => sumOver(counts, (term, count) => worthInPath(term) * Math.min(1, count));
  const text = scaled(({ inText, length }) => {
    const half = SATURATION * (1 - LENGTH_DISCOUNT + (LENGTH_DISCOUNT * length) / usualLength);
    return sumOver(inText, (term, count) => (worthInText(term) * count) / (count + half));
  });
  const name = scaled(({ inName }) => inPath(inName));
  const folder = scaled(({ inFolder }) => inPath(inFolder));
  const onTopic = scaled((file) =>
    sumOver(file.commits, (term, count) => (worthInCommits(term) * count) / (count + 2)),
  );
  const activity = scaled(({ source }) => Math.log1p(pasts.get(source.path)?.activity ?? 0));
  // Long files change more often, so without a history their length stands in for it.
  const lengthWeight = WEIGHT.logOfLength * (commits.length > 0 ? 1 : 2);

  const scored: { file: Candidate; match: number; score: number }[] = [];
  await forEachPaced(files, pause, (file) => {
    const match =
      WEIGHT.text * text(file) +
      WEIGHT.name * name(file) +
      WEIGHT.folder * folder(file) +
      WEIGHT.commits * onTopic(file);
    const likelihood = WEIGHT.activity * activity(file) + lengthWeight * Math.log(200 + file.length);
    // Who acts, or in which package, is not enough to make a file match.
    const found = [file.inText, file.inName, file.inFolder, file.commits].flatMap((counts) => [
      ...counts.keys(),
    ]);
    if (found.some((term) => (query.terms.get(term) ?? 0) >= RELATED_WEIGHT))
      scored.push({ file, match, score: match + likelihood + standingOf(file, query) });
  });
  const least = LEAST_MATCH * Math.max(...scored.map(({ match }) => match));
  return scored
    .filter(({ file, match }) => match >= least || file.declaresTerm)
    .sort((a, b) => b.score - a.score)
    .map(({ file }) => file);
}

function standingOf({ source, isGenerated, declaresTerm }: Candidate, { isNamed }: Query): number {
  const { path, role, language } = source;
  return (
    WEIGHT.central * Number(CENTRAL.test(path)) +
    WEIGHT.declaresTerm * Number(declaresTerm) +
    WEIGHT.namedPackage * Number(isNamed(path)) +
    WEIGHT.test * Number(role === 'test') +
    WEIGHT.tooling * Number(role === 'tooling') +
    WEIGHT.generated * Number(isGenerated) +
    WEIGHT.migration * Number(MIGRATION.test(path)) +
    WEIGHT.styles * Number(language === 'css' || language === 'scss')
  );
}

async function readCandidates(listing: Listing, query: Query, pasts: Map<string, Past>, pause: Pause) {
  const { terms, counter } = query;
  const isTerm = (name: string) =>
    counter.count(name).size > 0 && [...wordsOfCode(name)].every((word) => terms.get(word) === 1);
  const candidates: Candidate[] = [];
  let left = LIMITS.searchedCharacters;
  const sources = await likeliest(listing, query, pasts, pause);
  for await (const [source, file] of loadAhead(sources, pause, ({ path }) => listing.read(path))) {
    if (!file) continue;
    const inText: Counts = new Map();
    let declaresTerm = false;
    for (let start = 0; start < file.text.length; start += SLICE) {
      const slice = file.text.slice(start, start + SLICE);
      if (counter.count(slice, inText).size > 0)
        declaresTerm ||= slice.match(TYPE_NAME)?.some(isTerm) ?? false;
      await pause();
    }
    candidates.push({
      source,
      commits: pasts.get(source.path)?.commits ?? new Map<string, number>(),
      declaresTerm: declaresTerm && source.role === 'product',
      inName: counter.count(nameOf(source.path).replace(/\.\w+$/, '')),
      inFolder: counter.count(folderOf(source.path)),
      inText,
      length: file.text.length,
      isGenerated: GENERATED.test(file.text.slice(0, 500)),
    });
    left -= file.text.length;
    if (left < 0) break;
  }
  return candidates;
}

/** Where there are too many files to read, their paths and their history decide which. */
async function likeliest(
  listing: Listing,
  query: Query,
  pasts: Map<string, Past>,
  pause: Pause,
): Promise<Source[]> {
  const weightOf = (counts: Counts) => sumOver(counts, (term) => query.terms.get(term) ?? 0);
  const tiers: Source[][] = Array.from({ length: 50 }, () => []);
  await forEachPaced(listing.sources, pause, (source) => {
    const { path, role } = source;
    const past = pasts.get(path);
    const promise =
      8 * Math.min(2, weightOf(query.counter.count(path)) + Number(query.isNamed(path))) +
      (past ? 4 * Math.min(2, weightOf(past.commits)) + Math.min(4, 2 * past.activity) : 0) +
      (role !== 'product' ? 0 : CENTRAL.test(path) ? 14 : 12) -
      Math.min(5, depthOf(path));
    const tier = tiers[Math.round(42 - promise)];
    if (tier && tier.length < LIMITS.searchedFiles) tier.push(source);
  });
  return tiers.flat().slice(0, LIMITS.searchedFiles);
}
