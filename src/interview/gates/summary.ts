import type { GateOf } from './gate';

export const summarisingGate: GateOf<'summarising'> = ({ summary }) => ({
  prompt: {
    kind: 'summary',
    text: 'Your idea is too long for this model. May it work from this summary?',
    why: 'The original stays in the interview and in the seed. To change the summary, write your own.',
    proposal: summary,
    evidence: [],
    choices: [{ id: 'accept', label: 'Use this summary' }],
    acceptsText: true,
  },

  decide({ choice, text }) {
    const approved = choice ? [summary, text] : [text];
    return [{ type: 'summaryAccepted', summary: approved.filter(Boolean).join('\n') }, { type: 'wentBack' }];
  },
});
