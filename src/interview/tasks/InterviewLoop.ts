import { setTimeout as sleep } from 'node:timers/promises';
import { Runner } from '../../session/Runner';
import type { Usage } from '../../session/usage';
import { Problem } from '../../text/problem';
import type { Workspace } from '../../workspace/port';
import type { InterviewEvent } from '../log/events';
import type { InterviewLog } from '../log/interviewLogs';
import type { Interview } from '../log/state';
import type { EngineOptions } from '../options';
import type { Activity } from '../view/viewOf';
import { nextStep, type Task } from './nextStep';
import { Performer } from './performer';
import type { Conclusion } from './task';

/** How long the first question waits for the scan in a live surface. Most scans are done by then. */
const SCAN_GRACE_MS = 400;

/** Runs one interview's tasks, and knows what they are doing just now. */
export class InterviewLoop {
  private readonly runner: Runner<Interview, InterviewEvent, Task>;
  private readonly performer: Performer;
  private readonly shown: Omit<Activity, 'running'> = {};

  constructor(
    private readonly log: InterviewLog,
    private readonly options: EngineOptions,
    private readonly workspace: Workspace,
    private readonly notify: () => void,
  ) {
    this.performer = new Performer(options);
    this.runner = new Runner<Interview, InterviewEvent, Task>(log, {
      tasksOf: (state) => nextStep(state, options.advice?.() ?? 'off').tasks,
      perform: (task, signal) => this.perform(task, signal),
      failure: (task, error) => this.performer.failure(task, error),
      onChange: (state) => {
        void this.performer.lookAhead(this.turnFor(state));
        notify();
      },
    });
  }

  get activity(): Activity {
    return { running: this.runner.tasks.map(({ kind }) => kind), ...this.shown };
  }

  run(): Promise<void> {
    return this.runner.run();
  }

  /** A slow scan alone is cancelled first, since the rest may only be waiting for it. */
  async cancel(): Promise<void> {
    const all = this.runner.tasks;
    const scans = all.filter(({ kind }) => kind === 'scan');
    const stopped = scans.length > 0 && this.shown.provisional === undefined ? scans : all;
    const model = await this.performer.modelOf(this.log.current());
    const cancelled = new Problem('cancelled', 'You cancelled it.');
    await this.runner.overrule(stopped, (task) => this.performer.failure(task, cancelled, model));
  }

  dispose(): void {
    this.performer.dispose();
    this.runner.dispose();
  }

  private async perform(task: Task, signal: AbortSignal): Promise<Conclusion> {
    if (task.kind === 'plan') signal.addEventListener('abort', () => (this.shown.provisional = undefined));
    await (task.kind === 'plan' || task.kind === 'write' ? this.scanned() : undefined);
    const show = (part: keyof typeof this.shown) => (text: string) => {
      if (signal.aborted) return;
      this.shown[part] = text;
      this.notify();
    };
    const state = this.log.current();
    if (!this.runner.wants(state, task)) return () => [];
    const turn = { ...this.turnFor(state), signal, showQuestion: show('provisional') };
    return this.performer.perform(task, turn, show('progress'));
  }

  /** Only the first question goes ahead without the scan. */
  private async scanned(): Promise<void> {
    const scan = this.runner.tasks.find(({ kind }) => kind === 'scan');
    if (!scan) return;
    const { rounds, phase } = this.log.current();
    const isFirst = phase.name === 'planning' && rounds.length === 1 && !rounds[0]?.refinedOn;
    const done = this.runner.settled(scan);
    await (isFirst && this.options.live ? Promise.race([done, sleep(SCAN_GRACE_MS)]) : done);
  }

  private turnFor(state: Interview) {
    return { state, workspace: this.workspace, countUsage: (usage: Usage) => this.runner.countUsage(usage) };
  }
}
