import { LATER } from '../../interview/gates/gate';
import { isShrug } from '../../language/substance';
import { type Answer, FAILURE_RULE, type WonderQuestion } from '../changes/wonder';
import type { EvolutionEvent } from '../log/events';
import { type Draft, exchangesOf, findingsOf } from '../log/state';
import type { Gate } from './gate';

const OPTION_IDS = ['a', 'b', 'c', 'd'];
const OUTPUT_LINES = 8;

export function questionGate(question: WonderQuestion, draft: Draft): Gate {
  const remaining = exchangesOf(draft).slice(draft.answers.length);
  const options = question.options.slice(0, OPTION_IDS.length).map(({ label, recommended }, index) => ({
    id: OPTION_IDS[index] ?? '',
    label,
    ...(recommended && { recommended: true as const }),
  }));
  const answered = (answer: Answer): EvolutionEvent => ({ type: 'answered', answer });
  return {
    prompt: {
      kind: 'question',
      text: question.text,
      why: question.why,
      sections: sectionsOf(question, draft),
      evidence: question.evidence,
      choices: [
        ...options,
        LATER,
        { id: 'dismiss', label: 'Dismiss', aside: true },
        ...(remaining.length > 1
          ? [{ id: 'finish', label: 'Leave the rest open', aside: true } as const]
          : []),
      ],
      acceptsText: true,
    },
    decide({ choice, text, via }) {
      if (choice === 'finish') return remaining.map(() => answered({ status: 'open', via }));
      if (choice === 'dismiss') return [answered({ status: 'dismissed', text, via })];
      const said = text !== undefined && !isShrug(text) ? text : undefined;
      const option = OPTION_IDS.indexOf(choice ?? '');
      if (option >= 0) return [answered({ status: 'answered', option, text: said, via })];
      return [answered({ status: choice === undefined && said ? 'answered' : 'open', text, via })];
    },
  };
}

function sectionsOf({ rule, challenges }: WonderQuestion, draft: Draft) {
  if (rule !== FAILURE_RULE) return challenges.length > 0 ? [{ title: 'Challenges', items: challenges }] : [];
  const output = findingsOf(draft)
    ?.find(({ description }) => description === challenges[0])
    ?.output.trim();
  return output
    ? [{ title: 'End of output', items: [output.split('\n').slice(-OUTPUT_LINES).join('\n')] }]
    : [];
}
