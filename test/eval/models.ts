import { keyFor } from '../../src/cli/modelFlags';
import { askFor, type Task } from '../../src/llm/askFor';
import type { ChatModel } from '../../src/llm/chatModel';
import { endpointModel } from '../../src/llm/openai/endpointModel';
import { readBaseUrl } from '../../src/llm/presets';
import { estimateTokens } from '../../src/llm/tokens';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The product's own client, except that it waits for a reply however long that takes. */
export function patientModel(address: string, name: string): ChatModel {
  const baseUrl = readBaseUrl(address);
  const patience = { firstMs: DAY_MS, betweenMs: DAY_MS };
  return endpointModel({ baseUrl, key: keyFor(baseUrl), patience }, name);
}

/** Node's `fetch` gives up after five minutes. Only the dispatcher that it keeps under this symbol can change that. */
export async function liftFetchTimeouts(): Promise<void> {
  const dispatcher = Symbol.for('undici.globalDispatcher.1');
  // The dispatcher is made on first use.
  await fetch('data:,');
  globalThis[dispatcher] = new globalThis[dispatcher].constructor({ headersTimeout: 0, bodyTimeout: 0 });
}

export function ask<Value>(
  model: ChatModel,
  task: Task<Value>,
  input: string,
  check?: (value: Value) => string | undefined,
): Promise<Value> {
  return askFor(model, task, input, { signal: new AbortController().signal, ...(check && { check }) });
}

export interface Call {
  task: string;
  inputTokens: number;
  /** Those of them in the longest start that the request shares with an earlier one. */
  prefixTokens: number;
}

/** The same model, with a record of what is sent to it. */
export function metered(model: ChatModel): { model: ChatModel; calls: Call[] } {
  const calls: Call[] = [];
  const answered: string[] = [];
  const send: ChatModel['send'] = async (request) => {
    const text = [request.instructions, ...request.messages.map(({ parts }) => parts.join(''))].join('\n');
    // A server cannot reuse a request that it is still reading, so only answered ones count.
    const share = Math.max(0, ...answered.map((earlier) => sharedStart(earlier, text))) / text.length;
    const call = { task: request.schema?.name ?? 'text', inputTokens: 0, prefixTokens: 0 };
    const count = (tokens: number) =>
      Object.assign(call, { inputTokens: tokens, prefixTokens: Math.round(tokens * share) });
    calls.push(count(estimateTokens(text)));
    const reply = await model.send(request);
    if (reply.tokens) count(reply.tokens.inputTokens);
    answered.push(text);
    return reply;
  };
  return {
    model: { name: model.name, contextTokens: (...args) => model.contextTokens(...args), send },
    calls,
  };
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length += 1;
  return length;
}
