import type { Gate } from './gate';

export const summarisingGate: Gate<'summarising'> = {
  prompt: ({ summary }) => ({
    kind: 'summary',
    text: 'Your idea is too long for this model. May it work from this summary?',
    why: 'The original stays in the interview and in the seed. To change the summary, write your own.',
    proposal: summary,
    choices: [{ id: 'accept', label: 'Use this summary' }],
    acceptsText: true,
  }),

  decide({ summary }, _state, { choice, text }) {
    const approved = choice ? [summary, text] : [text];
    return [{ type: 'summaryAccepted', summary: approved.filter(Boolean).join('\n') }, { type: 'wentBack' }];
  },
};
