import { likeness, topicWords } from '../../language/words';
import { Problem } from '../../text/problem';
import { AuditLane, type AuditFinding, type LaneReport } from '../ledger/question';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import { gateBlockers } from '../scoring/scoring';
import type { Decision } from './gate';
import { plainQuestion } from './text';

/** Stands in when the closer withholds its yes and names no reason. */
const UNEXPLAINED: AuditFinding = {
  severity: 'high',
  text: 'The audit suspects an open decision that would change the implementation, but did not name it.',
  question: plainQuestion({
    concern: 'audit.closer',
    topic: 'Still to decide',
    records: 'decision',
    text: 'What would someone who builds this still have to ask you?',
    why: 'Whatever they cannot ask, they will guess.',
  }),
};

/** The user accepted it as a risk, or waived its question. A model words the same finding anew each time. */
function wasSettled({ acceptedRisks, rounds }: Interview, { question, text }: AuditFinding): boolean {
  const isAlike = (risk: AuditFinding) => likeness(topicWords(risk.text), topicWords(text)) >= 0.8;
  return (
    acceptedRisks.some((risk) => risk.question.concern === question.concern || isAlike(risk)) ||
    rounds.some(({ concern, waived }) => waived && concern === question.concern)
  );
}

/** A lane's report with its verdict. Any high-severity finding blocks, and so does a closer that is not ready. */
export function laneReported(state: Interview, lane: AuditLane, report: LaneReport): InterviewEvent {
  const high = report.findings.filter(({ severity }) => severity === 'high');
  const withheld = lane === 'closer' && !report.ready && high.length === 0;
  const blocking = withheld ? [report.findings[0] ?? UNEXPLAINED] : high;
  return {
    type: 'laneReported',
    lane,
    report,
    blocking: blocking.filter((finding) => !wasSettled(state, finding)),
  };
}

const isDismissed = ({ acceptedRisks }: Interview, { question }: AuditFinding) =>
  acceptedRisks.some((risk) => risk.question.concern === question.concern);

export function blockingFindings(state: Interview, lane: AuditLane): AuditFinding[] {
  return state.audit[lane]?.blocking.filter((finding) => !isDismissed(state, finding)) ?? [];
}

/** Findings that do not block, and that the user should still see before approving. */
export function auditNotes(state: Interview): string[] {
  const findings = AuditLane.options.flatMap((lane) => state.audit[lane]?.findings ?? []);
  const medium = findings.filter((finding) => finding.severity === 'medium' && !isDismissed(state, finding));
  return [...new Set(medium.map(({ text }) => text))];
}

export function missingLanes(state: Interview): AuditLane[] {
  return AuditLane.options.filter((lane) => !state.audit[lane]);
}

export function allBlockingFindings(state: Interview): AuditFinding[] {
  return AuditLane.options.flatMap((lane) => blockingFindings(state, lane));
}

/** Once every lane has reported: on to Restate, or the one question that matters most. */
export function afterAudit(state: Interview): InterviewEvent[] {
  if (missingLanes(state).length > 0) return [];
  const blocking = allBlockingFindings(state);
  const isNew = ({ question }: AuditFinding) =>
    state.rounds.every(({ concern }) => concern !== question.concern);
  const finding = blocking.find(isNew) ?? blocking[0];
  if (!finding) return [{ type: 'auditPassed' }];
  const notice = `The score passes, but the audit ${isNew(finding) ? '' : 'still '}blocks the seed. ${finding.text}`;
  // The others are asked before the next audit, which might not find them again.
  const found = new Map(
    [finding, ...blocking].map(({ question, text }) => [
      question.concern,
      { id: question.concern, title: question.topic, weighty: true, note: text, question },
    ]),
  );
  const decisions = [...found.values(), ...state.agenda.filter(({ id }) => !found.has(id))];
  return [
    { type: 'agendaSet', decisions },
    { type: 'questionAsked', question: finding.question, notice, finding },
  ];
}

/** A caller's findings join those of our own lanes, so they can close the way but never open it. */
export function addFindings(state: Interview, reports: Partial<Record<AuditLane, LaneReport>>): Decision {
  if (missingLanes(state).length > 0 || state.phase.name === 'done') {
    return new Problem('stale-prompt', 'The interview has moved on since that audit. Wait for the next one.');
  }
  const events = AuditLane.options.flatMap((lane): InterviewEvent[] => {
    const [ours, theirs] = [state.audit[lane], reports[lane]];
    if (!ours || !theirs) return [];
    const fresh = theirs.findings.filter(({ text }) => ours.findings.every((known) => known.text !== text));
    return [
      laneReported(state, lane, {
        ready: ours.ready && theirs.ready,
        findings: [...ours.findings, ...fresh],
      }),
    ];
  });
  const after = applyAll(state, events);
  const newlyBlocked = allBlockingFindings(state).length === 0 && allBlockingFindings(after).length > 0;
  return newlyBlocked ? [...events, ...afterAudit(after)] : events;
}

/** Everything between an interview and its seed, apart from the user's yes. */
export function closingBlockers(state: Interview): string[] {
  const gate = gateBlockers(state);
  const findings = allBlockingFindings(state).map(({ text }) => `The audit found: ${text}`);
  const unaudited = gate.length === 0 && missingLanes(state).length > 0;
  return [...gate, ...findings, ...(unaudited ? ['The audit has not passed yet'] : [])];
}
