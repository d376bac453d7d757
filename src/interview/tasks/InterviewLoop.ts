import { Runner } from '../../session/Runner';
import type { Usage } from '../../session/usage';
import { Problem } from '../../text/problem';
import type { Workspace } from '../../workspace/port';
import type { InterviewEvent } from '../log/events';
import type { InterviewLog } from '../log/interviewLogs';
import type { Interview } from '../log/state';
import type { EngineOptions } from '../options';
import type { Activity } from '../view/viewOf';
import { codeAccess } from './codeAccess';
import { nextStep, type Task } from './nextStep';
import { Performer } from './performer';
import type { Conclusion } from './task';

/** Runs one interview's tasks, and knows what they are doing just now. */
export class InterviewLoop {
  private readonly runner: Runner<Interview, InterviewEvent, Task>;
  private readonly performer: Performer;
  private readonly shown: Pick<Activity, 'progress' | 'provisional'> = {};

  constructor(
    private readonly log: InterviewLog,
    options: EngineOptions,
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

  /** A slow scan alone is cancelled first, since the rest may only be waiting for it. Reading the code is only cut short. */
  async cancel(): Promise<void> {
    const all = this.runner.tasks;
    const scans = all.filter(({ kind }) => kind === 'scan');
    const plans = all.filter(({ kind }) => kind === 'plan');
    if (scans.length === 0 && plans.length > 0 && this.log.current().study?.status === 'reading')
      return this.runner.overrule(plans, () => () => [{ type: 'studyEnded', stopped: true }]);
    const model = await this.performer.modelOf(this.log.current());
    const cancelled = new Problem('cancelled', 'You cancelled it.');
    // A plan that is refreshed behind the prompt is not what the user sees running.
    const shown = all.some(({ kind }) => kind !== 'replan')
      ? all.filter(({ kind }) => kind !== 'replan')
      : all;
    await this.runner.overrule(scans.length > 0 ? scans : shown, (task) =>
      this.performer.failure(task, cancelled, model),
    );
  }

  dispose(): void {
    this.performer.dispose();
    this.runner.dispose();
  }

  private async perform(task: Task, signal: AbortSignal): Promise<Conclusion> {
    if (task.kind === 'plan') signal.addEventListener('abort', () => (this.shown.provisional = undefined));
    // Even a task that does not wait lets the runner list the scan first.
    await Promise.resolve();
    const scan = this.runner.tasks.find(({ kind }) => kind === 'scan');
    if (scan && task.kind !== 'scan' && task.kind !== 'read') await this.runner.settled(scan);
    const show = (part: keyof typeof this.shown) => (text: string) => {
      if (signal.aborted) return;
      this.shown[part] = text;
      this.notify();
    };
    const state = this.log.current();
    if (!this.runner.wants(state, task)) return () => [];
    const turn = { ...this.turnFor(state, signal), signal, showQuestion: show('provisional') };
    return this.performer.perform(task, turn, show('progress'));
  }

  private turnFor(state: Interview, signal?: AbortSignal) {
    const note = async (decide: Conclusion) => {
      await this.log.append(decide);
      this.notify();
    };
    const countUsage = (usage: Usage) => this.runner.countUsage(usage);
    return { state, workspace: this.workspace, countUsage, ...codeAccess(this.workspace, note, signal) };
  }
}
