import { setTimeout as sleep } from 'node:timers/promises';
import type { Usage } from '../interview/advice';
import { nextStep, type Task } from '../interview/nextStep';
import type { Interview } from '../interview/state';
import type { Activity } from '../interview/viewOf';
import type { InterviewLog } from '../store/interviewLogs';
import { Problem } from '../text/problem';
import type { Workspace } from '../workspace/port';
import type { EngineOptions } from './options';
import { Performer } from './tasks/performer';
import type { Conclusion } from './tasks/task';

/** How long the first question waits for the scan in a live surface. Most scans are done by then. */
const SCAN_GRACE_MS = 400;

interface Running {
  task: Task;
  stop: AbortController;
  /** Rejects only when the log cannot be written. */
  settled: Promise<void>;
}

/** Keeps one interview's tasks in step with its log: starts the missing ones, and aborts the obsolete ones. */
export class Runner {
  private readonly running = new Map<string, Running>();
  private readonly performer: Performer;
  private readonly unloggedUsage: Usage[] = [];
  private readonly shown: Omit<Activity, 'running'> = {};
  private disposed = false;

  constructor(
    private readonly log: InterviewLog,
    private readonly options: EngineOptions,
    private readonly workspace: Workspace,
    private readonly notify: () => void,
  ) {
    this.performer = new Performer(options);
  }

  get activity(): Activity {
    return { running: [...this.running.values()].map(({ task }) => task.kind), ...this.shown };
  }

  /** Resolves when no task is left. */
  async run(): Promise<void> {
    this.reconcile();
    while (this.running.size > 0) {
      await Promise.race([...this.running.values()].map(({ settled }) => settled));
      this.reconcile();
    }
  }

  /** A slow scan alone is cancelled first, since the rest may only be waiting for it. */
  async cancel(): Promise<void> {
    const all = [...this.running.values()];
    const scans = all.filter(({ task }) => task.kind === 'scan');
    const stopped = scans.length > 0 && this.shown.provisional === undefined ? scans : all;
    const model = await this.performer.modelOf(this.log.current());
    const cancelled = new Problem('cancelled', 'You cancelled it.');
    const logged = stopped.map(({ task }) =>
      this.commit(task, this.performer.failure(task, cancelled, model)),
    );
    await Promise.all(logged);
    this.reconcile();
  }

  dispose(): void {
    this.disposed = true;
    this.performer.dispose();
    for (const key of this.running.keys()) this.drop(key);
  }

  private tasksOf(state: Interview): Task[] {
    return nextStep(state, this.options.advice?.() ?? 'off').tasks;
  }

  private reconcile(): void {
    if (this.disposed) return;
    const state = this.log.current();
    const tasks = this.tasksOf(state);
    for (const key of this.running.keys()) if (tasks.every((task) => task.key !== key)) this.drop(key);
    for (const task of tasks) if (!this.running.has(task.key)) this.start(task);
    void this.performer.lookAhead(this.turnFor(state));
    this.notify();
  }

  private drop(key: string): void {
    const running = this.running.get(key);
    this.running.delete(key);
    if (running?.task.kind === 'plan') this.shown.provisional = undefined;
    running?.stop.abort();
  }

  private start(task: Task): void {
    const stop = new AbortController();
    const aborted = new Promise<void>((resolve) => stop.signal.addEventListener('abort', () => resolve()));
    const settled = Promise.race([this.execute(task, stop.signal), aborted]).finally(() => {
      if (this.running.get(task.key)?.stop === stop) this.drop(task.key);
    });
    // Whoever awaits `run` hears of it.
    settled.catch(() => undefined);
    this.running.set(task.key, { task, stop, settled });
  }

  private async execute(task: Task, signal: AbortSignal): Promise<void> {
    await (task.kind === 'plan' || task.kind === 'write' ? this.scanned() : undefined);
    const show = (part: keyof typeof this.shown) => (text: string) => {
      if (signal.aborted) return;
      this.shown[part] = text;
      this.notify();
    };
    const state = this.log.current();
    if (!this.wants(state, task)) return;
    const turn = { ...this.turnFor(state), signal, showQuestion: show('provisional') };
    const conclusion = await this.performer.perform(task, turn, show('progress'));
    if (!signal.aborted) await this.commit(task, conclusion);
  }

  /** Only the first question goes ahead without the scan. */
  private async scanned(): Promise<void> {
    const scan = [...this.running.values()].find(({ task }) => task.kind === 'scan')?.settled;
    const { rounds, phase } = this.log.current();
    const isFirst = phase.name === 'planning' && rounds.length === 1 && !rounds[0]?.refinedOn;
    await (scan && isFirst && this.options.live ? Promise.race([scan, sleep(SCAN_GRACE_MS)]) : scan);
  }

  private wants(state: Interview, task: Task): boolean {
    return this.tasksOf(state).some(({ key }) => key === task.key);
  }

  private turnFor(state: Interview) {
    return {
      state,
      workspace: this.workspace,
      countUsage: (usage: Usage) => void this.unloggedUsage.push(usage),
    };
  }

  /** Another process, or a reply, may have made the result obsolete while it was worked out. */
  private async commit(task: Task, conclusion: Conclusion): Promise<void> {
    await this.log.append((state) => {
      const used = this.unloggedUsage.splice(0).map((usage) => ({ type: 'modelUsed', usage }) as const);
      if (!this.wants(state, task)) return used;
      try {
        return [...used, ...conclusion(state)];
      } catch (error) {
        return [...used, ...this.performer.failure(task, error)(state)];
      }
    });
  }
}
