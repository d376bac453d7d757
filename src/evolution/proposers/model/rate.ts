import * as z from 'zod';
import type { Dimension } from '../../../ambiguity/policy';
import { isUsableRating, type Ratings } from '../../../ambiguity/score';
import { line } from '../../../interviewers/model/shapes';
import { askFor } from '../../../llm/askFor';
import type { ChatModel } from '../../../llm/chatModel';
import type { Seed } from '../../../seed/schema';
import type { Step } from '../port';
import { DOSSIER_RULES, specificationOf } from './dossier';

const Rating = z.object({ justification: line(200), clarity: z.number() });

const TASK = {
  name: 'rate_seed',
  instructions: `Rate how clear a specification is to someone who must build from it, from 0 (they would have to guess everything) to 1 (they would have nothing to ask). Judge it by the size of the change: a small one needs few lines. Give one sentence of reasons before each figure.
goal: what is to be built, and for whom. constraint: its limits, and what is out of scope. success: whether two people would judge the criteria alike. context: where it belongs in the code that exists.
${DOSSIER_RULES}`,
  reply: z.object({ goal: Rating, constraint: Rating, success: Rating, context: Rating }),
};

export async function rate(
  model: ChatModel,
  step: Step,
  seed: Seed,
  dimensions: readonly Dimension[],
): Promise<Ratings> {
  const reply = await askFor(model, TASK, (room) => [specificationOf(step.lineage, room, seed)], {
    ...step,
    check: (ratings) =>
      dimensions.every((name) => isUsableRating(ratings[name].clarity))
        ? undefined
        : 'each clarity must be between 0 and 1',
  });
  return Object.fromEntries(dimensions.map((name) => [name, reply[name]]));
}
