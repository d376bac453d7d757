import type { Interviewer } from '../interviewers/port';
import type { ChatModel } from '../llm/chatModel';
import { OPENAI_ORIGIN, readBaseUrl } from '../llm/presets';
import { messageOf, Problem } from '../text/problem';
import type { Invocation } from './command';

export const MODEL_USAGE = '[--base-url URL --model NAME]';
export const MODEL_FLAGS = { 'base-url': { type: 'string' }, model: { type: 'string' } } as const;

/** The model that the flags name, or undefined when they name none. Nothing is sent yet. */
export async function chatModelFrom({ option }: Pick<Invocation, 'option'>): Promise<ChatModel | undefined> {
  const [address, name] = [option('base-url'), option('model')?.trim()];
  if (address === undefined && name === undefined) return undefined;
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
  invocation: Pick<Invocation, 'option'>,
): Promise<Interviewer | undefined> {
  const model = await chatModelFrom(invocation);
  return model && (await import('../interviewers/model/modelInterviewer')).modelInterviewer(model);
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
