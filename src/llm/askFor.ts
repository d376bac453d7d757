import type * as z from 'zod';
import type { Usage } from '../session/usage';
import type { ChatModel, ChatReply, Message } from './chatModel';
import { Fault, isFault } from './faults';
import { contextFor, REPLY_TOKENS, replyTokensIn } from './replyRoom';
import { jsonSchemaOf, outlineOf, withLooserLengths } from './replySchema';
import { objectsIn, withoutThinking } from './replyText';
import { untilAborted, withRetries } from './retry';
import { estimateTokens, startWithin } from './tokens';

/** Keep all three the same from call to call, so that servers can cache them. */
export interface Task<Value> {
  /** Letters, digits and underscores. */
  name: string;
  /** The reply's shape is appended. */
  instructions: string;
  /**
   * Instructions that several tasks have in common. With these, the task's own come after its input,
   * so that a server can reuse an input that it read for another task.
   */
  shared?: string;
  /** An object at the root. Every key is asked for; `.default()` forgives one that is missing. */
  reply: z.ZodType<Value>;
}

/**
 * What the model reads after the instructions. A function is told how many tokens it may fill, and is
 * asked again with fewer if the model overflows. It gives the parts of a Message.
 */
export type Input = string | ((room: number) => string[]);

export interface Asking<Value> {
  signal: AbortSignal;
  /** Once for each call, failed ones too. */
  countUsage?: (usage: Usage) => void;
  /** The raw reply so far. Each attempt begins it afresh. */
  onText?: (text: string) => void;
  /** What is wrong with a reply that has the right shape, in words for the model. */
  check?: (value: Value) => string | undefined;
}

/** A repair quotes as much of the faulty reply as there is room for, and at least this. */
const LEAST_QUOTED_TOKENS = 150;
/** No reply needs more characters. A model that goes past this is repeating itself. */
const LONGEST_REPLY = 60_000;
const MOST_OVERFLOWS = 3;

const learnedContext = new WeakMap<ChatModel, number>();

/** Asks for a value of the task's shape. Retries passing faults, repairs once, and otherwise throws a Fault. */
export async function askFor<Value>(
  model: ChatModel,
  task: Task<Value>,
  input: Input,
  asking: Asking<Value>,
): Promise<Value> {
  const json = jsonSchemaOf(task.reply);
  const own = `${task.instructions}\n\nReply with one JSON object and nothing else:\n${outlineOf(json)}`;
  const [instructions, closing] = task.shared === undefined ? [own, ''] : [task.shared, `\n\n${own}`];
  const call = { model, instructions, schema: { name: task.name, json: withLooserLengths(json) } };
  const render = (room: number) => {
    const parts = typeof input === 'string' ? [input] : input(room - estimateTokens(closing));
    return [...parts.slice(0, -1), (parts.at(-1) ?? '') + closing];
  };
  const tokensOf = (parts: string[]) => estimateTokens(instructions) + estimateTokens(parts.join(''));
  const sizeOf = (parts: string[]) => contextFor(tokensOf(parts));
  const roomIn = (context: number) => context - replyTokensIn(context) - estimateTokens(instructions);

  let context = await contextOf(model, sizeOf(render(Infinity)), asking.signal);
  let parts = render(roomIn(context));
  for (let overflows = 0; ; overflows++) {
    try {
      const spareTokens = context - sizeOf(parts);
      return await askAndRepair({ ...call, spareTokens }, task.reply, { role: 'user', parts }, asking);
    } catch (error) {
      if (!isFault(error, 'context-overflow') || overflows === MOST_OVERFLOWS) throw error;
      const size = sizeOf(parts);
      const reported = error.circumstances.contextTokens ?? Infinity;
      // A size that should have fitted means that the estimate is too low for this tokenizer.
      context = reported < size ? reported : Math.floor(size * 0.7);
      parts = render(roomIn(context));
      const hasShrunk = sizeOf(parts) < size;
      // A guess that cannot be tried is not kept, or each retry would lower it further.
      if (hasShrunk || context === reported) learnedContext.set(model, context);
      if (!hasShrunk) throw error;
    }
  }
}

/** How many tokens the model can read, as far as is known. */
export async function contextOf(model: ChatModel, needed: number, signal: AbortSignal): Promise<number> {
  return Math.min(await model.contextTokens(needed, signal), learnedContext.get(model) ?? Infinity);
}

interface Call {
  model: ChatModel;
  instructions: string;
  schema: { name: string; json: Record<string, unknown> };
  /** What the request and its reply leave of the context. */
  spareTokens: number;
}

async function askAndRepair<Value>(
  call: Call,
  shape: z.ZodType<Value>,
  input: Message,
  asking: Asking<Value>,
) {
  const attempt = (messages: Message[]) =>
    withRetries(async () => {
      const reply = await send(call, messages, asking);
      const verdict = judge(reply, shape, asking.check);
      if (reply.ending === 'broken' && 'flaw' in verdict) throw new Fault('broken-stream', call.model.name);
      return { reply, verdict };
    }, asking.signal);

  const first = await attempt([input]);
  if ('value' in first.verdict) return first.verdict.value;
  // A reply that ran on is no example to follow.
  const quotable = first.reply.ending === 'length' ? 0 : Math.min(call.spareTokens, REPLY_TOKENS.most);
  const quoted = startWithin(
    withoutThinking(first.reply.text).trim(),
    Math.max(quotable, LEAST_QUOTED_TOKENS),
  );
  const { reply, verdict } = await attempt([
    input,
    { role: 'assistant', parts: [quoted || '(nothing)'] },
    {
      role: 'user',
      parts: [`That reply cannot be used: ${first.verdict.flaw}. Send the whole JSON object again.`],
    },
  ]);
  if ('value' in verdict) return verdict.value;
  if (reply.ending === 'length') throw new Fault('reply-too-long', call.model.name);
  throw new Fault('bad-reply', call.model.name, { detail: verdict.flaw });
}

async function send(
  { model, instructions, schema }: Call,
  messages: Message[],
  asking: Omit<Asking<unknown>, 'check'>,
): Promise<ChatReply> {
  asking.signal.throwIfAborted();
  const runaway = new AbortController();
  const signal = AbortSignal.any([asking.signal, runaway.signal]);
  let reply: ChatReply = { text: '', ending: 'length' };
  const onText = (text: string) => {
    if (signal.aborted) return;
    reply.text = text;
    if (text.length > LONGEST_REPLY) runaway.abort();
    else asking.onText?.(text);
  };
  try {
    reply = await untilAborted(model.send({ instructions, messages, schema, signal, onText }), signal);
  } catch (error) {
    if (!runaway.signal.aborted) throw error;
  } finally {
    const sent = instructions + messages.flatMap((message) => message.parts).join('');
    const estimate = {
      inputTokens: reply.text ? estimateTokens(sent) : 0,
      outputTokens: estimateTokens(reply.text),
    };
    asking.countUsage?.({ calls: 1, ...(reply.tokens ?? estimate) });
  }
  return reply;
}

function judge<Value>(
  { text, ending }: ChatReply,
  shape: z.ZodType<Value>,
  check: Asking<Value>['check'],
): { value: Value } | { flaw: string } {
  let flaw = ending === 'length' ? 'it was cut off, so be briefer' : 'it holds no valid JSON object';
  // A model that corrects itself means its last object.
  for (const [index, object] of objectsIn(text).reverse().entries()) {
    const parsed = shape.safeParse(object);
    const wrong = parsed.success ? check?.(parsed.data) : describe(parsed.error);
    if (parsed.success && wrong === undefined) return { value: parsed.data };
    if (index === 0) flaw = wrong ?? flaw;
  }
  return { flaw };
}

function describe({ issues }: z.ZodError): string {
  return issues
    .slice(0, 4)
    .map(({ path, message }) => `${path.join('.') || 'the object'}: ${message}`)
    .join('; ');
}
