import { BACK } from '../../interview/gates/gate';
import { isQuestion } from '../../language/closedRules';
import type { Decision, Gate } from '../../session/gate';
import type { Prompt } from '../../session/prompt';
import type { Surface } from '../../session/reply';
import { Problem } from '../../text/problem';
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
      if (!isQuestion(text)) return take(text, surface);
      return new Problem(
        'needs-statement',
        'These words go into the seed, so they must be a statement. Go back to ask a question.',
      );
    },
  };
}
