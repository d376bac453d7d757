import type { Turn } from '../../interviewers/port';
import type { Evidence } from '../../workspace/evidence';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';

/** A task's result. It becomes events only under the lock, against the newest state. */
export type Conclusion = (state: Interview) => InterviewEvent[];

/** The citations that hold, each at the line where its quote really is. */
export async function checkedEvidence(
  { workspace }: Pick<Turn, 'workspace'>,
  cited: readonly Evidence[],
): Promise<Evidence[]> {
  const found = await Promise.all(
    cited.filter(({ quote }) => quote.trim() !== '').map((one) => workspace.locate(one)),
  );
  return found.filter((evidence) => evidence !== undefined);
}

/** The same thing without its citation, if that does not hold. */
export async function withCheckedEvidence<Cited extends { evidence?: Evidence | undefined }>(
  turn: Pick<Turn, 'workspace'>,
  cited: Cited,
): Promise<Cited> {
  if (!cited.evidence) return cited;
  const [evidence] = await checkedEvidence(turn, [cited.evidence]);
  return { ...cited, evidence };
}
