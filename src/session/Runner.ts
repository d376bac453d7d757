import type { Usage } from './usage';

/** A task's result. It becomes events only under the log's lock, against the newest state. */
export type Conclusion<State, Event> = (state: State) => Event[];

/** A task's result counts only while the state still asks for its key. */
interface Keyed {
  key: string;
}

export interface Log<State, Event> {
  current(): State;
  append(decide: (state: State) => readonly Event[]): Promise<State>;
}

/** What one kind of session, an interview or an evolution, tells the runner. */
export interface Loop<State, Event, Task extends Keyed> {
  /** All that should be happening in a state. */
  tasksOf(state: State): Task[];
  perform(task: Task, signal: AbortSignal): Promise<Conclusion<State, Event>>;
  /** What a task that threw leaves in the log. */
  failure(task: Task, error: unknown): Conclusion<State, Event>;
  /** After tasks were started or stopped. */
  onChange(state: State): void;
}

interface Running<Task> {
  task: Task;
  stop: AbortController;
  /** Rejects only when the log cannot be written. */
  settled: Promise<void>;
}

/** Keeps one session's tasks in step with its log: starts the missing ones, and aborts the obsolete ones. */
export class Runner<State, Event, Task extends Keyed> {
  private readonly running = new Map<string, Running<Task>>();
  /** Aborted tasks too, which may still be ending their processes. */
  private readonly executing = new Set<Promise<void>>();
  private readonly unloggedUsage: Usage[] = [];
  private disposed = false;

  constructor(
    private readonly log: Log<State, Event | { type: 'modelUsed'; usage: Usage }>,
    private readonly loop: Loop<State, Event, Task>,
  ) {}

  get tasks(): Task[] {
    return [...this.running.values()].map(({ task }) => task);
  }

  /** Resolves when no task is left. */
  async run(): Promise<void> {
    this.reconcile();
    while (this.running.size > 0) {
      await Promise.race([...this.running.values()].map(({ settled }) => settled));
      this.reconcile();
    }
  }

  /** Resolves when that task has ended, or at once if it is not running. */
  async settled(task: Task): Promise<void> {
    await this.running.get(task.key)?.settled;
  }

  /** Resolves when every task begun so far has returned, and what the aborted ones cost is in the log. */
  async ended(): Promise<void> {
    await Promise.allSettled(this.executing);
    if (this.unloggedUsage.length > 0) await this.log.append(() => this.takeUsage());
  }

  /** Ends tasks early, by logging another conclusion in their place. */
  async overrule(tasks: Task[], conclusionOf: (task: Task) => Conclusion<State, Event>): Promise<void> {
    await Promise.all(tasks.map((task) => this.commit(task, conclusionOf(task))));
    this.reconcile();
  }

  /** A call is paid for even when its result is dropped, so it is logged with whatever comes next. */
  countUsage(usage: Usage): void {
    this.unloggedUsage.push(usage);
  }

  wants(state: State, task: Task): boolean {
    return this.loop.tasksOf(state).some(({ key }) => key === task.key);
  }

  /** Logs nothing of the running tasks, so that they start afresh when the session is resumed. */
  dispose(): void {
    this.disposed = true;
    for (const key of this.running.keys()) this.drop(key);
  }

  private reconcile(): void {
    if (this.disposed) return;
    const state = this.log.current();
    const tasks = this.loop.tasksOf(state);
    for (const key of this.running.keys()) if (tasks.every((task) => task.key !== key)) this.drop(key);
    for (const task of tasks) if (!this.running.has(task.key)) this.start(task);
    this.loop.onChange(state);
  }

  private drop(key: string): void {
    const running = this.running.get(key);
    this.running.delete(key);
    running?.stop.abort();
  }

  private start(task: Task): void {
    const stop = new AbortController();
    const aborted = new Promise<void>((resolve) => stop.signal.addEventListener('abort', () => resolve()));
    const execution = this.execute(task, stop.signal).finally(() => this.executing.delete(execution));
    this.executing.add(execution);
    const settled = Promise.race([execution, aborted]).finally(() => {
      if (this.running.get(task.key)?.stop === stop) this.drop(task.key);
    });
    // Whoever awaits `run` hears of it.
    settled.catch(() => undefined);
    this.running.set(task.key, { task, stop, settled });
  }

  private async execute(task: Task, signal: AbortSignal): Promise<void> {
    const conclusion = await this.loop
      .perform(task, signal)
      .catch((error: unknown) => this.loop.failure(task, error));
    if (!signal.aborted) await this.commit(task, conclusion);
  }

  /** Another process, or a reply, may have made the result obsolete while it was worked out. */
  private async commit(task: Task, conclusion: Conclusion<State, Event>): Promise<void> {
    await this.log.append((state) => {
      const used = this.takeUsage();
      if (!this.wants(state, task)) return used;
      try {
        return [...used, ...conclusion(state)];
      } catch (error) {
        return [...used, ...this.loop.failure(task, error)(state)];
      }
    });
  }

  private takeUsage() {
    return this.unloggedUsage.splice(0).map((usage) => ({ type: 'modelUsed', usage }) as const);
  }
}
