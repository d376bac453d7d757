import { checkReply } from '../../session/checkReply';
import type { Prompt } from '../../session/prompt';
import type { Reply, Surface } from '../../session/reply';
import { Problem } from '../../text/problem';
import type { InterviewEvent } from '../log/events';
import { type Interview, type Phase, promptIdOf } from '../log/state';
import { confirmingGate } from './confirm';
import { conflictedGate } from './conflict';
import { failedGate } from './failure';
import { finishingGate } from './finish';
import { type Decision, FINISH, type Gate } from './gate';
import { askingGate, assumingGate } from './question';
import { editingGate, refiningGate } from './refine';
import { approvingGate } from './restate';
import { summarisingGate } from './summary';
import { collectingGate } from './text';

/** The phases that wait for a person. In every other one the engine works, or is done. */
const GATES: { [Name in Phase['name']]?: Gate<Name> } = {
  asking: askingGate,
  assuming: assumingGate,
  confirming: confirmingGate,
  collecting: collectingGate,
  refining: refiningGate,
  editing: editingGate,
  conflicted: conflictedGate,
  summarising: summarisingGate,
  approving: approvingGate,
  finishing: finishingGate,
  failed: failedGate,
};

const TAKES_FACTS: Phase['name'][] = ['asking', 'assuming', 'confirming'];

// The table pairs each phase with its own gate, which the type of a lookup cannot say.
const gateOf = ({ phase }: Interview) => GATES[phase.name] as Gate<Phase['name']> | undefined;

export function promptOf(state: Interview): Prompt | undefined {
  const prompt = gateOf(state)?.prompt(state.phase, state);
  if (!prompt) return undefined;
  const choices = prompt.kind === 'finish' ? prompt.choices : [...prompt.choices, FINISH];
  return { id: promptIdOf(state), ...prompt, choices, evidence: prompt.evidence ?? [] };
}

/** Who drives follows who replies, except that a person who has taken over must hand back. */
export function driverEvents({ driver }: Interview, surface: Surface): Decision {
  const byAgent = surface === 'mcp' || surface === 'elicitation';
  if (byAgent && driver === 'person-for-agent') {
    return new Problem(
      'taken-over',
      'The user has taken this interview over in the editor. Wait until they hand it back.',
    );
  }
  if (byAgent === (driver === 'agent')) return [];
  const person = surface === 'cli' ? 'person' : 'person-for-agent';
  return [{ type: 'driverChanged', driver: byAgent ? 'agent' : person }];
}

/** Joins decisions, or gives the first refusal. */
export function together(...decisions: Decision[]): Decision {
  return (
    decisions.find((decision) => decision instanceof Problem) ?? (decisions as InterviewEvent[][]).flat()
  );
}

export function decide(state: Interview, reply: Reply, surface: Surface): Decision {
  return together(driverEvents(state, surface), decideAtGate(state, reply, surface));
}

function decideAtGate(state: Interview, reply: Reply, surface: Surface): Decision {
  const prompt = promptOf(state);
  const input = checkReply(prompt, reply, surface, { takesFacts: TAKES_FACTS.includes(state.phase.name) });
  if (input instanceof Problem) return input;
  if (input.choice?.id === FINISH.id && prompt?.kind !== 'finish') return [{ type: 'finishRequested' }];
  return gateOf(state)?.decide(state.phase, state, input) ?? [];
}
