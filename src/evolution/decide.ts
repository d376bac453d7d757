import { refuseIfTooLong } from '../interview/decide';
import type { Reply, Surface } from '../interview/reply';
import type { Prompt } from '../interview/view';
import { typedText } from '../text/phrases';
import { Problem } from '../text/problem';
import type { EvolutionEvent } from './events';
import { buildGate } from './gates/build';
import { failureGate } from './gates/failure';
import type { Gate } from './gates/gate';
import { questionGate } from './gates/question';
import { editGate, reviewGate } from './gates/review';
import { phaseOf } from './phase';
import type { EvolutionState } from './state';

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

/** Why a reply does not fit the open prompt, if it does not. */
export function refusalOf(prompt: Prompt | undefined, reply: Reply): Problem | undefined {
  if (prompt?.id !== reply.promptId) {
    const now = prompt ? `The open prompt is ${prompt.id}.` : 'No prompt is open.';
    return new Problem(
      'stale-prompt',
      `That prompt is closed, or was never put. ${now} Nothing was recorded.`,
    );
  }
  const { choice, source = 'user' } = reply;
  const text = typedText(reply.text);
  const pickOne = `Pick one of: ${prompt.choices.map(({ id }) => id).join(', ')}`;
  if (source !== 'user') return new Problem('needs-user', 'This is for the user to decide. Put it to them.');
  if (choice !== undefined && prompt.choices.every(({ id }) => id !== choice))
    return new Problem('unknown-choice', `That is not a choice here. ${pickOne}.`);
  if (choice === undefined && text === undefined)
    return new Problem(
      'empty-reply',
      `The reply is empty. ${pickOne}${prompt.acceptsText ? '; or give a text' : ''}.`,
    );
  if (text !== undefined && (!prompt.acceptsText || choice === 'finish' || choice === 'back'))
    return new Problem('needs-choice', `A text would be lost here. ${pickOne}, without a text.`);
  return refuseIfTooLong(text);
}

export function decide(state: EvolutionState, reply: Reply, via: Surface): EvolutionEvent[] | Problem {
  const input = { choice: reply.choice, text: typedText(reply.text), via };
  return refusalOf(promptOf(state), reply) ?? gateOf(state)?.decide(input) ?? [];
}
