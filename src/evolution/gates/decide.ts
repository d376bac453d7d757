import { checkReply } from '../../session/checkReply';
import type { Prompt } from '../../session/prompt';
import type { Reply, Surface } from '../../session/reply';
import { Problem } from '../../text/problem';
import type { EvolutionEvent } from '../log/events';
import { phaseOf } from '../log/phase';
import type { EvolutionState } from '../log/state';
import { buildGate } from './build';
import { failureGate } from './failure';
import type { Gate } from './gate';
import { questionGate } from './question';
import { editGate, reviewGate } from './review';

function gateOf({ run }: EvolutionState): Gate | undefined {
  if (!run) return undefined;
  const phase = phaseOf(run);
  switch (phase.name) {
    case 'waiting':
      return buildGate(run.draft);
    case 'asking':
      return questionGate(phase.question, run.draft);
    case 'reviewing':
      return reviewGate(phase.change, run.draft);
    case 'editing':
      return editGate(phase.change);
    case 'failed':
      return failureGate(phase.failure, run);
    default:
      return undefined;
  }
}

export function promptOf(state: EvolutionState): Prompt | undefined {
  const gate = gateOf(state);
  return gate && { id: `g${state.step}`, ...gate.prompt };
}

export function decide(state: EvolutionState, reply: Reply, surface: Surface): EvolutionEvent[] | Problem {
  const input = checkReply(promptOf(state), reply, surface);
  if (input instanceof Problem) return input;
  return gateOf(state)?.decide({ choice: input.choice?.id, text: input.text, via: surface }) ?? [];
}
