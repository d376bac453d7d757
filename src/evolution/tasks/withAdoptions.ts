import { applyChanges } from '../changes/applyChanges';
import { recordFor } from '../lineage/recordFor';
import type { Work } from './task';

/** The work on the seed as it reads with this round's adopted reports, which its file does not hold yet. */
export function withAdoptions(work: Work): Work {
  const { lineage, run } = work;
  const adoptionsOnly = recordFor({ ...run.draft, changes: [] }, lineage.last);
  const seed = applyChanges(lineage.last.seed, { ...adoptionsOnly, questions: [] }, () => ({ check: {} }));
  return seed ? { ...work, lineage: { ...lineage, last: { ...lineage.last, seed } } } : work;
}
