import { builtInInterviewer } from '../../interviewers/builtin/builtInInterviewer';
import type { Interviewer, Turn } from '../../interviewers/port';
import { restsOn } from '../../language/grounding';
import { oneLine } from '../../text/phrases';
import { afterAudit } from '../gates/audit';
import type { AuditLane } from '../ledger/question';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import { checkedEvidence, type Conclusion } from './task';

export async function audit(turn: Turn, interviewer: Interviewer, lane: AuditLane): Promise<Conclusion> {
  const report = await interviewer.audit(turn, lane);
  const findings = await Promise.all(
    report.findings.map(async ({ question, ...finding }) => ({
      ...finding,
      question: { ...question, evidence: await checkedEvidence(turn, question.evidence) },
    })),
  );
  const reported: InterviewEvent[] = [
    { type: 'laneReported', lane, report: { ready: report.ready, findings } },
  ];
  return (state) => [...reported, ...afterAudit(applyAll(state, reported))];
}

/** A sentence needs more words of its own than a statement does, and the user approves it in any case. */
const LEAST_SHARE_OF_GOAL = 0.5;

export async function restate(turn: Turn, interviewer: Interviewer): Promise<Conclusion> {
  const { header, ledger } = turn.state;
  const goal = oneLine(await interviewer.restate(turn));
  const said = [header.idea, header.parent?.goal, ...ledger.map(({ text }) => text)].join('\n');
  if (interviewer === builtInInterviewer || restsOn(goal, said, LEAST_SHARE_OF_GOAL))
    return () => [{ type: 'restated', goal }];
  const notice = `The sentence by ${interviewer.name} did not rest on what you said, so this one is made of your own words.`;
  const own = oneLine(await builtInInterviewer.restate(turn));
  return () => [{ type: 'restated', goal: own, notice }];
}
