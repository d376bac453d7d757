import { criterionKey } from '../../seed/criterionKey';
import { counted } from '../../text/phrases';
import { FAILURE_RULE, isClosed } from '../changes/wonder';
import { signalOf } from './convergence';
import type { SeedFile } from './family';
import { isTaken } from './record';
import { carriedOver, holdsBack, Result } from './results';
import type { Signal } from './signal';

export interface Generation extends SeedFile {
  number: number;
  /** The last that is known of each criterion. One that was never checked has none. */
  results: Result[];
  /** Whether the results are this seed's own, and not carried over from its parent. */
  evaluated: boolean;
}

/** One branch, from the first seed on. */
export interface Lineage {
  generations: Generation[];
  first: Generation;
  last: Generation;
}

/** A seed's evaluation is in its child's trace. That of the last seed, if it has one, is `lastResults`. */
export function lineageOf(
  [root, ...descendants]: readonly [SeedFile, ...SeedFile[]],
  lastResults: Result[] | undefined,
): Lineage {
  const generationOf = (file: SeedFile, parent?: Generation): Generation => {
    const number = (parent?.number ?? 0) + 1;
    const own = number > descendants.length ? lastResults : descendants[number - 1]?.record?.evaluation;
    const results = carriedOver(own ?? parent?.results ?? [], criteriaOf(file, own === undefined));
    return { ...file, number, results, evaluated: own !== undefined };
  };
  const first = generationOf(root);
  const generations = [first];
  for (const file of descendants) generations.push(generationOf(file, generations.at(-1)));
  return { generations, first, last: generations.at(-1) ?? first };
}

/** The same lineage, with its last seed freshly checked. */
export function lineageWith({ first, generations }: Lineage, results: readonly Result[]): Lineage {
  return lineageOf(
    [first, ...generations.slice(1)],
    results.map((result) => Result.parse(result)),
  );
}

function criteriaOf({ seed, record }: SeedFile, asInParent: boolean) {
  const rewordings = (asInParent ? (record?.changes ?? []) : [])
    .filter(isTaken)
    .flatMap(({ edit }) => (edit.op === 'revise-criterion' ? [[edit.text, edit.criterion] as const] : []));
  const formerly = new Map(rewordings);
  return seed.acceptance_criteria.map((criterion) => ({
    key: criterionKey(criterion),
    description: criterion.description,
    formerly: formerly.get(criterion.description) ?? criterion.description,
  }));
}

/** Why the lineage cannot be called stable, as clauses. */
export function hindrancesOf({ last: { results, record } }: Lineage): string[] {
  const held = results.filter(holdsBack);
  const regressed = held.filter((result) => result.regressed).length;
  // The question about a failure is counted as the failure.
  const asked = record?.questions.filter(({ rule }) => rule !== FAILURE_RULE) ?? [];
  const questions = (status: string) => asked.filter((each) => each.status === status).length;
  const counts: [number, string, string][] = [
    [held.length - regressed, 'criterion fails', 'criteria fail'],
    [regressed, 'criterion has regressed', 'criteria have regressed'],
    [questions('open') + (record?.unasked ?? 0), 'question is open', 'questions are open'],
    [questions('assumed'), 'answer was only assumed', 'answers were only assumed'],
  ];
  return counts.filter(([count]) => count > 0).map((clause) => counted(...clause));
}

export function judge(lineage: Lineage, window: number | undefined): Signal {
  // To settle a question that was postponed is progress, so its earlier askings are no repeats.
  const settled = new Set(lineage.last.record?.questions.filter(isClosed).map(({ id }) => id));
  const steps = lineage.generations.map(({ seed, record }) => ({
    fields: seed.ontology_schema.fields,
    questions: record?.questions
      .filter((asked) => isClosed(asked) || !settled.has(asked.id))
      .map(({ text }) => text),
  }));
  return signalOf(steps, hindrancesOf(lineage), window);
}
