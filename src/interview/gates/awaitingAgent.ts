import { capitalise } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { gateBlockers } from '../scoring/scoring';
import { whatIsMissing } from '../scoring/whatIsMissing';
import { afterAudit } from './audit';
import type { GateOf } from './gate';
import { recordFact } from './reportedFact';
import { plainQuestion } from './text';

const REVIEW = { id: 'accept', label: 'Go on to the review' };
const STAND_DOWN = { id: 'continue', label: 'Let Ouroboros ask the questions' };

/** While an agent leads, no stock question is put. It is told what the gate still lacks. */
export const awaitingAgentGate: GateOf<'awaitingAgent'> = (_phase, state) => {
  const isReady = gateBlockers(state).length === 0;
  const left = [
    ...state.agenda.filter(({ weighty }) => weighty).map(({ title }) => capitalise(title)),
    ...whatIsMissing(state),
  ];
  const question = plainQuestion({
    concern: `agent:remark:${state.step}`,
    topic: '',
    records: 'decision',
    text: 'What else should the builder know?',
    why: '',
  });
  return {
    prompt: {
      kind: 'question',
      text: isReady
        ? 'The score passes. The coding agent may ask more, or write the specification.'
        : 'The coding agent asks the next question.',
      sections: left.length > 0 ? [{ title: 'Still needed', items: left }] : [],
      evidence: [],
      choices: isReady ? [REVIEW, { ...STAND_DOWN, aside: true }] : [STAND_DOWN],
      acceptsText: true,
    },

    decide(input) {
      const { choice, text, source, surface } = input;
      if (source !== 'user') return recordFact(question, state, input);
      if (choice && text !== undefined)
        return new Problem('needs-choice', 'Send the text alone, or the choice alone.');
      if (text !== undefined)
        return [
          { type: 'answered', answer: { question, replaces: [], text, picked: [], surface, refine: false } },
        ];
      return choice?.id === REVIEW.id
        ? [{ type: 'auditOpened' }, ...afterAudit(state)]
        : [{ type: 'agentStoodDown' }, { type: 'turnEnded' }];
    },
  };
};
