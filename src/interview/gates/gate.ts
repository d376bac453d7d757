import type { Decision as DecisionOn, Input } from '../../session/gate';
import type { Choice, Prompt } from '../../session/prompt';
import type { InterviewEvent } from '../log/events';
import type { Interview, Phase, PhaseNamed } from '../log/state';

export type { Input };
export type Decision = DecisionOn<InterviewEvent>;

/** One place where the interview waits for a person. `finish` is added to its choices, and handled, for it. */
export interface Gate<Name extends Phase['name']> {
  prompt(phase: PhaseNamed<Name>, state: Interview): Omit<Prompt, 'id' | 'evidence'> & Partial<Prompt>;
  decide(phase: PhaseNamed<Name>, state: Interview, input: Input): Decision;
}

export const UNKNOWN: Choice = { id: 'unknown', label: "I don't know", aside: true };
export const LATER: Choice = { id: 'later', label: 'Decide later', aside: true };
export const BACK: Choice = { id: 'back', label: 'Back', aside: true };
export const FINISH: Choice = { id: 'finish', label: 'Finish', aside: true };
