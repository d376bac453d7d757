import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as acp from '@agentclientprotocol/sdk';
import { parse } from 'jsonc-parser';
import { untilAborted } from '../llm/retry';
import { AgentProcess } from './AgentProcess';
import { modesOf } from './modes';
import type { Agent } from './presets';
import { agentFailed } from './problems';

export interface Turn {
  instructions: string;
  input: string;
  signal: AbortSignal;
  onUpdate: (update: acp.SessionUpdate) => void;
  /** The agent began to use a tool, or asked to. */
  onTool: (title: string) => void;
}

const GROUND_RULES =
  'You are serving as a plain language model for another program. Use no tool of your own: your folder is empty, and a tool call discards your reply. The program gives you all that you may read. Write only the reply that is asked for.';

/** What agents that have no preset call a mode that changes nothing. */
const READ_ONLY_MODES = ['read-only', 'ask', 'plan'];
/** How long the agent has to end a cancelled turn, and then to put the session away. */
const WIND_UP_MS = 2000;

/** One process of a coding agent, in an empty folder and without its tools. Each turn has a session of its own. */
export class RestrainedAgent {
  private readonly folder = mkdtempSync(join(tmpdir(), 'ouroboros-agent-'));
  private readonly running: AgentProcess;
  private readonly turns = new Map<string, Turn>();
  private busy = 0;
  private isRetired = false;

  constructor(
    private readonly agent: Agent,
    workspaces: readonly string[],
  ) {
    const { args = [], file, env = {} } = agent.asModel ?? {};
    process.once('exit', this.removeFolder);
    try {
      const cwd = join(this.folder, 'empty');
      mkdirSync(cwd);
      if (file) writeFileSync(join(this.folder, file.name), file.text);
      const fileArgs = file ? [file.flag, join(this.folder, file.name)] : [];
      this.running = new AgentProcess(
        { ...agent, command: [...agent.command, ...args, ...fileArgs] },
        {
          cwd,
          workspaces,
          env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, variable(name, value)])),
          onUpdate: (notification) => this.hear(notification),
          onPermission: (request) => Promise.resolve(this.refuse(request)),
        },
      );
    } catch (error) {
      this.removeFolder();
      throw error;
    }
  }

  get takesTurns(): boolean {
    return !this.isRetired && this.running.isAlive;
  }

  /** Opens a session and sends nothing in it, which shows a missing sign-in early. */
  check(signal: AbortSignal): Promise<void> {
    return this.inSession(undefined, signal, () => Promise.resolve());
  }

  async take(turn: Turn): Promise<acp.StopReason> {
    const instructions = `${GROUND_RULES}\n\n${turn.instructions}`;
    return this.inSession(instructions, turn.signal, async (sessionId, hasInstructions) => {
      this.turns.set(sessionId, turn);
      const text = hasInstructions ? `The request:\n\n${turn.input}` : `${instructions}\n\n${turn.input}`;
      return (await this.running.prompt(sessionId, withoutMentions(text))).stopReason;
    });
  }

  /** It takes no more turns, and ends once those under way have. */
  retire(): void {
    this.isRetired = true;
    if (this.busy === 0) void this.running.end().then(this.removeFolder);
  }

  private async inSession<Value>(
    instructions: string | undefined,
    signal: AbortSignal,
    work: (sessionId: string, hasInstructions: boolean) => Promise<Value>,
  ): Promise<Value> {
    this.busy++;
    this.running.keepsUsRunning(true);
    const opening = this.open(instructions);
    let working: Promise<Value> | undefined;
    try {
      const { sessionId, hasInstructions } = await untilAborted(opening, signal);
      working = work(sessionId, hasInstructions);
      return await untilAborted(working, signal);
    } finally {
      void opening
        .then(({ sessionId }) => this.putAway(sessionId, working, signal))
        .catch(() => undefined)
        .then(() => this.release());
    }
  }

  private async putAway(sessionId: string, working: Promise<unknown> | undefined, signal: AbortSignal) {
    this.turns.delete(sessionId);
    if (signal.aborted) this.running.cancel(sessionId);
    // One that does not heed a cancel hangs, or goes on spending.
    if (working && !(await settlesSoon(working))) this.isRetired = true;
    else await settlesSoon(this.running.discard(sessionId));
  }

  private release(): void {
    if (--this.busy > 0) return;
    if (this.isRetired) this.retire();
    else this.running.keepsUsRunning(false);
  }

  private async open(instructions: string | undefined) {
    const { name, asModel } = this.agent;
    const abilities = await this.running.abilities();
    const hasInstructions = instructions !== undefined && Boolean(abilities.systemPrompt?.mode?.override);
    const { sessionId, ...session } = await this.running.newSession({
      ...(hasInstructions && {
        systemPrompt: { mode: 'override', content: [{ type: 'text', text: instructions }] },
      }),
      ...(asModel?.sessionMeta && { _meta: asModel.sessionMeta }),
    });
    const { current, available } = modesOf(session);
    const isOffered = (mode: string) => available.some(({ id }) => id === mode);
    const mode = asModel ? asModel.mode : READ_ONLY_MODES.find(isOffered);
    if (mode !== undefined && !isOffered(mode))
      throw agentFailed(
        `${name} offers no "${mode}" mode, so it was sent nothing. Update it, or choose another model.`,
      );
    if (mode !== undefined && mode !== current) await this.running.setMode(sessionId, mode);
    return { sessionId, hasInstructions };
  }

  private hear({ sessionId, update }: acp.SessionNotification): void {
    const turn = this.turns.get(sessionId);
    if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update')
      turn?.onTool(update.title ?? '');
    else turn?.onUpdate(update);
  }

  private refuse({
    sessionId,
    toolCall,
    options,
  }: acp.RequestPermissionRequest): acp.RequestPermissionOutcome {
    this.turns.get(sessionId)?.onTool(toolCall.title ?? '');
    // "Reject always" might be remembered in the user's own work with the agent.
    const refusal = options.find(({ kind }) => kind === 'reject_once');
    return refusal ? { outcome: 'selected', optionId: refusal.optionId } : { outcome: 'cancelled' };
  }

  private readonly removeFolder = () => {
    process.off('exit', this.removeFolder);
    try {
      rmSync(this.folder, { recursive: true, force: true });
    } catch {
      // Windows keeps a folder that a process is still in. It holds nothing of the user's, and is among the temporary files.
    }
  };
}

function settlesSoon(work: Promise<unknown>): Promise<boolean> {
  return Promise.race([
    Promise.allSettled([work]).then(() => true),
    sleep(WIND_UP_MS, false, { ref: false }),
  ]);
}

function variable(name: string, value: string | object): string {
  if (typeof value === 'string') return value;
  return JSON.stringify({ ...(parse(process.env[name] ?? '') as object | undefined), ...value });
}

/** Some agents attach the file that follows an @, with no tool call. A word joiner keeps the path plain text. */
function withoutMentions(text: string): string {
  return text.replace(/(?<=^|\s)@(?="?(?:[/~.\\]|[a-z]:))/gi, '@\u2060');
}
