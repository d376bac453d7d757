import type { Reply, Surface } from '../session/reply';
import { seedPaths } from '../store/seedFiles';
import { Problem } from '../text/problem';
import { lazyWorkspace } from '../workspace/lazyWorkspace';
import type { Workspace } from '../workspace/port';
import { amend } from './gates/amend';
import type { Amendment, Contribution } from './gates/amendment';
import { decide, together } from './gates/decide';
import type { Decision } from './gates/gate';
import { Listings } from './listings';
import { deleteLog, type InterviewLog, logPath, openLog } from './log/interviewLogs';
import type { Interview } from './log/state';
import type { EngineOptions, StartOptions } from './options';
import { SecretKeeper } from './SecretKeeper';
import { startInterview } from './startInterview';
import type { InterviewLoop } from './tasks/InterviewLoop';
import type { Listing, View } from './view/view';
import { viewOf } from './view/viewOf';

/** The interviews of one folder, for every surface. Each method throws a Problem when it refuses. */
export class Engine {
  readonly root: string;
  readonly workspace: Workspace;
  private readonly listings: Listings;
  private readonly logs = new Map<string, InterviewLog>();
  private readonly loops = new Map<string, InterviewLoop>();
  private readonly secrets = new Map<string, SecretKeeper>();
  private readonly listeners = new Set<(id: string) => void>();

  constructor(private readonly options: EngineOptions) {
    this.root = options.root;
    this.workspace = lazyWorkspace(options.root, options.workspace);
    this.listings = new Listings(options.root);
  }

  /** Saves the idea, and gives the interview's id. Nothing runs until `run`. */
  async start(idea: string, options: StartOptions): Promise<string> {
    const secrets = new SecretKeeper();
    const id = await startInterview(this.root, idea, options, secrets);
    this.secrets.set(id, secrets);
    this.notify(id);
    return id;
  }

  /** Resolves once the reply is on disk. */
  reply(id: string, reply: Reply, surface: Surface): Promise<void> {
    return this.recordMasked(id, reply, (state, sent) => decide(state, sent, surface));
  }

  async amend(id: string, change: Amendment | Contribution, surface: Surface): Promise<void> {
    if (change.type === 'keep-for-project') {
      const { keepForProject } = await import('./keepForProject');
      return this.record(id, (state) => keepForProject(this.root, state, change.id));
    }
    if (change.type !== 'unmask')
      return this.recordMasked(id, change, (state, sent) => amend(state, sent, surface));
    const { placeholder } = change;
    const value = this.secretsOf(id).valueOf(placeholder);
    if (value === undefined)
      throw new Problem(
        'secret-gone',
        'That text was never stored, so it cannot be put back. Revise the line, and send it again with its secrets kept.',
      );
    return this.record(id, () => [{ type: 'secretUnmasked', placeholder, value }]);
  }

  /** Works until a person is needed and no advice is due. It also resumes. A live surface need not await it. */
  async run(id: string): Promise<View> {
    const { InterviewLoop } = await import('./tasks/InterviewLoop');
    const loop =
      this.loops.get(id) ??
      new InterviewLoop(this.logOf(id), this.options, this.workspace, () => this.notify(id));
    this.loops.set(id, loop);
    await loop.run();
    return this.view(id);
  }

  /** Stops what is running. A failure prompt follows, unless that was only advice, the scan or the reading of the code. */
  async cancel(id: string): Promise<void> {
    await this.loops.get(id)?.cancel();
  }

  /** Includes what other processes have written. It runs nothing. */
  view(id: string): View {
    const activity = this.loops.get(id)?.activity ?? { running: [] };
    return viewOf(this.state(id), { ...activity, unmaskable: this.secretsOf(id).placeholders });
  }

  state(id: string): Interview {
    return this.logOf(id).current();
  }

  list(): Promise<Listing[]> {
    return this.listings.all();
  }

  /** Relative paths, drafts included. */
  seeds(): string[] {
    return seedPaths(this.root);
  }

  /** Deletes the log. A seed that it wrote stays. */
  async delete(id: string): Promise<void> {
    this.loops.get(id)?.dispose();
    this.loops.delete(id);
    await deleteLog(this.root, id);
    this.logs.delete(id);
    this.notify(id);
  }

  /** Tells of new events, streamed text and progress in this process. Gives a function that stops it. */
  onChange(listener: (id: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  dispose(): void {
    this.listeners.clear();
    for (const loop of this.loops.values()) loop.dispose();
  }

  private async record(id: string, decideOn: (state: Interview) => Decision): Promise<void> {
    await this.logOf(id).append((state) => {
      const decision = decideOn(state);
      if (decision instanceof Problem) throw decision;
      return decision;
    });
    this.notify(id);
  }

  private recordMasked<Sent extends object>(
    id: string,
    given: Sent,
    decideOn: (state: Interview, sent: Sent) => Decision,
  ): Promise<void> {
    return this.record(id, (state) => {
      if ('keepSecrets' in given && given.keepSecrets) return decideOn(state, given);
      const { sent, events } = this.secretsOf(id).masked(given, state.masked);
      return together(decideOn(state, sent), events);
    });
  }

  private secretsOf(id: string): SecretKeeper {
    const keeper = this.secrets.get(id) ?? new SecretKeeper();
    this.secrets.set(id, keeper);
    return keeper;
  }

  private logOf(id: string): InterviewLog {
    // Throws if another process has deleted it.
    logPath(this.root, id);
    const log = this.logs.get(id) ?? openLog(this.root, id);
    this.logs.set(id, log);
    return log;
  }

  private notify(id: string): void {
    for (const listener of this.listeners) listener(id);
  }
}
