import type { EvolutionEvent, Failure } from '../../../evolution/events';
import type { Lineage } from '../../../evolution/lineage';
import type { Run } from '../../../evolution/state';
import type { ProgressLine } from '../../../evolution/view';
import type { Prompt } from '../../../interview/view';
import type { Evolver, Step } from '../../../interviewers/evolution/port';
import type { EvolutionOptions } from '../options';

export interface Work extends Step {
  run: Run;
  options: EvolutionOptions;
  evolver: () => Promise<Evolver>;
  /** The lineage as it is on disk now. */
  reload: () => Promise<Lineage>;
  show: (progress: ProgressLine[]) => void;
  /** Puts a prompt that lasts only while the task runs. Gives the choice, or undefined once the task is stopped. */
  ask: (prompt: Omit<Prompt, 'id'>) => Promise<string | undefined>;
}

/** Runs under the log's lock, and only if the task is still wanted. */
export type Conclusion = () => EvolutionEvent[];

export type Task = (work: Work) => Promise<Conclusion>;

export function stopFor(failure: Failure): EvolutionEvent {
  return { type: 'taskFailed', failure };
}
