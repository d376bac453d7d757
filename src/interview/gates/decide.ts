import { isQuestion } from '../../language/closedRules';
import { checkReply } from '../../session/checkReply';
import type { Prompt } from '../../session/prompt';
import type { Reply, Surface } from '../../session/reply';
import { sentences } from '../../text/phrases';
import { Problem } from '../../text/problem';
import type { InterviewEvent } from '../log/events';
import { type Interview, modelReadsProse, type Phase, promptIdOf } from '../log/state';
import { awaitingAgentGate } from './awaitingAgent';
import { confirmingGate } from './confirm';
import { conflictedGate } from './conflict';
import { failedGate } from './failure';
import { finishingGate } from './finish';
import { type Decision, FINISH, type GateOf } from './gate';
import { askingGate, assumingGate } from './question';
import { editingGate, refiningGate } from './refine';
import { approvingGate } from './review';
import { summarisingGate } from './summary';
import { collectingGate } from './text';

/** The phases that wait for a person. In every other one the engine works, or is done. */
const GATES: { [Name in Phase['name']]?: GateOf<Name> } = {
  asking: askingGate,
  awaitingAgent: awaitingAgentGate,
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

const TAKES_FACTS: Phase['name'][] = ['asking', 'awaitingAgent', 'assuming', 'confirming'];
/** A reply in one of these begins something that Undo takes back whole, with its Refine. */
const UNDOABLE: Phase['name'][] = ['asking', 'confirming', 'conflicted', 'approving'];
const CHANGES_NOTHING: InterviewEvent['type'][] = [
  'askedBack',
  'restated',
  'finishRequested',
  'approved',
  'questionAsked',
];

function gateOf(state: Interview) {
  // The table pairs each phase with its own gate, which the type of a lookup cannot say.
  const gate = GATES[state.phase.name] as GateOf<Phase['name']> | undefined;
  return gate?.(state.phase, state);
}

export function promptOf(state: Interview): Prompt | undefined {
  const prompt = gateOf(state)?.prompt;
  if (!prompt) return undefined;
  const choices = prompt.kind === 'finish' ? prompt.choices : [...prompt.choices, FINISH];
  return { id: promptIdOf(state), ...prompt, choices };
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
  const { choice, text, source } = input;
  if (!choice && text !== undefined && source === 'user' && asksBack(state, text))
    return [{ type: 'askedBack', question: text }];

  const events = gateOf(state)?.decide(input) ?? [];
  if (events instanceof Problem || !UNDOABLE.includes(state.phase.name)) return events;
  if (events.every(({ type }) => CHANGES_NOTHING.includes(type))) return events;
  const label = state.phase.name === 'approving' ? 'your correction' : 'your last answer';
  return [{ type: 'undoPointSet', label }, ...events];
}

/** With a model, a text of several sentences is read by it, since it may hold an answer beside the question. */
function asksBack(state: Interview, text: string): boolean {
  const { phase } = state;
  // Here the user gives exact words, which may well be a question that the product is to show.
  if (phase.name === 'editing' || phase.name === 'summarising') return false;
  return isQuestion(text) && (!modelReadsProse(state) || sentences(text).length === 1);
}
