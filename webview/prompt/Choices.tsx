import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Choice } from '../../src/protocol';
import { Button } from '../controls';
import { Icon } from '../Icon';
import { singleClick } from '../quietButtons';

interface Props {
  choices: Choice[];
  /** Picked, and not sent yet. */
  picked: Choice[];
  /** Several can hold together, so a click picks one and does not send it. */
  multiple: boolean;
  onChoose: (choice: Choice) => unknown;
}

/** With the focus on the row that was clicked, Enter would take the pick back and not send it. */
const leaveFocusToPrompt = ({ currentTarget }: MouseEvent) =>
  (currentTarget as HTMLElement).closest<HTMLElement>('.prompt')?.focus({ preventScroll: true });

/** Answers to weigh against each other, one to a row. */
export function ChoiceRows({ choices, picked, multiple, onChoose }: Props) {
  const rows = useRef<HTMLDivElement>(null);
  const newest = picked.at(-1)?.id;
  useLayoutEffect(() => {
    const row = rows.current?.children[choices.findIndex(({ id }) => id === newest)];
    row?.scrollIntoView({ block: 'nearest' });
  }, [newest]);

  return (
    <div ref={rows} class="choice-rows">
      {choices.map((choice, index) => (
        <button
          key={choice.id}
          type="button"
          class={picked.includes(choice) ? 'choice picked' : 'choice'}
          aria-keyshortcuts={String(index + 1)}
          aria-pressed={multiple ? picked.includes(choice) : undefined}
          onClick={singleClick(() => onChoose(choice))}
          onMouseUp={leaveFocusToPrompt}
        >
          <kbd aria-hidden="true">{index + 1}</kbd>
          {multiple && <span class="tick">{picked.includes(choice) && <Icon name="check" />}</span>}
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
export function ChoiceButtons({ choices, picked, onChoose }: Props) {
  const primary = picked[0] ?? choices[0];
  return (
    <div class="row">
      {choices.map((choice, index) => (
        <Button key={choice.id} class="choice" primary={choice === primary} onClick={() => onChoose(choice)}>
          <kbd aria-hidden="true">{index + 1}</kbd>
          {choice.label}
        </Button>
      ))}
    </div>
  );
}
