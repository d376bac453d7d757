import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import * as acp from '@agentclientprotocol/sdk';
import { name, version } from '../../package.json';
import { endProcessTree, killProcessGroup } from '../processes/endProcessTree';
import { messageOf, Problem } from '../text/problem';
import type { Agent } from './presets';
import { agentFailed, reportedError, signedOut, silent } from './problems';
import { endOf, type Place, spawnAgent } from './spawnAgent';

interface Launch extends Place {
  onUpdate: (notification: acp.SessionNotification) => void;
  onPermission: (request: acp.RequestPermissionRequest) => Promise<acp.RequestPermissionOutcome>;
}

/** How long the agent may take over anything but a prompt. */
const SET_UP_MS = 120_000;
/** How long an agent whose pipe has closed is given to exit and say why. */
const LAST_WORDS_MS = 1500;
const AUTH_REQUIRED = -32000;
const METHODS = acp.methods.agent;

/** A running coding agent, spoken to over the Agent Client Protocol. Every failure is a Problem with its remedy. */
export class AgentProcess {
  private readonly child: ChildProcess;
  private readonly connection: acp.ClientConnection;
  private readonly ended: Promise<Problem>;
  private greeting: Promise<acp.InitializeResponse> | undefined;
  private readonly killAtExit = () => killProcessGroup(this.child);

  constructor(
    private readonly agent: Agent,
    private readonly launch: Launch,
  ) {
    const child = (this.child = spawnAgent(agent, launch));
    process.once('exit', this.killAtExit);
    this.ended = endOf(child, agent);
    if (!child.stdin || !child.stdout)
      throw agentFailed(`${agent.name} could not be given its pipes. Retry.`);
    this.connection = acp
      .client({ name })
      .onNotification(acp.methods.client.session.update, ({ params }) => launch.onUpdate(params))
      .onRequest(acp.methods.client.session.requestPermission, async ({ params }) => ({
        outcome: await launch.onPermission(params),
      }))
      .connect(
        acp.ndJsonStream(
          Writable.toWeb(child.stdin),
          Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>,
        ),
      );
    // A child of the agent may keep the pipes open after the agent itself has gone.
    void this.ended.then((problem) => this.connection.close(problem));
  }

  get isAlive(): boolean {
    return !this.connection.signal.aborted && this.child.exitCode === null && this.child.signalCode === null;
  }

  async abilities(): Promise<acp.SessionCapabilities> {
    return (await this.greet()).agentCapabilities?.sessionCapabilities ?? {};
  }

  async newSession(fields: Partial<acp.NewSessionRequest> = {}): Promise<acp.NewSessionResponse> {
    const { authMethods = [] } = await this.greet();
    const peer = this.connection.agent;
    const open = () => peer.request(METHODS.session.new, { cwd: this.launch.cwd, mcpServers: [], ...fields });
    // Which of several accounts to use is not for us to pick.
    const [only, another] = authMethods.filter((method) => !('type' in method));
    return this.setUp(
      open().catch(async (error: unknown) => {
        if (!isAuthRequired(error) || !only || another) throw error;
        await this.authenticate(only.id);
        return open();
      }),
    );
  }

  async setMode(sessionId: string, modeId: string): Promise<void> {
    await this.setUp(this.connection.agent.request(METHODS.session.setMode, { sessionId, modeId }));
  }

  prompt(sessionId: string, text: string): Promise<acp.PromptResponse> {
    return this.explained(
      this.connection.agent.request(METHODS.session.prompt, { sessionId, prompt: [{ type: 'text', text }] }),
    );
  }

  cancel(sessionId: string): void {
    this.connection.agent.notify(METHODS.session.cancel, { sessionId }).catch(() => undefined);
  }

  /** Frees a session, and takes it out of the agent's history, as far as the agent can do either. */
  async discard(sessionId: string): Promise<void> {
    const abilities = await this.abilities();
    const peer = this.connection.agent;
    if (abilities.delete) await this.setUp(peer.request(METHODS.session.delete, { sessionId }));
    else if (abilities.close) await this.setUp(peer.request(METHODS.session.close, { sessionId }));
  }

  /** An agent that only waits for the next request must not keep a finished command from exiting. */
  keepsUsRunning(does: boolean): void {
    const { child } = this;
    for (const handle of [child, ...([child.stdin, child.stdout, child.stderr] as Socket[])]) {
      if (does) handle.ref();
      else handle.unref();
    }
  }

  /** Ends the agent with all that it started. Never rejects. */
  async end(): Promise<void> {
    this.child.stdin?.end();
    await endProcessTree(this.child);
    process.off('exit', this.killAtExit);
  }

  private greet(): Promise<acp.InitializeResponse> {
    return (this.greeting ??= this.setUp(this.handshake()));
  }

  private async handshake(): Promise<acp.InitializeResponse> {
    const { agent } = this;
    const greeting = await this.connection.agent.request(METHODS.initialize, {
      protocolVersion: acp.PROTOCOL_VERSION,
      clientInfo: { name, version },
    });
    if (greeting.protocolVersion !== acp.PROTOCOL_VERSION) {
      throw agentFailed(
        `${agent.name} did not answer in version ${acp.PROTOCOL_VERSION} of the Agent Client Protocol. Update it, or check its arguments.`,
      );
    }
    const method = greeting.authMethods?.find(({ id }) => id === agent.authMethod);
    if (method) await this.authenticate(method.id);
    return greeting;
  }

  private async authenticate(methodId: string): Promise<void> {
    try {
      await this.connection.agent.request(METHODS.authenticate, { methodId });
    } catch (error) {
      throw error instanceof acp.RequestError ? signedOut(this.agent) : error;
    }
  }

  private setUp<Value>(request: Promise<Value>): Promise<Value> {
    const giveUp = () => this.connection.close(silent(this.agent, `nothing for ${SET_UP_MS / 1000} s`));
    const timer = setTimeout(giveUp, SET_UP_MS).unref();
    return this.explained(request).finally(() => clearTimeout(timer));
  }

  private async explained<Value>(request: Promise<Value>): Promise<Value> {
    const { agent } = this;
    try {
      return await request;
    } catch (error) {
      if (error instanceof Problem) throw error;
      if (isAuthRequired(error)) throw signedOut(agent);
      if (error instanceof acp.RequestError) {
        const data = error.data === undefined ? '' : ` ${JSON.stringify(error.data)}`;
        throw reportedError(agent, error.message + data);
      }
      const broken = agentFailed(
        `${agent.name} broke off: ${messageOf(error)}. Check that it speaks the Agent Client Protocol.`,
      );
      throw await Promise.race([this.ended, sleep(LAST_WORDS_MS, broken)]);
    }
  }
}

const isAuthRequired = (error: unknown) => error instanceof acp.RequestError && error.code === AUTH_REQUIRED;
