import { isLoopback, presetAt } from '../../llm/presets';
import type { InterviewerOffer } from '../../protocol/interviewers';
import type { ModelChoice, Stored } from './Choices';
import type { KnownAgent } from './codingAgents';

export type EditorChoice = Extract<ModelChoice, { kind: 'editor' }>;

/** The editor may have dozens. The rest are under Choose Model. */
const MOST_EDITOR_MODELS = 3;

const WHAT_IS_SENT = 'Your idea, your answers, a map of the project and the files that the model asks for';
const READS = 'Reads your code and writes the specification';

export function idOf(choice: ModelChoice): string {
  if (choice.kind === 'editor') return `editor ${choice.vendor} ${choice.id}`;
  return choice.kind === 'agent' ? `agent ${choice.id}` : choice.kind;
}

/** Who can interview, best first. The current choice is among them, even if it has gone missing. */
export function offersFrom(
  { model, endpoint }: Stored,
  editorModels: EditorChoice[],
  agents: KnownAgent[],
): { choice: ModelChoice; offer: InterviewerOffer }[] {
  const first = editorModels.slice(0, MOST_EDITOR_MODELS);
  const present = agents
    .filter(({ isPresent }) => isPresent)
    .sort((a, b) => Number(a.obstacle !== undefined) - Number(b.obstacle !== undefined))
    .map(({ id, agent }): ModelChoice => ({ kind: 'agent', id, name: agent.name }));
  const withCurrent = (kind: ModelChoice['kind'], choices: ModelChoice[]) =>
    model.kind === kind && !choices.some((choice) => idOf(choice) === idOf(model))
      ? [...choices, model]
      : choices;
  const choices: ModelChoice[] = [
    ...withCurrent('editor', first),
    ...withCurrent('agent', present),
    ...(endpoint ? [endpoint] : []),
    { kind: 'built-in' },
  ];
  return choices.map((choice) => ({
    choice,
    offer: { id: idOf(choice), kind: choice.kind, ...describe(choice, agents) },
  }));
}

function describe(choice: ModelChoice, agents: KnownAgent[]): Omit<InterviewerOffer, 'id' | 'kind'> {
  switch (choice.kind) {
    case 'editor':
      return {
        name: choice.name,
        gives: `${READS}. Needs no key.`,
        sends: `${WHAT_IS_SENT} go to ${choice.name}, through the editor's provider "${choice.vendor}". Its limits and charges apply.`,
      };
    case 'agent': {
      const known = agents.find(({ id }) => id === choice.id);
      const obstacle = known
        ? known.obstacle
        : `${choice.name} is no longer in your settings. Choose another.`;
      return {
        name: choice.name,
        gives: `${READS}. Uses the agent's own sign-in.`,
        sends: `${WHAT_IS_SENT} go to ${choice.name}, and on to its provider, whose terms and charges apply. The agent runs in an empty folder, and is stopped if it uses a tool.`,
        ...(known?.agent.untested && { untested: true }),
        ...(obstacle !== undefined && { obstacle }),
      };
    }
    case 'endpoint': {
      const { host } = new URL(choice.baseUrl);
      return {
        name: choice.name,
        gives: `${READS}, at ${presetAt(choice.baseUrl)?.label ?? host}.`,
        sends: `${WHAT_IS_SENT} go to ${host}${isLoopback(choice.baseUrl) ? ', on this machine' : ''}.`,
      };
    }
    case 'built-in':
      return {
        name: 'Built-in checklist',
        gives: 'Asks standard questions, and files your answers word for word. Finds less than a model.',
        sends: 'Nothing is sent anywhere.',
      };
  }
}
