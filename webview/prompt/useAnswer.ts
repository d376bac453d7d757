import type { Choice, Prompt } from '../../src/protocol';
import { useDraft } from '../drafts';

/** An answer that has not been sent. */
export interface Answer {
  text: string;
  picked: Choice[];
  setText: (text: string | undefined) => void;
  setPicked: (choices: Choice[]) => void;
}

/**
 * An unsent answer belongs to the words of its question, since a prompt's id changes with each detour.
 * So it is never offered to another question, and it is still there when its own comes back.
 */
export function useAnswer(prompt: Prompt): Answer {
  const question = `${prompt.text}\n${prompt.prefill ?? ''}`;
  const [text, setText] = useDraft(`text:${question}`, prompt.prefill);
  // At a gate the same words come again and again, and an old pick must not wait there for Enter.
  const [labels, setLabels] = useDraft(`picks:${prompt.kind === 'question' ? question : prompt.id}`, '[]');
  return {
    text,
    setText,
    picked: (JSON.parse(labels) as string[]).flatMap(
      (label) => prompt.choices.find((choice) => choice.label === label) ?? [],
    ),
    setPicked: (choices) =>
      setLabels(choices.length > 0 ? JSON.stringify(choices.map(({ label }) => label)) : undefined),
  };
}
