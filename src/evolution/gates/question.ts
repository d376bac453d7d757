import { DELEGATE, LATER, SKIP } from '../../interview/gates/gate';
import { isQuestion, pointedOptions, saysDoesNotApply } from '../../language/closedRules';
import { isShrug } from '../../language/substance';
import type { Decision, Gate } from '../../session/gate';
import type { Choice } from '../../session/prompt';
import type { Surface } from '../../session/reply';
import { oneLine } from '../../text/phrases';
import { Problem } from '../../text/problem';
import {
  type Answer,
  FAILURE_RULE,
  isOpenEnded,
  takesSeveralOptions,
  type WonderQuestion,
} from '../changes/wonder';
import type { EvolutionEvent } from '../log/events';
import { type Draft, exchangesOf, findingsOf } from '../log/state';
import { LEAVE_THE_REST } from './abandon';
import { START_WORDING, wordingGate } from './wording';

const OPTION_IDS = ['a', 'b', 'c', 'd'];
const OUTPUT_LINES = 8;
const REWORD: Choice = { id: 'edit', label: 'It is wrong: let me reword it' };

const answered = (answer: Answer): EvolutionEvent => ({ type: 'answered', answer });

export function questionGate(question: WonderQuestion, draft: Draft): Gate<EvolutionEvent> {
  const remaining = exchangesOf(draft).slice(draft.answers.length);
  const options = question.options.slice(0, OPTION_IDS.length).map(({ label, recommended }, index) => ({
    id: OPTION_IDS[index] ?? '',
    label,
    ...(recommended && { recommended: true as const }),
  }));
  const answers = [...options, ...(question.rule === FAILURE_RULE ? [REWORD] : [])];
  return {
    prompt: {
      kind: 'question',
      text: question.text,
      why: question.why,
      sections: sectionsOf(question, draft),
      evidence: question.evidence,
      choices: [
        ...answers,
        LATER,
        SKIP,
        ...(isOpenEnded(question) ? [DELEGATE] : []),
        ...(remaining.length > 1 ? [LEAVE_THE_REST] : []),
      ],
      ...(question.multiple && { multiple: true }),
      acceptsText: true,
    },
    decide({ choice, choices, text, surface: via }) {
      if (text !== undefined && isQuestion(text)) return [{ type: 'typed', text, via }];
      switch (choice?.id) {
        case undefined:
          return decideTyped(text ?? '', question, answers, via);
        case LEAVE_THE_REST.id:
          return remaining.map(() => answered({ status: 'open', via }));
        case LATER.id:
          return [answered({ status: 'open', text, via })];
        case SKIP.id:
          return [answered({ status: 'dismissed', text, via })];
        case DELEGATE.id:
          return [answered({ status: 'answered', delegated: true, text, via })];
        case REWORD.id:
          return text === undefined ? [START_WORDING] : [reworded(text, via)];
        default:
          return decidePicks(
            choices.map(({ id }) => OPTION_IDS.indexOf(id)),
            question,
            { text, via },
          );
      }
    },
  };
}

/** The user has said that the failing criterion is wrong. */
export function criterionGate({ challenges: [criterion = ''] }: WonderQuestion): Gate<EvolutionEvent> {
  return wordingGate({ text: 'How should the criterion read?', prefill: criterion }, (text, via) => [
    reworded(text, via),
  ]);
}

function reworded(wording: string, via: Surface): EvolutionEvent {
  return answered({ status: 'answered', wording: oneLine(wording), via });
}

/** The closed rules come first. Whatever they leave is prose, which only a model interprets. */
function decideTyped(
  text: string,
  question: WonderQuestion,
  choices: readonly Choice[],
  via: Surface,
): Decision<EvolutionEvent> {
  const labels = choices.map(({ label }) => label);
  const pointed = pointedOptions(text, labels);
  if (pointed === 'unclear')
    return new Problem('unclear-pointer', 'Which option do you mean? Pick it, or give its letter.');
  if (pointed?.length === 1 && choices[pointed[0] ?? -1] === REWORD) return [START_WORDING];
  if (pointed) return decidePicks(pointed, question, { via });
  if (saysDoesNotApply(text)) return [answered({ status: 'dismissed', text, via })];
  return [isShrug(text) ? answered({ status: 'open', text, via }) : { type: 'typed', text, via }];
}

function decidePicks(
  options: number[],
  question: WonderQuestion,
  note: Pick<Answer, 'text' | 'via'>,
): Decision<EvolutionEvent> {
  if (options.length > 1 && !takesSeveralOptions(question))
    return new Problem('one-choice', 'These options cannot hold together. Pick one of them.');
  return [answered({ status: 'answered', options, ...note })];
}

function sectionsOf({ rule, challenges, detail }: WonderQuestion, draft: Draft) {
  if (rule !== FAILURE_RULE)
    return challenges.length > 0 ? [{ title: 'It puts in doubt', items: challenges }] : [];
  const output = findingsOf(draft)
    ?.find(({ description }) => description === challenges[0])
    ?.output.trim();
  return [
    ...(detail ? [{ title: 'Result', items: [detail] }] : []),
    ...(output
      ? [{ title: 'End of output', items: [output.split('\n').slice(-OUTPUT_LINES).join('\n')] }]
      : []),
  ];
}
