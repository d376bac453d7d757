import { TEXT_LIMIT } from '../text/limit';
import { typedText } from '../text/phrases';
import { Problem } from '../text/problem';
import type { InterviewEvent } from './events';
import { confirmingGate } from './gates/confirm';
import { conflictedGate } from './gates/conflict';
import { failedGate } from './gates/failure';
import { finishingGate } from './gates/finish';
import { BACK, type Decision, FINISH, type Gate } from './gates/gate';
import { askingGate, assumingGate } from './gates/question';
import { editingGate, refiningGate } from './gates/refine';
import { approvingGate } from './gates/restate';
import { summarisingGate } from './gates/summary';
import { collectingGate } from './gates/text';
import type { Reply, Surface } from './reply';
import { type Interview, type Phase, promptIdOf } from './state';
import type { Prompt } from './view';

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

export function refuseIfTooLong(text: string | undefined): Problem | undefined {
  if (text === undefined || text.length <= TEXT_LIMIT) return undefined;
  const limit = TEXT_LIMIT.toLocaleString('en');
  return new Problem(
    'too-long',
    `The text is past the limit of ${limit} characters. Shorten it, or give it in parts.`,
  );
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
  return (
    refuseIfTooLong(reply.text) ?? together(driverEvents(state, surface), decideAtGate(state, reply, surface))
  );
}

function decideAtGate(state: Interview, reply: Reply, surface: Surface): Decision {
  const gate = gateOf(state);
  const prompt = promptOf(state);
  if (!gate || prompt?.id !== reply.promptId) {
    const now = prompt ? `The open prompt is ${prompt.id}.` : 'No prompt is open.';
    return new Problem(
      'stale-prompt',
      `That prompt was already answered, or never asked. ${now} Nothing was recorded.`,
    );
  }
  const { source = 'user', autoConfirmed } = reply;
  const text = typedText(reply.text);
  const choice = prompt.choices.find(({ id }) => id === reply.choice);
  const ids = prompt.choices.map(({ id }) => id).join(', ');
  if (reply.choice !== undefined && !choice)
    return new Problem('unknown-choice', `That is not a choice here. Pick one of: ${ids}.`);
  if (!choice && text === undefined) {
    return new Problem(
      'empty-reply',
      `The reply is empty. Pick one of: ${ids}${prompt.acceptsText ? '; or give a text' : ''}.`,
    );
  }
  if (source !== 'user' && !TAKES_FACTS.includes(state.phase.name)) {
    return new Problem('needs-user', 'Only the user can answer this prompt. Put it to them.');
  }
  const leaves = choice?.id === FINISH.id || choice?.id === BACK.id;
  if (text !== undefined && (leaves || (!prompt.acceptsText && prompt.kind !== 'refine'))) {
    const remedy = prompt.acceptsText ? 'Send the text alone, or the choice alone.' : `Pick one of: ${ids}.`;
    return new Problem('needs-choice', `A text would be lost here. ${remedy}`);
  }
  if (choice?.id === FINISH.id && prompt.kind !== 'finish') return [{ type: 'finishRequested' }];
  return gate.decide(state.phase, state, { choice, text, source, autoConfirmed, surface });
}
