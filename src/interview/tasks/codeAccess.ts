import type { Turn } from '../../interviewers/port';
import { oneLine, shorten } from '../../text/phrases';
import type { LookedUp } from '../../workspace/lookUp';
import type { Workspace } from '../../workspace/port';
import type { ReportedFinding } from '../ledger/codeFinding';
import type { InterviewEvent, LoggedLookUp } from '../log/events';
import type { Interview } from '../log/state';
import { checkedEvidence } from './task';

const MOST_SEARCH_LINES = 30;
const MOST_READ_LINES = 400;
const MOST_FINDINGS = 40;
const LONGEST_FINDING = 500;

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
      const located = await Promise.all(
        reported.map(({ evidence }) => checkedEvidence({ workspace }, [evidence])),
      );
      const holding = reported.flatMap((finding, at) => {
        const evidence = located[at]?.[0];
        return evidence ? { ...finding, text: shorten(finding.text, LONGEST_FINDING), evidence } : [];
      });
      signal?.throwIfAborted();
      if (holding.length > 0) await note((state) => findingsLearnt(state, holding));
      return reported.filter((_, at) => located[at]?.length === 0);
    },
  };
}

function findingsLearnt({ findings: known }: Interview, reported: ReportedFinding[]): InterviewEvent[] {
  const texts = new Set(known.map(({ text }) => text));
  const findings = reported
    .filter(({ text }) => oneLine(text) !== '' && !texts.has(text) && texts.add(text))
    .slice(0, Math.max(0, MOST_FINDINGS - known.length))
    .map((finding, index) => ({ ...finding, id: `K${known.length + index + 1}` }));
  return findings.length > 0 ? [{ type: 'findingsLearnt', findings }] : [];
}
