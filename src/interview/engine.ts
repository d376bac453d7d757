import type { Reply, Surface } from '../session/reply';
import { seedPaths } from '../store/seedFiles';
import { Problem } from '../text/problem';
import { lazyWorkspace } from '../workspace/lazyWorkspace';
import type { Workspace } from '../workspace/port';
import { amend } from './gates/amend';
import type { Amendment, Contribution } from './gates/amendment';
import { decide } from './gates/decide';
import type { Decision } from './gates/gate';
import { Listings } from './listings';
import { deleteLog, type InterviewLog, logPath, openLog } from './log/interviewLogs';
import type { Interview } from './log/state';
import type { EngineOptions, StartOptions } from './options';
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
  private readonly listeners = new Set<(id: string) => void>();

  constructor(private readonly options: EngineOptions) {
    this.root = options.root;
    this.workspace = lazyWorkspace(options.root, options.workspace);
    this.listings = new Listings(options.root);
  }

  /** Saves the idea, and gives the interview's id. Nothing runs until `run`. */
  async start(idea: string, options: StartOptions): Promise<string> {
    const id = await startInterview(this.root, idea, options);
    this.notify(id);
    return id;
  }

  /** Resolves once the reply is on disk. */
  reply(id: string, reply: Reply, surface: Surface): Promise<void> {
    return this.record(id, (state) => decide(state, reply, surface));
  }

  amend(id: string, change: Amendment | Contribution, surface: Surface): Promise<void> {
    return this.record(id, (state) => amend(state, change, surface));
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

  /** Stops what is running. A failure prompt follows, unless that was only advice or the scan. */
  async cancel(id: string): Promise<void> {
    await this.loops.get(id)?.cancel();
  }

  /** Includes what other processes have written. It runs nothing. */
  view(id: string): View {
    return viewOf(this.state(id), this.loops.get(id)?.activity ?? { running: [] });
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
