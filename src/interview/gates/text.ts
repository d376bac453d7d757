import type { Surface } from '../../session/reply';
import { homeOf } from '../ledger/entry';
import type { Question } from '../ledger/question';
import type { InterviewEvent, Purpose } from '../log/events';
import { BACK, type Gate } from './gate';

type Essentials = Pick<Question, 'concern' | 'topic' | 'records' | 'text' | 'why'>;

/** A question that the protocol asks itself. */
export function plainQuestion(parts: Essentials & Partial<Question>): Question {
  return {
    options: [],
    evidence: [],
    ...homeOf(parts.records, { dimension: 'goal', track: 'scope' }),
    ...parts,
  };
}

/** A correction or revision always passes Refine. Nothing is guessed: without a text, one is asked for. */
export function askForText(
  purpose: Purpose,
  prefill: string,
  text: string | undefined,
  surface: Surface,
): InterviewEvent[] {
  if (text === undefined) return [{ type: 'textRequested', purpose, prefill }];
  return [{ type: 'answered', answer: { ...purpose, text, picked: [], surface, refine: true } }];
}

export const collectingGate: Gate<'collecting'> = {
  prompt: ({ purpose: { question }, prefill }) => ({
    kind: 'text',
    dimension: question.dimension,
    text: question.text,
    why: question.why,
    evidence: question.evidence,
    choices: [BACK],
    acceptsText: true,
    ...(prefill !== '' && { prefill }),
  }),

  decide: ({ purpose }, _state, { choice, text, surface }) =>
    choice ? [{ type: 'wentBack' }] : askForText(purpose, '', text, surface),
};
