import { onTestFinished } from 'vitest';
import * as z from 'zod';
import { askFor } from '../../src/llm/askFor';
import { endpointModel } from '../../src/llm/openai/endpointModel';
import { scriptedServer } from '../support/scriptedServer';

export const COLOUR = {
  name: 'colour',
  instructions: 'Name a colour.',
  reply: z.object({ colour: z.string().meta({ maxLength: 20 }) }),
};
export const RED = { colour: 'red' };
export const RED_TEXT = JSON.stringify(RED);
export const never = new AbortController().signal;

/** A model behind a scripted server. A list of replies is given in turn, and its last one from then on. */
export async function modelWith(script, { pages, contextTokens, name = 'tiny', ...endpoint }: any = {}) {
  const next = Array.isArray(script) ? (_, index) => script[index] ?? script.at(-1) : script;
  const server = await scriptedServer(next, { pages });
  onTestFinished(server.close);
  const model = endpointModel({ baseUrl: server.baseUrl, ...endpoint }, name, contextTokens);
  const usage: any[] = [];
  const ask = (input: any = 'Any will do.', asking = {}) =>
    askFor(model, COLOUR, input, { signal: never, countUsage: (used) => usage.push(used), ...asking });
  return { ...server, model, usage, ask };
}
