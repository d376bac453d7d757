import type { Turn } from '../../interviewers/port';
import type { LookedUp } from '../../workspace/lookUp';
import type { Workspace } from '../../workspace/port';
import type { ReportedFinding } from '../ledger/codeFinding';
import { findingsLearnt } from '../ledger/learn';
import type { InterviewEvent, LoggedLookUp } from '../log/events';
import type { Interview } from '../log/state';
import { checkedEvidence } from './task';

const MOST_SEARCH_LINES = 30;
const MOST_READ_LINES = 400;

const SPENT: LookedUp = { text: '', lines: 0, files: [], refused: 'No lines are left to read.' };

/** Appends to the interview's log at once, and tells the surfaces. */
export type Note = (decide: (state: Interview) => InterviewEvent[]) => Promise<void>;

/** How a task reads code and keeps what it learns. Both are logged as they happen, so a retry or a resume does not read again. */
export function codeAccess(
  workspace: Workspace,
  note: Note,
  signal?: AbortSignal,
): Pick<Turn, 'lookUp' | 'learn'> {
  return {
    async lookUp(requests, maxLines) {
      const results: LookedUp[] = [];
      const lookUps: LoggedLookUp[] = [];
      let left = maxLines;
      for (const [index, request] of requests.entries()) {
        // No look-up may starve those after it.
        const share = Math.ceil(Math.min(left, (2 * left) / (requests.length - index)));
        const allowed = Math.max(
          1,
          Math.min(share, request.action === 'read' ? MOST_READ_LINES : MOST_SEARCH_LINES),
        );
        const found =
          left > 0
            ? await workspace.lookUp(request, { maxLines: allowed, ...(signal && { signal }) })
            : SPENT;
        const { lines, files, refused } = found;
        left -= lines;
        results.push(found);
        lookUps.push({ request, maxLines: allowed, lines, files, refused });
      }
      signal?.throwIfAborted();
      await note(() => [{ type: 'codeRead', lookUps }]);
      return results;
    },

    async learn(reported) {
      const { holding, unfounded } = await checkedFindings(workspace, reported);
      signal?.throwIfAborted();
      if (holding.length > 0) await note((state) => findingsLearnt(state, holding));
      return unfounded;
    },
  };
}

/** Parts the findings whose citations hold, each at its true line, from the rest. */
export async function checkedFindings(workspace: Workspace, reported: ReportedFinding[]) {
  const located = await Promise.all(
    reported.map(({ evidence }) => checkedEvidence({ workspace }, [evidence])),
  );
  return {
    holding: reported.flatMap((finding, at) =>
      (located[at] ?? []).map((evidence) => ({ ...finding, evidence })),
    ),
    unfounded: reported.filter((_, at) => located[at]?.length === 0),
  };
}
