import type { ProgressLine } from '../../session/progress';
import type { Prompt } from '../../session/prompt';
import type { Lineage } from '../lineage/lineage';
import type { EvolutionEvent, Failure } from '../log/events';
import type { Run } from '../log/state';
import type { EvolutionOptions } from '../options';
import type { Evolver, Step } from '../proposers/port';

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

export type Performer = (work: Work) => Promise<Conclusion>;

export function stopFor(failure: Failure): EvolutionEvent {
  return { type: 'taskFailed', failure };
}
