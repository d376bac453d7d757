import type { ChatModel } from '../../llm/chatModel';
import type { Usage } from '../../session/usage';
import { counted } from '../../text/phrases';
import { messageOf, Problem } from '../../text/problem';
import { STOPS } from '../gates/failure';
import type { Lineage } from '../lineage/lineage';
import type { EvolutionEvent } from '../log/events';
import type { LineageLog } from '../log/lineageLog';
import { phaseOf, type TaskName } from '../log/phase';
import type { Run } from '../log/state';
import type { EvolutionOptions } from '../options';
import { ruleEvolver } from '../proposers/ruleEvolver';
import type { ProgressLine } from '../view/view';
import type { Activity } from '../view/viewOf';
import { build } from './build';
import { evaluate } from './evaluate';
import { Questioner } from './questioner';
import { type Conclusion, stopFor, type Task } from './task';
import { reflect, wonder } from './think';
import { write } from './write';

const TASKS: Record<TaskName, Task> = {
  building: build,
  evaluating: evaluate,
  wondering: wonder,
  reflecting: reflect,
  writing: write,
};

export async function evolverFor(model: ChatModel | undefined) {
  return model ? (await import('../proposers/modelEvolver')).modelEvolver(model) : ruleEvolver;
}

/** Does one lineage's tasks, one after another, until a person is needed. It logs results and failures. */
export class Runner {
  readonly questioner: Questioner;
  private loop: Promise<void> | undefined;
  private stop: AbortController | undefined;
  /** Kept for the whole generation, so that an agent's last words can still be read. */
  private readonly progress = new Map<TaskName, ProgressLine[]>();
  private progressOf: string | undefined;
  private disposed = false;

  constructor(
    readonly log: LineageLog,
    private readonly options: EvolutionOptions,
    private readonly lineageAt: (path: string) => Promise<Lineage>,
    private readonly notify: () => void,
  ) {
    this.questioner = new Questioner(notify);
  }

  get activity(): Activity {
    return {
      working: this.stop !== undefined,
      progress: [...this.progress.values()].flat(),
      permission: this.questioner.prompt,
    };
  }

  async run(): Promise<void> {
    // A loop that is just ending may have missed the reply that this call follows.
    while (this.loop) await this.loop;
    await (this.loop = this.work().finally(() => {
      this.loop = undefined;
      this.notify();
    }));
  }

  /** Resolves once the task's processes have ended and a prompt says that it was stopped. */
  async cancel(): Promise<void> {
    this.stop?.abort(new Problem('cancelled', 'You stopped it.'));
    await this.loop;
  }

  /** Logs nothing of the task, so that it starts afresh when the generation is resumed. */
  async dispose(): Promise<void> {
    this.disposed = true;
    await this.cancel();
  }

  private async work(): Promise<void> {
    try {
      for (;;) {
        const { run, step } = this.log.current();
        const phase = run && phaseOf(run);
        if (!run || !phase || !('isTask' in phase) || this.disposed) return;
        // A stop that came between two tasks holds for the next.
        const stop = (this.stop ??= new AbortController());
        const generation = `${run.nonce} ${run.written}`;
        if (generation !== this.progressOf) this.progress.clear();
        this.progressOf = generation;
        this.progress.delete(phase.name);
        this.notify();
        await this.perform(phase.name, run, step, stop.signal);
      }
    } finally {
      this.stop = undefined;
    }
  }

  private async perform(name: TaskName, run: Run, step: number, stopped: AbortSignal): Promise<void> {
    const own = new AbortController();
    const signal = AbortSignal.any([stopped, own.signal]);
    const used: Usage[] = [];
    let model: ChatModel | undefined;
    const keepToBudget = () => {
      const { calls = Infinity } = run.plan;
      if (run.calls + used.length >= calls)
        own.abort(
          new Problem(STOPS.overBudget, `The run has used its budget of ${counted(calls, 'model call')}.`),
        );
    };
    const failed = (error: unknown): EvolutionEvent[] => {
      const cause: unknown = signal.aborted && !(error instanceof Problem) ? signal.reason : error;
      const code = cause instanceof Problem ? cause.code : 'unexpected';
      return this.disposed ? [] : [stopFor({ code, message: messageOf(cause), model: model?.name })];
    };

    let conclude: Conclusion;
    try {
      stopped.throwIfAborted();
      const reload = () => this.lineageAt(run.draft.parent);
      conclude = await TASKS[name]({
        run,
        signal,
        reload,
        options: this.options,
        workspace: this.options.workspace,
        lineage: await reload(),
        evolver: async () => {
          model = run.modelDeclined ? undefined : await this.options.model?.();
          if (model) keepToBudget();
          return evolverFor(model);
        },
        countUsage(usage) {
          used.push(usage);
          keepToBudget();
        },
        show: (progress) => {
          this.progress.set(name, progress);
          this.notify();
        },
        ask: (prompt) => this.questioner.ask(prompt, signal),
      });
    } catch (error) {
      const events = failed(error);
      conclude = () => events;
    } finally {
      own.abort();
    }

    await this.log.append((state) => {
      const spent = used.map((usage) => ({ type: 'modelUsed', usage }) as const);
      // Another process may have got there first.
      if (state.step !== step) return spent;
      try {
        return [...spent, ...conclude()];
      } catch (error) {
        return [
          ...spent,
          stopFor({ code: error instanceof Problem ? error.code : 'unexpected', message: messageOf(error) }),
        ];
      }
    });
  }
}
