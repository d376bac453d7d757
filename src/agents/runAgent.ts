import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as acp from '@agentclientprotocol/sdk';
import type { ProgressLine } from '../session/progress';
import { capitalise } from '../text/phrases';
import { AgentProcess } from './AgentProcess';
import { describeMode, type Modes, modesAfter, modesOf } from './modes';
import type { Agent } from './presets';
import { agentFailed } from './problems';
import { detailsOf, withUpdate } from './updates';

export interface PermissionRequest {
  title: string;
  details: { title: string; items: string[] }[];
  options: { label: string; kind: acp.PermissionOptionKind }[];
}

interface Job {
  root: string;
  prompt: string;
  signal: AbortSignal;
  /** The first line states the agent's permission mode. */
  onProgress: (lines: ProgressLine[]) => void;
  /** Gives the index of the option that the user picked, or undefined once the job is stopped. */
  askPermission: (request: PermissionRequest) => Promise<number | undefined>;
}

/** How long a stopped agent has to wind up. */
const WIND_UP_MS = 1500;

const EARLY_ENDS: Partial<Record<acp.StopReason, string>> = {
  max_tokens: 'ran out of tokens',
  max_turn_requests: 'reached its limit of requests',
  refusal: 'refused the work',
  cancelled: 'cancelled the work',
};

/** One turn of a coding agent in the workspace. However it ends, the agent's processes end too. */
export async function runAgent(agent: Agent, job: Job): Promise<void> {
  job.signal.throwIfAborted();
  let lines: ProgressLine[] = [];
  let modes: Modes | undefined;
  const show = () =>
    modes &&
    job.onProgress([
      { id: 'mode', kind: 'step', text: describeMode(agent.name, modes), status: 'done' },
      ...lines,
    ]);

  const running = new AgentProcess(agent, {
    cwd: job.root,
    workspaces: [job.root],
    onUpdate({ update }) {
      lines = withUpdate(lines, update);
      modes &&= modesAfter(modes, update);
      show();
    },
    onPermission: (request) => putToUser(request, lines, job),
  });

  async function takeTurn(): Promise<void> {
    const { sessionId, ...session } = await running.newSession();
    job.signal.throwIfAborted();
    job.signal.addEventListener('abort', () => running.cancel(sessionId));
    modes = modesOf(session);
    show();
    const early = EARLY_ENDS[(await running.prompt(sessionId, job.prompt)).stopReason];
    if (early)
      throw agentFailed(
        `${agent.name} ${early} before it had finished. What it changed so far is still there.`,
      );
  }

  const stopped = once(job.signal, 'abort').then(() => sleep(WIND_UP_MS, undefined, { ref: false }));
  try {
    // Whatever a stopped agent reports is only the result of the stop.
    await Promise.race([takeTurn(), stopped]).finally(() => job.signal.throwIfAborted());
  } finally {
    await running.end();
  }
}

async function putToUser(
  { toolCall, options }: acp.RequestPermissionRequest,
  lines: ProgressLine[],
  job: Job,
): Promise<acp.RequestPermissionOutcome> {
  const title =
    toolCall.title ?? lines.find(({ id }) => id === `tool ${toolCall.toolCallId}`)?.text ?? 'Use a tool';
  // Some agents give only a path as the title.
  const action = toolCall.kind && toolCall.kind !== 'other' ? `${capitalise(toolCall.kind)}: ` : '';
  const picked = await job.askPermission({
    title: action + title,
    details: detailsOf(toolCall),
    options: options.map((option) => ({ label: option.name, kind: option.kind })),
  });
  const optionId = options[picked ?? -1]?.optionId;
  return optionId === undefined ? { outcome: 'cancelled' } : { outcome: 'selected', optionId };
}
