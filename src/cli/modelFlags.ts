import { agentNamed } from '../agents/presets';
import type { Interviewer } from '../interviewers/port';
import type { ChatModel } from '../llm/chatModel';
import { OPENAI_ORIGIN, readBaseUrl } from '../llm/presets';
import { messageOf, Problem } from '../text/problem';
import type { Invocation } from './command';

export const MODEL_USAGE = '[--base-url URL --model NAME | --model-agent NAME]';
export const MODEL_FLAGS = {
  'base-url': { type: 'string' },
  model: { type: 'string' },
  'model-agent': { type: 'string' },
} as const;

/** The model that the flags name, or undefined when they name none. Nothing is sent or started yet. */
export async function chatModelFrom({
  option,
  dir,
}: Pick<Invocation, 'option' | 'dir'>): Promise<ChatModel | undefined> {
  const [address, name] = [option('base-url'), option('model')?.trim()];
  const agent = option('model-agent');
  if (address === undefined && name === undefined)
    return agent === undefined ? undefined : agentModelFrom(agent, dir);
  if (agent !== undefined)
    throw new Problem(
      'usage',
      '--model-agent uses the model that the agent is set to. Leave out --base-url and --model.',
    );
  if (address === undefined || !name) {
    throw new Problem(
      'usage',
      'Give both --base-url URL and --model NAME, or neither for the built-in interviewer.',
    );
  }
  const baseUrl = baseUrlFrom(address);
  const { endpointModel } = await import('../llm/openai/endpointModel');
  return endpointModel({ baseUrl, key: keyFor(baseUrl) }, name);
}

/** The interviewer that the flags name, or undefined for the built-in one. */
export async function interviewerFrom(
  invocation: Pick<Invocation, 'option' | 'dir'>,
): Promise<Interviewer | undefined> {
  const model = await chatModelFrom(invocation);
  return model && (await import('../interviewers/model/modelInterviewer')).modelInterviewer(model);
}

async function agentModelFrom(given: string, dir: string): Promise<ChatModel> {
  const agent = agentNamed(given, '--model-agent');
  return (await import('../agents/agentModel')).agentModel(agent, { workspaces: [dir] });
}

function baseUrlFrom(address: string): string {
  try {
    return readBaseUrl(address);
  } catch (error) {
    throw new Problem('usage', messageOf(error));
  }
}

/** OPENAI_API_KEY is often set for other programs, so it goes to OpenAI alone. */
export function keyFor(baseUrl: string, env = process.env): string | undefined {
  const forOpenAi = new URL(baseUrl).origin === OPENAI_ORIGIN ? env.OPENAI_API_KEY : undefined;
  return [env.OUROBOROS_API_KEY, forOpenAi].map((key) => key?.trim()).find(Boolean);
}
