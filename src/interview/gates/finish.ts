import type { Interview } from '../log/state';
import { underlyingPhase } from '../scoring/scoring';
import { FINISH, type Gate } from './gate';
import { closingBlockers } from './restate';

/** Why what would be written now is only a draft. */
export function draftBlockers(state: Interview): string[] {
  const blockers = closingBlockers(state);
  if ('answer' in underlyingPhase(state.phase))
    blockers.push('Your last answer has not been accepted, so it is left out');
  return blockers.length > 0 ? blockers : ['You have not approved the restated goal'];
}

export const finishingGate: Gate<'finishing'> = {
  prompt: (_phase, state) => ({
    kind: 'finish',
    text: 'The seed is not ready yet. Keep going, or save a draft?',
    why: 'A draft carries its true score and what is still open. It quotes your answers. You can go on afterwards.',
    sections: [{ title: 'In the way', items: draftBlockers(state) }],
    choices: [
      { id: 'continue', label: 'Keep going' },
      { id: FINISH.id, label: 'Save a draft' },
    ],
    acceptsText: false,
  }),

  decide: (_phase, _state, { choice, surface }) =>
    choice?.id === FINISH.id ? [{ type: 'draftRequested', surface }] : [{ type: 'wentBack' }],
};
