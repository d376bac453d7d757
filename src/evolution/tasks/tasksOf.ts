import { phaseOf, type TaskName } from '../log/phase';
import type { EvolutionState, Run } from '../log/state';

export interface Task {
  /** Names the work and all that it rests on, so that a result is dropped once the log has moved on. */
  key: string;
  name: TaskName;
  /** Names the generation that it belongs to. It is the same for every try. */
  generation: string;
  run: Run;
}

/** What should be happening. The steps of a generation follow one another, so there is one task at most. */
export function tasksOf({ run }: EvolutionState): Task[] {
  const phase = run && phaseOf(run);
  if (!run || !phase || !('isTask' in phase)) return [];
  const { name } = phase;
  const { built, evaluation, settled, answers, verdicts, typed, scored } = run.draft;
  const generation = `${run.nonce} ${run.written}`;
  const replies = settled.length + answers.length + verdicts.length;
  const inputs = [
    Boolean(built),
    Boolean(evaluation),
    replies,
    typed?.text,
    scored?.basis,
    run.modelDeclined,
  ];
  return [{ key: JSON.stringify([generation, name, ...inputs]), name, generation, run }];
}
