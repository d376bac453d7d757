import type { Surface } from '../../session/reply';
import { homeOf } from '../ledger/entry';
import type { Question } from '../ledger/question';
import type { InterviewEvent, Purpose } from '../log/events';
import { BACK, type GateOf } from './gate';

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
  // The topic may be put before a short answer. A text that was edited from an entry has it already.
  const topic = text.toLowerCase().startsWith(purpose.question.topic.toLowerCase())
    ? ''
    : purpose.question.topic;
  const question = { ...purpose.question, topic };
  return [{ type: 'answered', answer: { ...purpose, question, text, picked: [], surface, refine: true } }];
}

export const collectingGate: GateOf<'collecting'> = ({ purpose, prefill }) => {
  const { dimension, text, why, evidence } = purpose.question;
  return {
    prompt: {
      kind: 'text',
      dimension,
      text,
      why,
      evidence,
      choices: [BACK],
      acceptsText: true,
      ...(prefill !== '' && { prefill }),
    },
    decide: (input) =>
      input.choice ? [{ type: 'wentBack' }] : askForText(purpose, '', input.text, input.surface),
  };
};
