import type { Gate } from './gate';

const MODEL_CHOICES = [
  { id: 'change-model', label: 'Change model' },
  { id: 'built-in', label: 'Continue with the built-in interviewer' },
];

export const failedGate: Gate<'failed'> = {
  prompt: ({ message, model }) => ({
    kind: 'failure',
    text: message,
    why: 'Everything that you have said is saved.',
    choices: [{ id: 'retry', label: 'Retry' }, ...(model === undefined ? [] : MODEL_CHOICES)],
    acceptsText: false,
  }),

  decide: ({ model }, _state, { choice }) =>
    choice?.id === 'built-in' && model !== undefined
      ? [{ type: 'modelDeclined', model }, { type: 'wentBack' }]
      : [{ type: 'wentBack' }],
};
