import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Received {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: any;
  /** The name of the schema that it carries. */
  task: string | undefined;
  /** The text of all its messages. */
  prompt: string;
  /** Whether it asks to repair an earlier reply. */
  isRepair: boolean;
  /** Settles when either side ends the exchange. */
  closed: Promise<unknown>;
}

/** A string is streamed as it is, and an object as JSON. A function answers in its own way. */
export type Scripted = string | object | ((response: ServerResponse) => unknown);

interface Options {
  firstTokenMs?: number;
  /** The pause between chunks of twelve characters. */
  chunkMs?: number;
  /** Bodies for GET requests, by path. Any other path is a 404. */
  pages?: Record<string, object>;
}

/** A Chat Completions server on a free loopback port. The script answers each POST. */
export async function scriptedServer(
  script: (request: Received, index: number) => Scripted | Promise<Scripted>,
  { firstTokenMs = 0, chunkMs = 0, pages = {} }: Options = {},
) {
  const requests: Received[] = [];
  const gets: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const text = Buffer.concat(await incoming.toArray()).toString();
    const body = text ? JSON.parse(text) : {};
    const messages = body.messages ?? [];
    const request = {
      method: incoming.method!,
      path: incoming.url!,
      headers: incoming.headers,
      body,
      task: body.response_format?.json_schema?.name,
      prompt: messages
        .map(({ content }) => content?.map?.((part) => part.text).join('') ?? content)
        .join('\n'),
      isRepair: messages.some(({ role }) => role === 'assistant'),
      closed: once(response, 'close'),
    };
    if (request.method === 'GET') {
      gets.push(request);
      return plain(pages[request.path] ? 200 : 404, pages[request.path] ?? {})(response);
    }
    const reply = await script(request, requests.push(request) - 1);
    if (typeof reply === 'function') return reply(response);

    const content = typeof reply === 'string' ? reply : JSON.stringify(reply);
    if (firstTokenMs) await sleep(firstTokenMs);
    response.writeHead(200, SSE);
    for (const piece of content.match(/[^]{1,12}/gu) ?? []) {
      response.write(event(delta({ content: piece })));
      if (chunkMs) await sleep(chunkMs);
    }
    const usage = {
      prompt_tokens: Math.ceil(request.prompt.length / 4),
      completion_tokens: Math.ceil(content.length / 4),
    };
    response.end([finish('stop'), { choices: [], usage }, DONE].map(event).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const close = () => {
    server.closeAllConnections();
    return new Promise<void>((resolve) => server.close(() => resolve()));
  };
  return { baseUrl, requests, gets, close };
}

const SSE = { 'content-type': 'text/event-stream' };
const event = (data: string | object) =>
  typeof data === 'string' ? `${data}\n\n` : `data: ${JSON.stringify(data)}\n\n`;

export const DONE = 'data: [DONE]';
export const delta = (fields: object) => ({ choices: [{ index: 0, delta: fields, finish_reason: null }] });
export const finish = (reason: string) => ({ choices: [{ index: 0, delta: {}, finish_reason: reason }] });

/** A body that is not a stream, such as an error. */
export const plain =
  (status: number, body: unknown, headers = {}) =>
  (response: ServerResponse) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(typeof body === 'string' ? body : JSON.stringify(body));

/** Exactly these events, and then the stream closes, goes quiet, or loses its socket. */
export const events =
  (chunks: (string | object)[], then: 'close' | 'stall' | 'cut' = 'close') =>
  (response: ServerResponse) => {
    response.writeHead(200, SSE).write(chunks.map(event).join(''), () => {
      if (then === 'close') response.end();
      if (then === 'cut') response.destroy();
    });
  };

/** What a model that knows nothing but the schema would send: every key filled, every number 0.95. */
export function filled(schema: any, key = 'text'): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return filled(schema.anyOf[0], key);
  if (schema.type === 'array') return [1, 2].map((number) => filled(schema.items, `${key} ${number}`));
  if (schema.type !== 'object')
    return { string: `Some ${key}`, number: 0.95, integer: 1, boolean: true }[schema.type];
  return Object.fromEntries(
    Object.entries(schema.properties).map(([name, value]) => [name, filled(value, name)]),
  );
}
