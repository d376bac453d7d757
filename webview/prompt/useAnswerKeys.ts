import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import type { Choice } from '../../src/protocol';
import { continueTyping } from '../controls';
import { isSend, isTyping, useKeys } from '../keys';
import type { Answer } from './useAnswer';

interface Options {
  card: RefObject<HTMLElement>;
  /** Empty where the prompt takes no text. */
  box: RefObject<HTMLElement>;
  /** The choices that have a number. */
  choices: Choice[];
  multiple: boolean;
  answer: Answer;
  /** The answer is usually one word, so Enter in the box sends it. */
  isBrief: boolean;
  confirm: () => unknown;
}

/**
 * The keys of a prompt. Nobody has to click the box before typing, and a digit picks a choice.
 * A digit may also begin an answer, such as "25 MB". So when more is typed after it, the pick turns back into text.
 */
export function useAnswerKeys({ card, box, choices, multiple, answer, isBrief, confirm }: Options): void {
  /** The digits that were just pressed, and what was picked before them. */
  const run = useRef<{ digits: string; before: Choice[] }>();

  function takeBackDigits(): string {
    const { digits = '', before } = run.current ?? {};
    run.current = undefined;
    if (before) answer.setPicked(before);
    return digits;
  }

  function pick(digit: string): boolean {
    const choice = choices[Number(digit) - 1];
    const { digits, before } = run.current ?? { digits: '', before: answer.picked };
    const readsAsNumber = box.current && digits !== '' && (!multiple || digits.includes(digit));
    if (!choice || readsAsNumber) return false;
    run.current = { digits: digits + digit, before };
    const others = multiple ? answer.picked.filter((each) => each !== choice) : [];
    answer.setPicked(answer.picked.includes(choice) ? others : [...others, choice]);
    card.current?.focus({ preventScroll: true });
    return true;
  }

  useKeys((event) => {
    const { key } = event;
    const focused = document.activeElement;
    const isOnCard = focused === card.current || focused === document.body;
    const inBox = focused === box.current;
    if (!isOnCard) run.current = undefined;
    if (isTyping() && !inBox) return;

    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (isSend(event) || (key === 'Enter' && !event.shiftKey && (isOnCard || (inBox && isBrief)))) {
      event.preventDefault();
      run.current = undefined;
      confirm();
    } else if (inBox) {
      if (key === 'Escape') card.current?.focus();
    } else if (key === 'Escape' || key === 'Backspace') {
      run.current = undefined;
      answer.setPicked([]);
    } else if (key === 'Tab' && !event.shiftKey && run.current && box.current) {
      event.preventDefault();
      continueTyping(box.current);
    } else if (isCommand ? key === 'v' : isCharacter(key, run.current !== undefined)) {
      if (!isCommand && !event.altKey && pick(key)) return;
      if (box.current) continueTyping(box.current, takeBackDigits());
    }
  });
}

/** A space counts only within an answer. Elsewhere it scrolls, or presses a button. */
const isCharacter = (key: string, withinAnswer: boolean) =>
  key === 'Dead' || /^\S$/u.test(key) || (key === ' ' && withinAnswer);
