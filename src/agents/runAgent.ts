import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import * as acp from '@agentclientprotocol/sdk';
import spawn from 'cross-spawn';
import { name, version } from '../../package.json';
import type { ProgressLine } from '../evolution/view/view';
import { childEnvironment } from '../processes/childEnvironment';
import { endProcessTree, IN_OWN_GROUP, killProcessGroup } from '../processes/endProcessTree';
import { capitalise, shorten } from '../text/phrases';
import { codeOf, messageOf, Problem } from '../text/problem';
import type { Agent } from './presets';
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
  onProgress: (lines: ProgressLine[]) => void;
  /** Gives the index of the option that the user picked, or undefined once the job is stopped. */
  askPermission: (request: PermissionRequest) => Promise<number | undefined>;
}

const HANDSHAKE_MS = 120_000;
/** How long a stopped agent has to wind up, and a failing one to say why. */
const WIND_UP_MS = 1500;
const AUTH_REQUIRED = -32000;

const EARLY_ENDS: Partial<Record<acp.StopReason, string>> = {
  max_tokens: 'ran out of tokens',
  max_turn_requests: 'reached its limit of requests',
  refusal: 'refused the work',
  cancelled: 'cancelled the work',
};

/** One turn of a coding agent, over the Agent Client Protocol. However it ends, the agent's processes end too. */
export async function runAgent(agent: Agent, job: Job): Promise<void> {
  job.signal.throwIfAborted();
  const [program = '', ...args] = agent.command;
  const child = spawn(program, args, {
    ...IN_OWN_GROUP,
    cwd: job.root,
    env: childEnvironment(),
    stdio: 'pipe',
  });
  const killAtExit = () => killProcessGroup(child);
  process.once('exit', killAtExit);
  let complaint = '';
  child.stderr
    ?.setEncoding('utf8')
    .on('data', (text: string) => (complaint = (complaint + text).slice(-600)));
  // A pipe to a dead agent fails, and its end is reported below.
  child.stdin?.on('error', () => undefined);
  const ended = new Promise<Problem>((resolve) => {
    child.once('error', (error) => resolve(notStarted(agent, error)));
    child.once(
      'exit',
      (code, signal) => void sleep(50).then(() => resolve(endedEarly(agent, code ?? signal, complaint))),
    );
  });
  const stopped = once(job.signal, 'abort').then(() => sleep(WIND_UP_MS, undefined, { ref: false }));
  try {
    const turn = converse(child, agent, job).catch(async (error: unknown) => {
      if (error instanceof Problem) return error;
      if (error instanceof acp.RequestError) return refused(agent, error);
      const broken = new Problem(
        'agent-failed',
        `${agent.name} broke off: ${messageOf(error)}. Check that it speaks the Agent Client Protocol.`,
      );
      return Promise.race([ended, sleep(WIND_UP_MS, broken)]);
    });
    const fault = await Promise.race([turn, ended, stopped]);
    job.signal.throwIfAborted();
    if (fault) throw fault;
  } finally {
    child.stdin?.end();
    await endProcessTree(child);
    process.off('exit', killAtExit);
  }
}

async function converse({ stdin, stdout }: ChildProcess, agent: Agent, job: Job): Promise<undefined> {
  if (!stdin || !stdout) throw new Error('it has no pipes');
  let lines: ProgressLine[] = [];
  const client = acp
    .client({ name })
    .onNotification(acp.methods.client.session.update, ({ params }) => {
      job.onProgress((lines = withUpdate(lines, params.update)));
    })
    .onRequest(acp.methods.client.session.requestPermission, async ({ params: { toolCall, options } }) => {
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
      return {
        outcome: optionId === undefined ? { outcome: 'cancelled' } : { outcome: 'selected', optionId },
      };
    });

  const stream = acp.ndJsonStream(
    Writable.toWeb(stdin),
    Readable.toWeb(stdout) as ReadableStream<Uint8Array>,
  );
  const { stopReason } = await client.connectWith(stream, async (peer) => {
    const hello = peer.request(acp.methods.agent.initialize, {
      protocolVersion: acp.PROTOCOL_VERSION,
      clientInfo: { name, version },
    });
    const greeting = await Promise.race([hello, sleep(HANDSHAKE_MS, undefined, { ref: false })]);
    if (greeting?.protocolVersion !== acp.PROTOCOL_VERSION) {
      throw new Problem(
        'agent-failed',
        `${agent.name} did not answer in version ${acp.PROTOCOL_VERSION} of the Agent Client Protocol. Update it, or check its arguments.`,
      );
    }
    const { sessionId } = await peer.request(acp.methods.agent.session.new, {
      cwd: job.root,
      mcpServers: [],
    });
    job.signal.throwIfAborted();
    job.signal.addEventListener(
      'abort',
      () => void peer.notify(acp.methods.agent.session.cancel, { sessionId }).catch(() => undefined),
    );
    return peer.request(acp.methods.agent.session.prompt, {
      sessionId,
      prompt: [{ type: 'text', text: job.prompt }],
    });
  });
  const early = EARLY_ENDS[stopReason];
  if (early)
    throw new Problem(
      'agent-failed',
      `${agent.name} ${early} before it had finished. What it changed so far is still there.`,
    );
  return undefined;
}

function notStarted(agent: Agent, error: Error): Problem {
  const program = agent.command[0] ?? '';
  if (codeOf(error) !== 'ENOENT')
    return new Problem('agent-failed', `${program} could not start: ${error.message}.`);
  const remedy = agent.package ? `Install it with "npm install -g ${agent.package}"` : 'Give its whole path';
  return new Problem('no-agent', `There is no program "${program}" on the PATH. ${remedy}, then retry.`);
}

function endedEarly({ name: agent }: Agent, how: number | string | null, complaint: string): Problem {
  const said = shorten(stripVTControlCharacters(complaint), 600);
  return new Problem(
    'agent-failed',
    `${agent} ended (${how ?? 'no code'}) before it had finished. ${said ? `It said: ${said}` : 'Run it in a terminal to see why.'}`,
  );
}

function refused({ name: agent }: Agent, error: acp.RequestError): Problem {
  const remedy =
    error.code === AUTH_REQUIRED ? 'Sign in to it in a terminal' : 'Check that it works in a terminal';
  return new Problem(
    'agent-failed',
    `${agent} reported an error: ${shorten(error.message, 400).replace(/\.$/, '')}. ${remedy}, then retry.`,
  );
}
