import { afterAudit } from '../gates/audit';
import { targetedQuestionAfter } from '../gates/restate';
import { findConflict, isOpenConflict } from '../ledger/conflicts';
import type { Claim, Conflict, Question } from '../ledger/question';
import { dueClaim, mustAskUser, pendingClaim } from '../ledger/routes';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import { gateBlockers, hasStalled, type Opinion, rescore, scoreEvents } from '../scoring/scoring';

interface Proposal extends Opinion {
  question: Question;
  conflicts?: Conflict[] | undefined;
  claim?: Claim | undefined;
  notice?: string | undefined;
}

/** A plain contradiction needs no interviewer, and comes before anything else. */
export function raisePlainConflict(state: Interview): InterviewEvent[] | undefined {
  const conflict = findConflict(state);
  return conflict && [...rescore(state), { type: 'conflictRaised', conflict }];
}

/** Scores the ledger, and decides what comes next. The interviewer's question is only the last resort. */
export function concludeTurn(before: Interview, proposal: Proposal): InterviewEvent[] {
  const scored = scoreEvents(before, proposal);
  return [...scored, ...nextAfterScore(applyAll(before, scored), proposal)];
}

function nextAfterScore(state: Interview, proposal: Proposal): InterviewEvent[] {
  const conflict = proposal.conflicts?.find((candidate) => isOpenConflict(state, candidate));
  if (conflict) return [{ type: 'conflictRaised', conflict }];

  const targeted = targetedQuestionAfter(state);
  if (targeted) return [{ type: 'questionAsked', question: targeted }];

  const blockers = gateBlockers(state);
  if (blockers.length === 0 && state.survey) {
    const claim = pendingClaim(state, true);
    if (!claim) return [{ type: 'auditOpened' }, ...afterAudit(state)];
    if (!mustAskUser(state)) return [{ type: 'claimRaised', claim }];
  }

  const claim = dueClaim(state) ?? freshClaim(state, proposal.claim);
  if (claim) return [{ type: 'claimRaised', claim }];

  const stall =
    hasStalled(state) && `The score has not improved in four rounds. In the way: ${blockers.join('; ')}.`;
  const notice = [proposal.notice, stall].filter(Boolean).join(' ');
  return [{ type: 'questionAsked', question: proposal.question, ...(notice !== '' && { notice }) }];
}

function freshClaim(state: Interview, claim: Claim | undefined): Claim | undefined {
  if (!claim || mustAskUser(state)) return undefined;
  const cited = claim.source === 'code' ? claim.evidence !== undefined : Boolean(claim.links?.length);
  const known =
    state.rounds.some(({ concern }) => concern === claim.concern) ||
    state.ledger.some(({ text }) => text === claim.text);
  return cited && !known ? claim : undefined;
}
