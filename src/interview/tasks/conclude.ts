import type { Dimension } from '../../ambiguity/policy';
import type { Plan } from '../../interviewers/port';
import { afterAudit } from '../gates/audit';
import { targetedQuestionAfter } from '../gates/review';
import { plainQuestion } from '../gates/text';
import { findConflict, isOpenConflict } from '../ledger/conflicts';
import type { Claim, Question } from '../ledger/question';
import { dueClaim, isNewClaim, mustAskUser } from '../ledger/routes';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import { agentLeads, type Interview } from '../log/state';
import { gateBlockers, hasStalled, type Opinion, rescore, scoreEvents } from '../scoring/scoring';
import { weakDimensions, whatIsMissing } from '../scoring/whatIsMissing';

export type Proposal = Plan & Opinion;

const GAPS: Record<Dimension, Pick<Question, 'records' | 'text'>> = {
  goal: { records: 'decision', text: 'What should happen that does not happen today?' },
  constraint: { records: 'constraint', text: 'What must stay as it is, or stay within a limit?' },
  success: {
    records: 'criterion',
    text: 'Give one real example: what does someone do, and what must be true afterwards?',
  },
  context: { records: 'fact', text: 'Where in the code does this change belong?' },
};

/** For when the gate is shut and the interviewer has nothing left to ask. */
export function gapQuestion(dimension: Dimension): Question {
  const why = 'The seed cannot be written without this. To stop here, Finish saves a draft.';
  return plainQuestion({
    concern: `gap.${dimension}`,
    topic: '',
    why,
    needsStatement: true,
    ...GAPS[dimension],
  });
}

/** A plain contradiction needs no interviewer, and comes before anything else. */
export function raisePlainConflict(state: Interview): InterviewEvent[] | undefined {
  const conflict = findConflict(state);
  return conflict && [...rescore(state), { type: 'conflictRaised', conflict }];
}

function takeIn(state: Interview, proposal: Proposal): InterviewEvent[] {
  // The checklist plans at once, so it needs no queue, and the log need not hold its questions.
  const decisions = proposal.decisions.map((decision) =>
    proposal.estimate ? { ...decision, question: undefined } : decision,
  );
  return [...scoreEvents(state, proposal), { type: 'agendaSet', decisions, size: proposal.size }];
}

/** Scores the ledger, and decides what comes next. */
export function concludeTurn(before: Interview, proposal: Proposal): InterviewEvent[] {
  const planned = takeIn(before, proposal);
  return [...planned, ...nextAfterScore(applyAll(before, planned), proposal)];
}

/** Takes in a plan that was refreshed behind a prompt. The prompt stays, unless the last answer has settled it. */
export function concludeRefresh(before: Interview, proposal: Proposal): InterviewEvent[] {
  const { phase } = before;
  const isSettled =
    phase.name === 'asking' &&
    before.agenda.some(({ id }) => id === phase.question.concern) &&
    proposal.decisions.every(({ id }) => id !== phase.question.concern);
  if (!isSettled && !openConflictIn(before, proposal)) return takeIn(before, proposal);
  const notice = isSettled ? 'Your last answer settled the question that was here.' : undefined;
  return concludeTurn(before, { ...proposal, notice: proposal.notice || notice });
}

const openConflictIn = (state: Interview, { conflicts }: Proposal) =>
  conflicts?.find((conflict) => isOpenConflict(state, conflict));

function nextAfterScore(state: Interview, proposal: Proposal): InterviewEvent[] {
  const conflict = openConflictIn(state, proposal);
  if (conflict) return [{ type: 'conflictRaised', conflict }];

  const askable = proposal.decisions.filter(({ question }) => question);
  const wanted =
    targetedQuestionAfter(state) ?? askable.find(({ id }) => id === state.wantedDecision)?.question;
  if (wanted) return [{ type: 'questionAsked', question: wanted }];

  const claim = dueClaim(state) ?? checkedClaim(state, proposal.claim);
  if (claim) return [{ type: 'claimRaised', claim }];

  const blockers = gateBlockers(state);
  // An agent says when it has finished asking, by sending its specification.
  if (blockers.length === 0 && agentLeads(state) && !state.agent?.spec && !state.spec)
    return [{ type: 'agentAwaited' }];
  if (blockers.length === 0 && state.survey)
    return putOffQuestion(state) ?? [{ type: 'auditOpened' }, ...afterAudit(state)];

  const next = (askable.find(({ weighty }) => weighty) ?? askable[0])?.question;
  const stall =
    hasStalled(state) &&
    ['The score has not improved in four rounds', ...whatIsMissing(state)].join('. ') + '.';
  const notice = [proposal.notice, stall].filter(Boolean).join(' ');
  const ask = (question: Question): InterviewEvent[] => [
    { type: 'questionAsked', question, ...(notice !== '' && { notice }) },
  ];
  if (next) return ask(next);
  if (agentLeads(state)) return [{ type: 'agentAwaited' }];
  const gap = gapQuestion(weakDimensions(state)[0]?.name ?? 'goal');
  // Someone who has waived even that is shown what is missing, and can save a draft.
  const wasWaived = state.rounds.some(({ concern, waived }) => concern === gap.concern && waived);
  return putOffQuestion(state) ?? [...ask(gap), ...(wasWaived ? [{ type: 'finishRequested' } as const] : [])];
}

/** A question that the user put off comes back once. If they put it off again, the seed lists it as open. */
function putOffQuestion({ putOff, broughtBack, ledger }: Interview): InterviewEvent[] | undefined {
  const question = putOff.find(
    ({ concern }) =>
      !broughtBack.includes(concern) &&
      ledger.some((entry) => entry.kind === 'open-question' && entry.concern === concern),
  );
  const notice =
    'You put this off earlier. Decide it now, or put it off again and the seed lists it as open.';
  return (
    question && [
      { type: 'questionBroughtBack', concern: question.concern },
      { type: 'questionAsked', question, notice },
    ]
  );
}

function checkedClaim(state: Interview, claim: Claim | undefined): Claim | undefined {
  if (!claim || mustAskUser(state)) return undefined;
  const isCited = claim.source === 'code' ? claim.evidence !== undefined : Boolean(claim.links?.length);
  return isCited && isNewClaim(state, claim) ? claim : undefined;
}
