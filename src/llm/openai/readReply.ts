import * as z from 'zod';
import type { ChatReply, Tokens } from '../chatModel';
import { Fault } from '../faults';
import { withoutThinking } from '../replyText';
import type { Watchdog } from '../watchdog';
import { errorIn, replyWithoutKey, withoutKey, type Endpoint } from './client';

const text = z.string().catch('');
const Said = z
  .object({ content: text, refusal: text, reasoning_content: text, reasoning: text })
  .optional()
  .catch(undefined);

export const TokenCount = z
  .object({ prompt_tokens: z.number(), completion_tokens: z.number() })
  .transform((usage): Tokens => ({ inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens }))
  .optional()
  .catch(undefined);

/** A chunk of a stream, or a whole completion. Servers leave out any part of it. */
const Chunk = z
  .object({
    choices: z.array(z.object({ delta: Said, message: Said, finish_reason: text })).catch([]),
    usage: TokenCount,
    system_fingerprint: text,
  })
  .catch({ choices: [], usage: undefined, system_fingerprint: '' });

/** Usage follows the finish at once, if it comes at all. */
const USAGE_WAIT_MS = 1500;
/** A model that thinks in circles keeps its stream alive for ever. */
const LONGEST_THOUGHT = 400_000;

interface Reading {
  model: string;
  endpoint: Endpoint;
  watchdog: Watchdog;
  onText: (text: string) => void;
}

/** Gathers a reply. The SDK ends its loop quietly on an abort and on an early close, so both are checked here. */
export async function readReply(
  chunks: AsyncIterable<unknown> | unknown[],
  { model, endpoint, watchdog, onText }: Reading,
): Promise<ChatReply & { fingerprint: string }> {
  const reply = { content: '', refusal: '', reasoning: '', finish: '', fingerprint: '' };
  let tokens: Tokens | undefined;
  try {
    for await (const chunk of chunks) {
      const { choices, usage, system_fingerprint } = Chunk.parse(chunk);
      const [choice] = choices;
      const said = choice?.delta ?? choice?.message;
      const thought = said ? said.reasoning_content || said.reasoning : '';
      tokens = usage ?? tokens;
      reply.content += said?.content ?? '';
      reply.refusal += said?.refusal ?? '';
      reply.reasoning += thought;
      reply.fingerprint ||= system_fingerprint;
      reply.finish ||= choice?.finish_reason ?? '';
      if (choice?.message) reply.finish ||= 'stop';
      if (reply.reasoning.length + reply.refusal.length > LONGEST_THOUGHT) {
        reply.finish ||= 'length';
        break;
      }
      if (said?.content) onText(replyWithoutKey(reply.content, endpoint));
      // An opening chunk with no text may come long before the first word.
      if (reply.finish) watchdog.feed(USAGE_WAIT_MS);
      else if (thought || (said?.content && withoutThinking(reply.content).trim() === ''))
        watchdog.thinking();
      else if (said?.content || said?.refusal) watchdog.feed();
    }
    watchdog.signal.throwIfAborted();
  } catch (error) {
    // After the finish, only the usage is lost.
    if (!reply.finish) throw error;
  }
  if (reply.refusal) throw new Fault('refused', model, { detail: withoutKey(reply.refusal, endpoint) });
  if (reply.finish === 'content_filter') throw new Fault('filtered', model);
  if (reply.finish === 'error') throw new Fault('server-error', model);
  const ending = reply.finish === '' ? 'broken' : reply.finish === 'length' ? 'length' : 'complete';
  // LM Studio can put a thinking model's whole JSON among its thoughts.
  const misplaced = ending === 'complete' && reply.content.trim() === '';
  return {
    text: replyWithoutKey(misplaced ? reply.reasoning : reply.content, endpoint),
    ending,
    tokens,
    fingerprint: reply.fingerprint,
  };
}

/** A 200 whose body is not a stream: a whole completion, an error, or a web page. */
export async function wholeBody(response: Response, model: string): Promise<unknown[]> {
  const body = await response.text();
  const error = errorIn(body);
  if (z.object({ choices: z.array(z.unknown()) }).safeParse(error).success) return [error];
  if (/"error"\s*:/.test(body)) throw Object.assign(new Error('An error inside a 200.'), { error });
  throw new Fault('not-an-endpoint', model);
}
