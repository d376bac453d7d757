import { modelInterviewer } from '../../interviewers/model/modelInterviewer';
import type { ChatModel } from '../../llm/chatModel';
import { reflect } from './model/reflect';
import { review } from './model/review';
import { wonder } from './model/wonder';
import type { Evolver } from './port';
import { changesByRule, FACTUAL_RULES, questionsBy } from './ruleEvolver';

/** Wonders and reflects with a model. A failing criterion is raised by rule, so no model can pass over it. */
export function modelEvolver(model: ChatModel): Evolver {
  return {
    interviewer: modelInterviewer(model, {}),
    async wonder(step) {
      const byRule = await questionsBy(FACTUAL_RULES, step);
      const { questions, tensions } = await wonder(model, step, byRule);
      return { questions: [...byRule, ...questions], tensions };
    },
    async reflect(step, { exchanges, tensions, unattended }) {
      const byRule = exchanges
        .filter(({ question }) => question.rule)
        .flatMap((exchange) => changesByRule(exchange, step.lineage.last.seed, unattended));
      const unsettled = exchanges.filter(
        ({ question, answer }) =>
          question.options.every(({ edits }) => !edits) &&
          (answer ? answer.status === 'answered' : unattended),
      );
      // With nothing to settle, a call could only reword what is there.
      if (unsettled.length + tensions.length === 0) return byRule;
      return [...byRule, ...(await reflect(model, step, { exchanges: unsettled, tensions, unattended }))];
    },
    review: (step) => review(model, step),
  };
}
