import { createHash } from 'node:crypto';
import type { Evidence } from '../../workspace/evidence';
import { inLightOf, isUnsettled, Report } from './report';

/** A report as it is proposed. Its citation has been checked. */
export type Sighting = Pick<Report, 'kind' | 'text' | 'against' | 'adoption' | 'evidence'>;

/** What a reading of the change proposes. */
export interface Sightings {
  found: Sighting[];
  /** By the id of an unsettled report: whether the code still does it. Absent where the reading could not tell. */
  stillDone: ReadonlyMap<string, boolean>;
  /** Where those reports' lines are now, by id. */
  moved: ReadonlyMap<string, Evidence>;
}

/** Line numbers shift and wording varies, so a report is known again by the code that it quotes. */
const subjectOf = ({ kind, against, evidence }: Sighting) =>
  JSON.stringify([kind === 'broken' && against?.text, evidence.file, evidence.quote]);

const idOf = (sighting: Sighting) =>
  `report:${createHash('sha256').update(subjectOf(sighting)).update(sighting.text).digest('hex').slice(0, 12)}`;

/**
 * The reports of a round, the gravest first. An unsettled one ends only when the code has changed and the
 * reading says that it is gone, so a model cannot clear it by forgetting it. A settled one does not come back.
 */
export function admitReports(
  { found, stillDone, moved }: Sightings,
  earlier: readonly Report[],
  fingerprint: string,
): Report[] {
  const carried = earlier.filter(isUnsettled).map((report): Report => {
    const isDone = stillDone.get(report.id);
    if (isDone === false && report.seen_in !== fingerprint) return { ...report, status: 'fixed' };
    const evidence = moved.get(report.id) ?? report.evidence;
    return { ...inLightOf(report, earlier), evidence, seen_in: isDone ? fingerprint : report.seen_in };
  });
  const known = new Set(
    [...earlier.filter((report) => !isUnsettled(report)), ...carried]
      .filter(({ status }) => status !== 'fixed')
      .map(subjectOf),
  );
  const fresh = found
    .filter((sighting) => !known.has(subjectOf(sighting)))
    .map((sighting): Report => ({ id: idOf(sighting), ...sighting, status: 'open', seen_in: fingerprint }));
  const gravity = ({ kind }: Report) => Report.shape.kind.options.indexOf(kind);
  const distinct = new Map([...carried, ...fresh].map((report) => [report.id, report]));
  return [...distinct.values()].sort((a, b) => gravity(a) - gravity(b));
}
