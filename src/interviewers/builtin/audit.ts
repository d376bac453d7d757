import type { AuditLane, Finding, LaneReport, Question } from '../../interview/ledger/question';
import type { Interview } from '../../interview/log/state';
import { shorten } from '../../text/phrases';
import { agendaOf, type Item } from './agenda';
import type { Slot } from './catalogue/concern';
import { FAILURE_WORDS } from './catalogue/general/criteria';
import { actions } from './catalogue/sets/actions';
import { hasFields, isChecked } from './coverage';
import { openVagueness, vagueQuestion } from './questions/vagueQuestions';
import { isCorrection, type Situation, situationOf, textOf } from './situation';

interface Gap {
  text: string;
  question: Question;
  /** Blocks however long the interview has been. */
  firm?: boolean;
}

/** Past this many answers, a gap is still reported but no longer blocks. */
const PATIENCE = { idea: 15, brief: 3, revision: 4 };
const MOST_FINDINGS = 5;

const LANES: Record<AuditLane, (situation: Situation) => Gap[]> = {
  closer: (situation) => [...noCheck(situation), ...noFields(situation), ...essentials(situation, false)],
  contrarian: (situation) => [...vagueness(situation), ...essentials(situation, true)],
  'gap-hunter': (situation) => [...noFailure(situation), ...noNonGoal(situation)],
};

export function audit(state: Interview, lane: AuditLane): LaneReport {
  const situation = situationOf(state);
  const { answered, leftOpen, questions, mode } = situation;
  const dismissed = state.acceptedRisks.map(({ question }) => question.concern);
  const isPatient = questions.filter(({ outcome }) => outcome === 'answered').length < PATIENCE[mode];
  const findings = LANES[lane](situation)
    .filter(({ question: { concern } }) => !answered.has(concern) && !dismissed.includes(concern))
    .map(({ text, question, firm }): Finding => {
      // What was put off twice goes into the seed as an open question.
      const blocks = (firm === true || isPatient) && (leftOpen.get(question.concern) ?? 0) < 2;
      return { severity: blocks ? 'high' : 'medium', text, question };
    })
    .sort((a, b) => Number(b.severity === 'high') - Number(a.severity === 'high'))
    .slice(0, MOST_FINDINGS);
  return { ready: findings.every(({ severity }) => severity !== 'high'), findings };
}

function firstOf(slot: Slot, situation: Situation): Item | undefined {
  return agendaOf(situation).find((item) => item.slot === slot);
}

/** The slot's question; in other words, once, if its answer was about something else. */
function gapIn(slot: Slot, situation: Situation, text: string, again?: string): Gap[] {
  const question = firstOf(slot, situation)?.question;
  if (!question) return [];
  if (!again || !situation.answered.has(question.concern)) return [{ text, question }];
  return [{ text, question: { ...question, concern: `${question.concern}.again`, text: again } }];
}

function noCheck(situation: Situation): Gap[] {
  if (isChecked(situation)) return [];
  const again =
    'Which command or person will check the criteria? Name one, such as your test command, or pick one.';
  return gapIn('check', situation, 'Nothing says how the criteria will be checked.', again);
}

function noFields(situation: Situation): Gap[] {
  const { lead } = situation.sets;
  const addsNoThing = situation.mode === 'revision' && (lead?.kind !== 'feature' || lead === actions);
  if (addsNoThing || hasFields(situation)) return [];
  const again = firstOf('data', situation)?.question.evidence.length
    ? 'Then which of the fields that exist does the work read or change? Name them, or pick a list.'
    : 'Name at least three pieces of data that this works with, separated by commas, or pick the closest list.';
  return gapIn(
    'data',
    situation,
    'The data has fewer than three named fields, so its shape would be guessed.',
    again,
  );
}

function noFailure(situation: Situation): Gap[] {
  if (
    situation.mode === 'revision' ||
    FAILURE_WORDS.test(textOf(situation.settled.filter(({ dimension }) => dimension !== 'goal')))
  )
    return [];
  return gapIn('failure', situation, 'Nothing says what happens when something goes wrong.');
}

function noNonGoal(situation: Situation): Gap[] {
  if (situation.mode === 'revision' || situation.settled.some(({ kind }) => kind === 'non-goal')) return [];
  return gapIn('non-goals', situation, 'Nothing is ruled out, so the work has no edge.');
}

/** The closer takes those that never came up, and the contrarian those that were put off or assumed. */
function essentials(situation: Situation, wasPutOff: boolean): Gap[] {
  return agendaOf(situation)
    .filter(
      ({ essential, closed, question }) =>
        essential && !closed && situation.leftOpen.has(question.concern) === wasPutOff,
    )
    .map(({ question }) => ({
      text: `${question.topic}: this ${wasPutOff ? 'is only assumed or put off' : 'is not decided'}, and it would change the implementation.`,
      question,
      firm: wasPutOff,
    }));
}

function vagueness(situation: Situation): Gap[] {
  return openVagueness(situation).map((vague) => ({
    text: `"${shorten(vague.entry.text, 120)}" cannot be checked while "${vague.term}" has no measure.`,
    question: vagueQuestion(vague),
    firm: isCorrection(vague.entry),
  }));
}
