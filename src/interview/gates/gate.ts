import type { Problem } from '../../text/problem';
import type { InterviewEvent } from '../events';
import type { Source } from '../ledger';
import type { Surface } from '../reply';
import type { Interview, Phase, PhaseNamed } from '../state';
import type { Choice, Prompt } from '../view';

/** The events that follow, or the reason for refusing. */
export type Decision = InterviewEvent[] | Problem;

/** A reply that names the open prompt, and has one of its choices or a text or both. */
export interface Input {
  choice: Choice | undefined;
  text: string | undefined;
  source: Source;
  autoConfirmed?: boolean | undefined;
  surface: Surface;
}

/** One place where the interview waits for a person. `finish` is added to its choices, and handled, for it. */
export interface Gate<Name extends Phase['name']> {
  prompt(phase: PhaseNamed<Name>, state: Interview): Omit<Prompt, 'id' | 'evidence'> & Partial<Prompt>;
  decide(phase: PhaseNamed<Name>, state: Interview, input: Input): Decision;
}

export const UNKNOWN: Choice = { id: 'unknown', label: "I don't know", aside: true };
export const LATER: Choice = { id: 'later', label: 'Decide later', aside: true };
export const BACK: Choice = { id: 'back', label: 'Back', aside: true };
export const FINISH: Choice = { id: 'finish', label: 'Finish', aside: true };
