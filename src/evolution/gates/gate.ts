import type { Prompt } from '../../session/prompt';
import type { Surface } from '../../session/reply';
import type { Problem } from '../../text/problem';
import type { EvolutionEvent } from '../log/events';

/** A reply that names the open prompt, and has one of its choices or a text or both. */
interface Input {
  choice: string | undefined;
  text: string | undefined;
  via: Surface;
}

/** One place where a generation waits for a person. */
export interface Gate {
  prompt: Omit<Prompt, 'id'>;
  decide: (input: Input) => EvolutionEvent[] | Problem;
}

export const ABANDON = { id: 'finish', label: 'Abandon this generation', aside: true } as const;
export const ABANDONED: EvolutionEvent = {
  type: 'ended',
  note: 'The generation was abandoned. No seed was written for it.',
};
