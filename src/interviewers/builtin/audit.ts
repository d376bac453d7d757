import type { AuditLane, AuditFinding, LaneReport } from '../../interview/ledger/question';
import { checklistFor } from './checklist/checklistFor';
import type { Planned } from './checklist/ChecklistItem';
import { vagueWordQuestions } from './checklist/followUps';
import type { Situation } from './Situation';

/** What the user left open this often goes into the seed as an open question. */
const MOST_TIMES_ASKED = 2;

/** Only what can be checked exactly. A lane that would have to judge the answers needs a model. */
const LANES: Record<AuditLane, (situation: Situation) => AuditFinding[]> = {
  closer: (situation) =>
    unsettled(checklistFor(situation), situation)
      .filter(({ essential, question }) => essential && situation.timesLeftOpen(question.concern) > 0)
      .map(({ question }) => ({
        severity:
          situation.size === 'small' || situation.timesLeftOpen(question.concern) >= MOST_TIMES_ASKED
            ? 'medium'
            : 'high',
        text: `${question.topic}: this is only assumed or put off, and it would change the implementation.`,
        question,
      })),
  contrarian: (situation) =>
    unsettled(vagueWordQuestions(situation), situation).map(({ question, title }) => ({
      severity: situation.timesLeftOpen(question.concern) > 0 ? 'medium' : 'high',
      text: `Nothing says ${title}, so it cannot be checked.`,
      question,
    })),
  'gap-hunter': (situation) =>
    unsettled(checklistFor(situation), situation)
      .filter(({ essential, question }) => !essential && situation.timesLeftOpen(question.concern) > 0)
      .map(({ question, title }) => ({ severity: 'low', text: `Left open: ${title}.`, question })),
};

export function audit(situation: Situation, lane: AuditLane): LaneReport {
  const findings = LANES[lane](situation);
  return { ready: findings.every(({ severity }) => severity !== 'high'), findings };
}

function unsettled(questions: Planned[], { state, isAnswered }: Situation): Planned[] {
  const dismissed = state.acceptedRisks.map(({ question }) => question.concern);
  return questions.filter(
    ({ question: { concern } }) => !isAnswered(concern) && !dismissed.includes(concern),
  );
}
