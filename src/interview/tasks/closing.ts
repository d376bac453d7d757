import type { Interviewer, Turn } from '../../interviewers/port';
import { counted } from '../../text/phrases';
import { afterAudit, laneReported } from '../gates/audit';
import { isRequirement } from '../ledger/entry';
import type { AuditLane } from '../ledger/question';
import { applyAll } from '../log/apply';
import { AGENT, type Interview } from '../log/state';
import { isDecidedBehaviour } from '../scoring/isCheckable';
import { checkDraft } from '../spec/checkDraft';
import { commissionFor } from '../spec/commission';
import { plainSpec } from '../spec/plainSpec';
import type { Spec } from '../spec/spec';
import { gapQuestion } from './conclude';
import { withNamedFiles } from './namedFiles';
import { placeFiles } from './placeFiles';
import { checkedEvidence, type Conclusion } from './task';
import { diffFromParent } from './write';

export async function audit(turn: Turn, interviewer: Interviewer, lane: AuditLane): Promise<Conclusion> {
  const report = await interviewer.audit(turn, lane);
  const findings = await Promise.all(
    report.findings.map(async ({ question, ...finding }) => ({
      ...finding,
      question: { ...question, evidence: await checkedEvidence(turn, question.evidence) },
    })),
  );
  return (state) => {
    const reported = [laneReported(state, lane, { ready: report.ready, findings })];
    return [...reported, ...afterAudit(applyAll(state, reported))];
  };
}

/** Writes the specification for the review. After a correction, only what that touched is written again. */
export async function compose(turn: Turn, interviewer: Interviewer): Promise<Conclusion> {
  const { spec: drafted, notice } = await specBy(turn, interviewer);
  const written = withCriteria(turn.state, drafted);
  if (written.lines.every(({ section }) => section !== 'criterion')) {
    const notice = 'The specification has no criterion by which to check the work.';
    return () => [{ type: 'questionAsked', question: gapQuestion('success'), notice }];
  }
  const spec = await withNamedFiles(turn, written);
  const diff = diffFromParent(turn.state, spec);
  return () => [
    { type: 'specWritten', spec: { ...spec, diff } },
    { type: 'restated', goal: spec.goal, notice },
  ];
}

async function specBy(turn: Turn, interviewer: Interviewer): Promise<{ spec: Spec; notice?: string }> {
  const { state } = turn;
  const { name } = interviewer;
  const commission = commissionFor(state);
  if (!interviewer.write || !(commission.needsGoal || commission.toWrite.some(isRequirement)))
    return { spec: plainSpec(state) };
  const draft = await interviewer.write(turn, commission);
  if (!draft)
    return {
      spec: plainSpec(state),
      notice: `${name} wrote no usable specification, so this one is made of your own sentences.`,
    };
  const { spec, faults } = checkDraft(state, commission, draft, await placeFiles(turn, draft));
  // An agent can send its specification again, so it is told what was wrong.
  const details = name === AGENT ? ` ${faults.slice(0, 8).join('; ')}.` : '';
  const notice = `${counted(faults.length, 'line')} by ${name === AGENT ? 'the ' : ''}${name} did not match what you said. What was unfounded is left out, and a decision with no line stands in your own words.${details}`;
  return { spec, ...(faults.length > 0 && { notice }) };
}

/** The score counted decided behaviours as criteria. Where none was written from them, they stand as criteria themselves. */
function withCriteria(state: Interview, spec: Spec): Spec {
  if (state.spec || spec.lines.some(({ section }) => section === 'criterion')) return spec;
  const behaviours = new Set(state.ledger.filter(isDecidedBehaviour).map(({ id }) => id));
  return {
    ...spec,
    lines: spec.lines.map((line) =>
      line.section === 'requirement' && behaviours.has(line.id) ? { ...line, section: 'criterion' } : line,
    ),
  };
}
