import type { Choice } from '../../src/protocol';
import { Button } from '../controls';
import { singleClick } from '../quietButtons';

interface Props {
  choices: Choice[];
  /** Picked with a digit, and not sent yet. */
  picked: Choice | undefined;
  onChoose: (choice: Choice) => unknown;
}

/** Answers to weigh against each other, one to a row. */
export function ChoiceRows({ choices, picked, onChoose }: Props) {
  return (
    <div class="choice-rows">
      {choices.map((choice, index) => (
        <button
          key={choice.id}
          type="button"
          class={choice === picked ? 'choice picked' : 'choice'}
          aria-keyshortcuts={String(index + 1)}
          onClick={singleClick(() => onChoose(choice))}
        >
          <kbd aria-hidden="true">{index + 1}</kbd>
          <span class="label" dir="auto">
            {choice.label}
          </span>
          {choice.recommended && <span class="tag">Recommended</span>}
        </button>
      ))}
    </div>
  );
}

/** The actions of a gate. The one that stands out is the one that was picked, or else the first. */
export function ChoiceButtons({ choices, picked = choices[0], onChoose }: Props) {
  return (
    <div class="row">
      {choices.map((choice, index) => (
        <Button key={choice.id} class="choice" primary={choice === picked} onClick={() => onChoose(choice)}>
          <kbd aria-hidden="true">{index + 1}</kbd>
          {choice.label}
        </Button>
      ))}
    </div>
  );
}
