import * as z from 'zod';
import { paragraphs } from '../../cli/viewText';
import { askFor } from '../../llm/askFor';
import type { ChatModel } from '../../llm/chatModel';
import { DATA_RULE, fenced } from '../../llm/fence';
import { startWithin } from '../../llm/tokens';
import { lateralFanout, offerOf } from '../fanout/fanouts';
import { type Lane, PERSONAS } from '../fanout/lanes';
import { takeReview } from '../fanout/synthesis';
import { success } from '../results';
import { type Call, listOf, tool } from '../tool';

const KEYS = PERSONAS.map(({ key }) => key);
const USUAL = ['researcher', 'contrarian', 'simplifier'];

const briefs = (lanes: Lane[]) => lanes.map(({ key, brief }) => `${key}: ${brief}`).join('\n');

async function reviewBy(model: ChatModel, lanes: Lane[], problem: string, approach: string, call: Call) {
  const task = {
    name: 'lateral_review',
    instructions: paragraphs(
      'Review a problem and the current approach to it, once as each of these personas. Give each one to three short, concrete notes, in the language of the problem.',
      briefs(lanes),
      DATA_RULE,
    ),
    reply: z.object(Object.fromEntries(lanes.map(({ key }) => [key, z.array(z.string())]))),
  };
  const input = (room: number) =>
    Object.entries({ problem, approach }).map(([name, text]) => fenced(name, startWithin(text, room * 0.45)));
  const { workspace } = call.projects.engineFor(undefined, call);
  const notes = await askFor(model, task, input, { signal: call.signal });
  return takeReview(lanes, new Map(Object.entries(notes)), workspace);
}

export const lateralTools = {
  ouroboros_lateral_think: tool({
    title: 'Lateral review',
    description:
      "Looks at a problem from other angles. Use it when the user is unsure, or the interview reaches a milestone. It gives a model's review, or else a brief for each persona, for you to run. It changes nothing.",
    input: z.object({
      problem_context: z.string().trim().min(1).describe('What is being decided, and what is known'),
      current_approach: z.string().default('None yet.'),
      personas: listOf(z.enum([...KEYS, 'all']))
        .default([])
        .describe(`By default ${USUAL.join(', ')}`),
    }),
    readOnly: true,
    async run({ problem_context, current_approach, personas }, call) {
      const fanout = lateralFanout(personas.includes('all') ? KEYS : personas.length > 0 ? personas : USUAL);
      const { model } = call.settings;
      if (!model) {
        const offer = offerOf(fanout);
        const instruction =
          'Give each persona your problem_context and current_approach, and ask for up to three short notes.';
        return success({
          text: paragraphs(instruction, briefs(fanout.lanes), offer.text),
          fields: { instruction, ...offer.fields },
        });
      }
      const review = await reviewBy(model, fanout.lanes, problem_context, current_approach, call);
      return success({ text: review, fields: { reviewer: model.name, review } });
    },
  }),
};
