import { findConflict } from '../ledger/conflicts';
import { dueClaim } from '../ledger/routes';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import { rescore } from '../scoring/scoring';

/**
 * After a pick, shows the next queued question at once. The plan is refreshed behind it.
 * A typed answer may settle anything, so it waits for a new plan instead.
 */
export function withQueuedQuestion(before: Interview, events: InterviewEvent[]): InterviewEvent[] {
  const state = applyAll(before, events);
  const question = state.agenda.find(({ weighty }) => weighty)?.question;
  if (!question || findConflict(state)) return events;
  const claim = dueClaim(state);
  return [
    ...events,
    ...rescore(state),
    claim ? { type: 'claimRaised', claim } : { type: 'questionAsked', question },
  ];
}
