import type OpenAI from 'openai';
import type { ChatModel, ChatReply, ChatRequest } from '../chatModel';
import { isFault } from '../faults';
import { isLoopback, presetAt } from '../presets';
import { LOOPBACK_PATIENCE, Watchdog } from '../watchdog';
import { reportedContext } from './catalogue';
import { clientFor, replyWithoutKey, withoutKey, type Endpoint } from './client';
import { bodyOf, firstDialect, plainerDialect, recognised, type Dialect } from './dialect';
import { faultOf } from './faultOf';
import { readReply, wholeBody } from './readReply';
import { SEARCHERS } from './search';

/** Servers give at least this much by default, so a request within it needs no enquiry. */
const LEAST_CONTEXT = 4096;
const GUESSED_CONTEXT = 8192;

/** A model behind any endpoint that speaks Chat Completions. `contextTokens` overrides what the server says. */
export function endpointModel(endpoint: Endpoint, name: string, contextTokens?: number): ChatModel {
  const quirks = endpoint.quirks ?? presetAt(endpoint.baseUrl) ?? {};
  const { search } = quirks;
  const patience = endpoint.patience ?? (isLoopback(endpoint.baseUrl) ? LOOPBACK_PATIENCE : undefined);
  let accepted = firstDialect(quirks, name);
  let client: OpenAI | undefined;
  let context = contextTokens;

  async function watched<Value>(
    signal: AbortSignal,
    work: (client: OpenAI, watchdog: Watchdog) => Promise<Value>,
  ) {
    client ??= await clientFor(endpoint, name);
    const watchdog = new Watchdog(name, signal, patience);
    try {
      const value = await work(client, watchdog);
      signal.throwIfAborted();
      return value;
    } catch (error) {
      watchdog.signal.throwIfAborted();
      throw faultOf(error, name, endpoint);
    } finally {
      watchdog.stop();
    }
  }

  const complete = (request: ChatRequest, dialect: Dialect) =>
    watched(request.signal, async ({ chat }, watchdog) => {
      const { data, response } = await chat.completions
        .create(bodyOf(name, request, dialect), { signal: watchdog.signal })
        .withResponse();
      const isWhole = /json|html/.test(response.headers.get('content-type') ?? '');
      const chunks = isWhole ? await wholeBody(response, name) : data;
      return readReply(chunks, { model: name, endpoint, watchdog, onText: request.onText });
    });

  async function send(request: ChatRequest, dialect = accepted): Promise<ChatReply> {
    try {
      const reply = await complete(request, dialect);
      // Only a success shows that the plainer request was the cure.
      accepted = recognised(dialect, reply.fingerprint);
      endpoint.log?.(withoutKey(`Reply from ${name}\n${reply.text}`, endpoint));
      return reply;
    } catch (error) {
      const plainer = isFault(error, 'rejected') && plainerDialect(dialect, error.circumstances.detail ?? '');
      if (!plainer) throw error;
      return send(request, plainer);
    }
  }

  return {
    name,
    send,
    async contextTokens(needed, signal) {
      const usual = quirks.contextTokens ?? LEAST_CONTEXT;
      if (context === undefined && needed <= usual) return usual;
      context ??= (await reportedContext(endpoint, name, signal)) ?? quirks.contextTokens ?? GUESSED_CONTEXT;
      return context;
    },
    ...(search && {
      search: (query, signal) =>
        watched(signal, async (client, watchdog) => {
          const result = await SEARCHERS[search](client, name, query, watchdog.signal);
          endpoint.log?.(withoutKey(`Search result from ${name}\n${result.text}`, endpoint));
          return { ...result, text: replyWithoutKey(result.text, endpoint) };
        }),
    }),
  };
}
