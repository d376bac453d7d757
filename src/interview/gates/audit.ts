import { likeness, topicWords } from '../../language/words';
import { Problem } from '../../text/problem';
import { AuditLane, type Finding, type LaneReport } from '../ledger/question';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import type { Decision } from './gate';
import { plainQuestion } from './text';

/** Stands in when the closer withholds its yes and names no reason. */
const UNEXPLAINED: Finding = {
  severity: 'high',
  text: 'The audit suspects an open decision that would change the implementation, but did not name it.',
  question: plainQuestion({
    concern: 'audit.closer',
    topic: 'Still to decide',
    records: 'decision',
    text: 'What would someone who builds this still have to ask you?',
    why: 'Whatever they cannot ask, they will guess.',
    options: [
      { label: 'Nothing: details that the seed leaves open are up to the builder' },
      { label: 'Where the seed is silent, the builder must ask before deciding' },
    ],
  }),
};

function isDismissed({ acceptedRisks }: Interview, { question, text }: Finding): boolean {
  return acceptedRisks.some(
    (risk) =>
      risk.question.concern === question.concern || likeness(topicWords(risk.text), topicWords(text)) >= 0.8,
  );
}

/** Any high-severity finding blocks, and so does a closer that is not ready. */
export function blockingFindings(state: Interview, lane: AuditLane): Finding[] {
  const report = state.audit[lane];
  if (!report) return [];
  const high = report.findings.filter(({ severity }) => severity === 'high');
  const withheld = lane === 'closer' && !report.ready && high.length === 0;
  return (withheld ? [report.findings[0] ?? UNEXPLAINED] : high).filter(
    (finding) => !isDismissed(state, finding),
  );
}

export function missingLanes(state: Interview): AuditLane[] {
  return AuditLane.options.filter((lane) => !state.audit[lane]);
}

export function allBlockingFindings(state: Interview): Finding[] {
  return AuditLane.options.flatMap((lane) => blockingFindings(state, lane));
}

/** Once every lane has reported: on to Restate, or the one question that matters most. */
export function afterAudit(state: Interview): InterviewEvent[] {
  if (missingLanes(state).length > 0) return [];
  const blocking = allBlockingFindings(state);
  const isNew = ({ question }: Finding) => state.rounds.every(({ concern }) => concern !== question.concern);
  const finding = blocking.find(isNew) ?? blocking[0];
  if (!finding) return [{ type: 'auditPassed' }];
  const notice = `The score passes, but the audit ${isNew(finding) ? '' : 'still '}blocks the seed. ${finding.text}`;
  return [{ type: 'questionAsked', question: finding.question, notice, finding }];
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
      {
        type: 'laneReported',
        lane,
        report: { ready: ours.ready && theirs.ready, findings: [...ours.findings, ...fresh] },
      },
    ];
  });
  const after = applyAll(state, events);
  const newlyBlocked = allBlockingFindings(state).length === 0 && allBlockingFindings(after).length > 0;
  return newlyBlocked ? [...events, ...afterAudit(after)] : events;
}
