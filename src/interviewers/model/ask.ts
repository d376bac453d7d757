import { askFor, type Asking, type Input, type Task } from '../../llm/askFor';
import type { ModelTurn } from './tools';

/** `askFor`, with the turn's model, signal and count of usage. */
export function ask<Value>(
  { model, signal, countUsage }: ModelTurn,
  task: Task<Value>,
  input: Input,
  asking: Pick<Asking<Value>, 'onText' | 'check'> = {},
): Promise<Value> {
  return askFor(model, task, input, { signal, countUsage, ...asking });
}
