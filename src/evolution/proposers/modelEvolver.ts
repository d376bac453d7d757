import type { ChatModel } from '../../llm/chatModel';
import { type Exchange, pickedOptions } from '../changes/wonder';
import { hear } from './model/hear';
import { rate } from './model/rate';
import { readChange } from './model/readChange';
import { reflect } from './model/reflect';
import { review } from './model/review';
import { wonder } from './model/wonder';
import type { Evolver } from './port';
import { plannedChanges, questionsByRule } from './ruleEvolver';

/** Reads, wonders and reflects with a model. A failing criterion is raised by rule, so no model can pass over it. */
export function modelEvolver(model: ChatModel): Evolver {
  return {
    name: model.name,
    estimates: false,
    readChange: (step, change, earlier) => readChange(model, step, change, earlier),
    async wonder(step, reports) {
      const byRule = await questionsByRule(step);
      const { questions, tensions } = await wonder(model, step, byRule, reports);
      return { questions: [...byRule, ...questions], tensions };
    },
    hear: (step, typed) => hear(model, step, typed),
    async reflect(step, { exchanges, tensions, unattended }) {
      const planned = exchanges.flatMap((exchange) => plannedChanges(exchange, unattended));
      const unsettled = exchanges.filter((exchange) => needsReflection(exchange, unattended));
      // With nothing to settle, a call could only reword what is there.
      if (unsettled.length + tensions.length === 0) return { changes: planned, needNoChange: [] };
      const { changes, needNoChange } = await reflect(model, step, {
        exchanges: unsettled,
        tensions,
        unattended,
      });
      return { changes: [...planned, ...changes], needNoChange };
    },
    rate: (step, seed, dimensions) => rate(model, step, seed, dimensions),
    review: (step) => review(model, step),
  };
}

/** Whether no control has said yet what the answer changes. */
function needsReflection(exchange: Exchange, unattended: boolean): boolean {
  const { question, answer } = exchange;
  if (!answer) return unattended && question.options.every(({ edits }) => !edits);
  if (answer.status !== 'answered' || answer.delegated || answer.wording !== undefined) return false;
  return pickedOptions(exchange).every(({ edits }) => !edits);
}
