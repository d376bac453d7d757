import type { Verdict } from '../../verify/verdict';
import { isUnsettled, type Report } from '../changes/report';
import { keyedCriteria } from './contents';
import type { SeedFile } from './family';
import { isTaken } from './record';
import { carriedOver, isKnown, judged, type Result } from './results';

export interface Generation extends SeedFile {
  number: number;
  /** The last that is known of each criterion. One that was never checked has none. */
  results: Result[];
  /** Whether the results are this generation's own, and not carried over from its parent. */
  evaluated: boolean;
}

/** One branch, from the first seed on. */
export interface Lineage {
  generations: Generation[];
  first: Generation;
  last: Generation;
}

/**
 * A generation's committed results are in the record of the round that followed it, and those of the last are
 * `lastResults`. Where Verify has a verdict on this machine, that stands in their place.
 */
export function lineageOf(
  [root, ...descendants]: readonly [SeedFile, ...SeedFile[]],
  lastResults?: Result[],
  verdictsOn: (file: SeedFile) => readonly Verdict[] = () => [],
): Lineage {
  const generationOf = (file: SeedFile, parent?: Generation): Generation => {
    const number = (parent?.number ?? 0) + 1;
    const child = descendants[number - 1];
    const own = child ? child.record?.evaluation : lastResults;
    const committed = carriedOver(own ?? parent?.results ?? [], criteriaOf(file, own === undefined));
    // Verify keeps one set of verdicts for a file, which belongs to the last round on it.
    const { results, differs } = withVerdicts(file, committed, child?.round ? [] : verdictsOn(file));
    return { ...file, number, results, evaluated: own !== undefined || differs };
  };
  const first = generationOf(root);
  const generations = [first];
  for (const file of descendants) generations.push(generationOf(file, generations.at(-1)));
  return { generations, first, last: generations.at(-1) ?? first };
}

/** The same lineage, with its last seed freshly checked. */
export function lineageWith({ first, generations, last }: Lineage, results: Result[]): Lineage {
  const checked = { ...last, results, evaluated: true };
  return { first, generations: [...generations.slice(0, -1), checked], last: checked };
}

function criteriaOf({ seed, record }: SeedFile, asInParent: boolean) {
  const rewordings = (asInParent ? (record?.changes ?? []) : [])
    .filter(isTaken)
    .flatMap(({ edit }) => (edit.op === 'revise-criterion' ? [[edit.text, edit.criterion] as const] : []));
  const formerly = new Map(rewordings);
  return keyedCriteria(seed).map((criterion) => ({
    ...criterion,
    formerly: formerly.get(criterion.description) ?? criterion.description,
  }));
}

function withVerdicts({ seed }: SeedFile, committed: Result[], verdicts: readonly Verdict[]) {
  const byKey = new Map(committed.map((result) => [result.key, result]));
  const results = keyedCriteria(seed).flatMap((criterion, index) => {
    const [verdict, before] = [verdicts[index], byKey.get(criterion.key)];
    return verdict && isKnown(verdict) ? judged(criterion, verdict, before) : (before ?? []);
  });
  return { results, differs: results.some(({ key, label }) => label !== byKey.get(key)?.label) };
}

/** The reports of the last round. A revision by interview settles none of them. */
export function latestReports({ generations }: Lineage): Report[] {
  return generations.findLast(({ record }) => record)?.record?.reports ?? [];
}

/** Every report that was settled along the lineage, and those that still are not. */
export function reportsAlong(lineage: Lineage): Report[] {
  const all = lineage.generations.flatMap(({ record }) => record?.reports ?? []);
  return [...all.filter((report) => !isUnsettled(report)), ...latestReports(lineage).filter(isUnsettled)];
}
