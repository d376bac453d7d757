import type { Problem } from '../text/problem';
import type { Choice, Prompt } from './prompt';
import type { LineEdit, Source, Surface } from './reply';

/** The events that follow, or the reason for refusing. */
export type Decision<Event> = Event[] | Problem;

/** A reply that fits the open prompt. It has one of the prompt's choices, or a text, or both. */
export interface Input {
  /** The first of `choices`. */
  choice: Choice | undefined;
  /** More than one only where each is an option of a question. */
  choices: Choice[];
  edits: LineEdit[];
  text: string | undefined;
  source: Source;
  autoConfirmed?: boolean | undefined;
  surface: Surface;
}

/** One place where a session waits for a person: what they are asked, and what follows from their reply. */
export interface Gate<Event> {
  prompt: Omit<Prompt, 'id'>;
  decide: (input: Input) => Decision<Event>;
}
