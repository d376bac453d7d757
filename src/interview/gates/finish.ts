import { capitalise } from '../../text/phrases';
import type { Interview } from '../log/state';
import { underlyingPhase } from '../scoring/scoring';
import { whatIsMissing } from '../scoring/whatIsMissing';
import { allBlockingFindings, closingBlockers } from './audit';
import { FINISH, type GateOf } from './gate';

const UNACCEPTED = 'Your last answer has not been accepted, so it is left out';

const hasPendingAnswer = (state: Interview) => 'answer' in underlyingPhase(state.phase);

/** Why what would be written now is only a draft. */
export function draftBlockers(state: Interview): string[] {
  const blockers = [...closingBlockers(state), ...(hasPendingAnswer(state) ? [UNACCEPTED] : [])];
  return blockers.length > 0 ? blockers : ['You have not approved the specification'];
}

/** The same as `draftBlockers`, in plain words where there are any. */
function whatIsLeft(state: Interview) {
  const decisions = state.agenda.filter(({ weighty }) => weighty).map(({ title }) => capitalise(title));
  const others = [
    ...(decisions.length > 0
      ? []
      : [...whatIsMissing(state), ...allBlockingFindings(state).map(({ text }) => text)]),
    ...(hasPendingAnswer(state) ? [UNACCEPTED] : []),
  ];
  return [
    { title: 'Still to decide', items: decisions },
    { title: 'In the way', items: decisions.length + others.length > 0 ? others : draftBlockers(state) },
  ].filter(({ items }) => items.length > 0);
}

export const finishingGate: GateOf<'finishing'> = ({ back }, state) => {
  const awaitsApproval = back.name === 'approving';
  return {
    prompt: {
      kind: 'finish',
      text: awaitsApproval
        ? 'The specification is ready, and needs only your approval. Go back to it, or save a draft?'
        : 'The seed is not ready yet. Keep going, or save a draft?',
      why: 'A draft carries its true score and what is still open. It quotes your answers. You can go on afterwards.',
      sections: whatIsLeft(state),
      evidence: [],
      choices: [
        { id: 'continue', label: awaitsApproval ? 'Back to the review' : 'Keep going' },
        { id: FINISH.id, label: 'Save a draft' },
      ],
      acceptsText: false,
    },
    decide: ({ choice, surface }) =>
      choice?.id === FINISH.id ? [{ type: 'draftRequested', surface }] : [{ type: 'wentBack' }],
  };
};
