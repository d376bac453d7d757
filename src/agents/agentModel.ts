import type { ChatModel, ChatReply, ChatRequest, Message, TrafficLog } from '../llm/chatModel';
import { Fault, isFault } from '../llm/faults';
import { tellsOfOverflow } from '../llm/openai/faultOf';
import { Watchdog } from '../llm/watchdog';
import { Problem } from '../text/problem';
import type { Agent } from './presets';
import { silent } from './problems';
import { RestrainedAgent } from './RestrainedAgent';

export interface AgentModel extends ChatModel {
  /** Starts the agent ahead of the first request, and throws what that request would. It sends no prompt. */
  warmUp(signal: AbortSignal): Promise<void>;
  /** Ends the agent once its requests have ended. */
  dispose(): void;
}

interface Options {
  /** No program is taken from these folders. */
  workspaces: readonly string[];
  log?: TrafficLog | undefined;
  contextTokens?: number | undefined;
}

/** The protocol does not tell the size beforehand. This leaves room for the agent's own instructions. */
const GUESSED_CONTEXT = 64_000;
/** An agent may hide its thinking, retry by itself, or use a slow local model. */
const PATIENCE = { firstMs: 600_000, betweenMs: 300_000 };
const IDLE_MS = 30 * 60_000;

/** A coding agent as a model. One process serves every request, and is started again after a failure. */
export function agentModel(agent: Agent, options: Options): AgentModel {
  const { name } = agent;
  const { workspaces, log } = options;
  let warm: RestrainedAgent | undefined;
  let idle: NodeJS.Timeout | undefined;

  function dispose(): void {
    clearTimeout(idle);
    warm?.retire();
    warm = undefined;
  }

  async function withAgent<Value>(
    signal: AbortSignal,
    work: (running: RestrainedAgent) => Promise<Value>,
  ): Promise<Value> {
    if (!warm?.takesTurns) dispose();
    const running = (warm ??= new RestrainedAgent(agent, workspaces));
    clearTimeout(idle);
    idle = setTimeout(dispose, IDLE_MS).unref();
    try {
      return await work(running);
    } catch (error) {
      signal.throwIfAborted();
      // A new process also sees a sign-in made since.
      if (error instanceof Problem && !isFault(error, 'used-tool', 'refused')) running.retire();
      if (isFault(error, 'timed-out', 'stalled')) throw silent(agent, error.circumstances.detail ?? '');
      const isOverflow =
        error instanceof Problem && error.code === 'agent-failed' && tellsOfOverflow(error.message);
      throw isOverflow ? new Fault('context-overflow', name) : error;
    }
  }

  async function converse(running: RestrainedAgent, request: ChatRequest): Promise<ChatReply> {
    const toolUse = new AbortController();
    const watchdog = new Watchdog(name, AbortSignal.any([request.signal, toolUse.signal]), PATIENCE);
    const input = transcriptOf(request.messages);
    let text = '';
    log?.(`To ${name}\n${request.instructions}\n\n${input}`);
    try {
      const stopReason = await running.take({
        instructions: request.instructions,
        input,
        signal: watchdog.signal,
        onTool: (detail) => toolUse.abort(new Fault('used-tool', name, { detail })),
        onUpdate(update) {
          if (update.sessionUpdate === 'agent_thought_chunk') watchdog.thinking();
          if (update.sessionUpdate !== 'agent_message_chunk' || update.content.type !== 'text') return;
          watchdog.feed();
          request.onText((text += update.content.text));
        },
      });
      watchdog.signal.throwIfAborted();
      log?.(`Reply from ${name}\n${text}`);
      if (stopReason === 'refusal') throw new Fault('refused', name);
      return { text, ending: ENDINGS[stopReason] };
    } finally {
      watchdog.stop();
    }
  }

  return {
    name,
    contextTokens: () => Promise.resolve(options.contextTokens ?? GUESSED_CONTEXT),
    send: (request) => withAgent(request.signal, (running) => converse(running, request)),
    warmUp: (signal) => withAgent(signal, (running) => running.check(signal)),
    dispose,
  };
}

const ENDINGS = {
  end_turn: 'complete',
  max_tokens: 'length',
  max_turn_requests: 'length',
  cancelled: 'broken',
} as const;

/** A session begins empty and takes only the user's words, so an earlier reply is quoted. */
function transcriptOf(messages: Message[]): string {
  return messages
    .map(({ role, parts }) => (role === 'user' ? parts.join('') : `You replied:\n${parts.join('')}`))
    .join('\n\n');
}
