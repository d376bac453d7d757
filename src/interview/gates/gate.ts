import type { Decision as DecisionOn, Gate } from '../../session/gate';
import type { Choice } from '../../session/prompt';
import type { InterviewEvent } from '../log/events';
import type { Interview, Phase, PhaseNamed } from '../log/state';

export type Decision = DecisionOn<InterviewEvent>;

/** Gives the gate of a phase that waits for a person. `finish` is added to its choices, and handled, for it. */
export type GateOf<Name extends Phase['name']> = (
  phase: PhaseNamed<Name>,
  state: Interview,
) => Gate<InterviewEvent>;

export const SKIP: Choice = { id: 'skip', label: 'Does not apply', aside: true };
export const DELEGATE: Choice = { id: 'delegate', label: "Builder's choice", aside: true };
export const UNKNOWN: Choice = { id: 'unknown', label: "I don't know", aside: true };
export const LATER: Choice = { id: 'later', label: 'Decide later', aside: true };
export const BACK: Choice = { id: 'back', label: 'Back', aside: true };
export const FINISH: Choice = { id: 'finish', label: 'Finish', aside: true };
