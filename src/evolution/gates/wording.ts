import { BACK } from '../../interview/gates/gate';
import type { Decision, Gate } from '../../session/gate';
import type { Prompt } from '../../session/prompt';
import { refuseQuestion } from '../../session/refuseQuestion';
import type { Surface } from '../../session/reply';
import type { EvolutionEvent } from '../log/events';

export const START_WORDING: EvolutionEvent = { type: 'editToggled', editing: true };

/** Asks for the exact words of a line of the seed. The user reaches it only by a choice that says so. */
export function wordingGate(
  prompt: Pick<Prompt, 'text' | 'why' | 'prefill'>,
  take: (text: string, via: Surface) => Decision<EvolutionEvent>,
): Gate<EvolutionEvent> {
  return {
    prompt: { kind: 'text', ...prompt, evidence: [], choices: [BACK], acceptsText: true },
    decide({ text, surface }) {
      if (text === undefined) return [{ type: 'editToggled', editing: false }];
      return refuseQuestion(text) ?? take(text, surface);
    },
  };
}
