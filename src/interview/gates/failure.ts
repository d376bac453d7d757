import type { Purpose } from '../log/events';
import type { Interview, Phase } from '../log/state';
import type { GateOf } from './gate';
import { purposeOfRevising } from './ledgerEdits';

const MODEL_CHOICES = [
  { id: 'change-model', label: 'Change model' },
  { id: 'built-in', label: 'Continue with the built-in interviewer' },
];

/** The user's latest text. A model may have refused it, so it is shown and can be reworded. */
function latestText(state: Interview, interrupted: Phase): { purpose: Purpose; prefill: string } | undefined {
  if (interrupted.name === 'reading') {
    const { question, replaces, text } = interrupted.answer;
    return { purpose: { question, replaces }, prefill: text };
  }
  const typed = state.ledger.findLast(
    ({ source, picked, inherited }) => source === 'user' && !picked && !inherited,
  );
  const round = state.rounds[typed?.round ?? -1];
  return round && { purpose: purposeOfRevising(state, round), prefill: round.answer };
}

export const failedGate: GateOf<'failed'> = ({ message, model, back }, state) => {
  const latest = model === undefined ? undefined : latestText(state, back);
  return {
    prompt: {
      kind: 'failure',
      text: message,
      why: 'Everything that you have said is saved.',
      ...(latest && { sections: [{ title: 'What you last wrote', items: [latest.prefill] }] }),
      evidence: [],
      choices: [
        { id: 'retry', label: 'Retry' },
        ...(model === undefined ? [] : MODEL_CHOICES),
        ...(latest ? [{ id: 'reword', label: 'Reword it', aside: true } as const] : []),
      ],
      acceptsText: false,
    },

    decide({ choice }) {
      if (choice?.id === 'reword' && latest) return [{ type: 'textRequested', ...latest }];
      const declined = choice?.id === 'built-in' && model !== undefined;
      return [...(declined ? [{ type: 'modelDeclined', model } as const] : []), { type: 'wentBack' }];
    },
  };
};
