import { counted } from '../../text/phrases';
import { isUnsettled, type Report } from '../changes/report';
import { FAILURE_RULE, isClosed } from '../changes/wonder';
import { contentsKey, requirementsKey } from './contents';
import { signalOf } from './convergence';
import { type Generation, latestReports, type Lineage } from './lineage';
import { fails } from './results';
import type { Signal } from './signal';

/** What keeps a lineage from being stable, counted. */
export function hindranceCounts(lineage: Lineage, reports: readonly Report[] = latestReports(lineage)) {
  const { results, record } = lineage.last;
  const held = results.filter(fails);
  const regressed = held.filter((result) => result.regressed).length;
  // The question about a failure is counted as the failure.
  const asked = record?.questions.filter(({ rule }) => rule !== FAILURE_RULE) ?? [];
  const questions = (status: string) => asked.filter((each) => each.status === status).length;
  const sentBack = reports.filter(({ status }) => status === 'sent-back').length;
  return {
    failing: held.length - regressed,
    regressed,
    inDoubt: results.filter((result) => result.in_doubt && !fails(result)).length,
    sentBack,
    openReports: reports.filter(isUnsettled).length - sentBack,
    openQuestions: questions('open') + (record?.unasked ?? 0),
    assumed: questions('assumed'),
  };
}

/** Why the lineage cannot be called stable, as clauses. `reports` may be newer than the lineage's own. */
export function hindrancesOf(lineage: Lineage, reports?: readonly Report[]): string[] {
  const counts = hindranceCounts(lineage, reports);
  const clauses: [number, string, string][] = [
    [counts.failing, 'criterion fails', 'criteria fail'],
    [counts.regressed, 'criterion has regressed', 'criteria have regressed'],
    [counts.inDoubt, 'check is in doubt', 'checks are in doubt'],
    [counts.sentBack, 'report is with the builder', 'reports are with the builder'],
    [counts.openReports, 'report on the build is open', 'reports on the build are open'],
    [counts.openQuestions, 'question is open', 'questions are open'],
    [counts.assumed, 'answer was only assumed', 'answers were only assumed'],
  ];
  return clauses.filter(([count]) => count > 0).map((clause) => counted(...clause));
}

/** False for a first seed and a revision, and for a seed that was edited after the round that left it alone. */
export function wasExamined({ record, round, seed }: Generation): boolean {
  return record !== undefined && (!round || round.contents === contentsKey(seed));
}

export function judge(lineage: Lineage, window: number | undefined, reports?: readonly Report[]): Signal {
  const { generations, last } = lineage;
  // To settle a question that was postponed is progress, so its earlier askings are no repeats.
  const settled = new Set(last.record?.questions.filter(isClosed).map(({ id }) => id));
  const steps = generations.map((generation) => ({
    fields: generation.seed.ontology_schema.fields,
    requirements: requirementsKey(generation.seed),
    questions: (wasExamined(generation) ? generation.record : undefined)?.questions
      .filter((asked) => isClosed(asked) || !settled.has(asked.id))
      .map(({ text }) => text),
  }));
  return signalOf(steps, hindrancesOf(lineage, reports), window);
}
