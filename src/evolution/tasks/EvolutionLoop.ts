import type { ChatModel } from '../../llm/chatModel';
import type { ProgressLine } from '../../session/progress';
import { Runner } from '../../session/Runner';
import { counted } from '../../text/phrases';
import { messageOf, Problem } from '../../text/problem';
import { STOPS } from '../gates/failure';
import type { Lineage } from '../lineage/lineage';
import type { EvolutionEvent } from '../log/events';
import type { LineageLog } from '../log/lineageLog';
import type { TaskName } from '../log/phase';
import type { Draft, EvolutionState } from '../log/state';
import type { EvolutionOptions } from '../options';
import { evolverFor } from '../proposers/evolverFor';
import type { Activity } from '../view/viewOf';
import { build } from './build';
import { evaluate } from './evaluate';
import { listen } from './listen';
import { Questioner } from './Questioner';
import { readBuild } from './readBuild';
import { type Conclusion, type Performer, stopFor } from './task';
import { type Task, tasksOf } from './tasksOf';
import { reflect, wonder } from './think';
import { write } from './write';

const PERFORMERS: Record<TaskName, Performer> = {
  building: build,
  evaluating: evaluate,
  reading: readBuild,
  wondering: wonder,
  listening: listen,
  reflecting: reflect,
  writing: write,
};

/** Runs one lineage's tasks, and knows what they are doing just now. */
export class EvolutionLoop {
  readonly questioner: Questioner;
  /** What there is to say of the last reply. */
  notice: string | undefined;
  private readonly runner: Runner<EvolutionState, EvolutionEvent, Task>;
  /** Kept for the whole generation, so that an agent's last words can still be read. */
  private progress = { generation: '', lines: new Map<TaskName, ProgressLine[]>() };
  /** The name of the model that a task has called on, for the prompt that follows its failure. */
  private readonly models = new WeakMap<Task, string>();

  constructor(
    readonly log: LineageLog,
    private readonly options: EvolutionOptions,
    private readonly lineageOf: (draft: Draft) => Promise<Lineage>,
    private readonly notify: () => void,
  ) {
    this.questioner = new Questioner(notify);
    this.runner = new Runner<EvolutionState, EvolutionEvent, Task>(log, {
      tasksOf,
      perform: (task, signal) => this.perform(task, signal),
      failure: (task, error) => this.failure(task, error),
      onChange: notify,
    });
  }

  get activity(): Activity {
    return {
      working: this.runner.tasks.length > 0,
      progress: [...this.progress.lines.values()].flat(),
      permission: this.questioner.prompt,
      notice: this.notice,
    };
  }

  /** Resolves when a person is needed or the run has ended, and no process of a stopped task is left. */
  async run(): Promise<void> {
    await this.runner.run();
    await this.runner.ended();
  }

  /** Resolves once the task's processes have ended and a prompt says that it was stopped. */
  async cancel(): Promise<void> {
    const cancelled = new Problem('cancelled', 'You stopped it.');
    // A task may end while its stop is being logged. The stop then holds for the next.
    while (this.runner.tasks.length > 0)
      await this.runner.overrule(this.runner.tasks, (task) => this.failure(task, cancelled));
    await this.runner.ended();
  }

  async dispose(): Promise<void> {
    this.runner.dispose();
    await this.runner.ended();
  }

  private async perform(task: Task, stopped: AbortSignal): Promise<Conclusion> {
    const { name, run, generation } = task;
    if (generation !== this.progress.generation) this.progress = { generation, lines: new Map() };
    this.progress.lines.delete(name);

    const budget = new AbortController();
    const signal = AbortSignal.any([stopped, budget.signal]);
    let callsMade = run.calls;
    const keepToBudget = () => {
      const { calls = Infinity } = run.plan;
      const message = `The run has used its budget of ${counted(calls, 'model call')}.`;
      if (callsMade >= calls) budget.abort(new Problem(STOPS.overBudget, message));
    };
    const model = async (): Promise<ChatModel | undefined> => {
      if (run.modelDeclined) return undefined;
      // A model that cannot even be started must also lead to the choice of another.
      this.models.set(task, 'The model');
      const chosen = await this.options.model?.();
      if (!chosen) return void this.models.delete(task);
      this.models.set(task, chosen.name);
      keepToBudget();
      return chosen;
    };

    const reload = () => this.lineageOf(run.draft);
    return PERFORMERS[name]({
      run,
      signal,
      reload,
      options: this.options,
      workspace: this.options.workspace,
      lineage: await reload(),
      evolver: async () => evolverFor(await model()),
      countUsage: (usage) => {
        this.runner.countUsage(usage);
        callsMade += usage.calls;
        keepToBudget();
      },
      show: (lines) => {
        this.progress.lines.set(name, lines);
        this.notify();
      },
      ask: (prompt) => this.questioner.ask(prompt, signal),
    }).catch((error: unknown) => {
      throw signal.aborted && !(error instanceof Problem) ? signal.reason : error;
    });
  }

  private failure(task: Task, error: unknown): Conclusion {
    const code = error instanceof Problem ? error.code : 'unexpected';
    return () => [stopFor({ code, message: messageOf(error), model: this.models.get(task) })];
  }
}
