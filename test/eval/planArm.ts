import * as z from 'zod';
import type { ChatModel } from '../../src/llm/chatModel';
import { LookUp } from '../../src/workspace/lookUp';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import type { Setting } from './interviewArm';
import { ask } from './models';
import type { Result } from './results';
import { type Exchange, spokenAnswer } from './SimulatedUser';

const STEPS = { least: 3, most: 6 };
const LINES = { inAll: 1000, forOneRead: 250, forOneSearch: 40 };
const MAP_CHARACTERS = 8000;
const ROUNDS = 3;
const QUESTIONS_A_ROUND = 4;
const WORDS = 450;

const SHARED = `You are a coding agent in plan mode. A maintainer wants a change. You read the code, ask what you need to know, and write a plan from which another engineer can build it without talking to either of you. You change no file.`;

const EXPLORE = {
  name: 'plan_explore',
  shared: SHARED,
  instructions: `Look at the code that this change bears on. Ask for several look-ups at once, or for none when you have seen enough.
- search: "text" is a literal, with | between alternatives; "path" may narrow it.
- list: "path" is a folder.
- read: "path" is a file. Name a declaration in "text", or give lines "from" and "to", or neither for the whole file or its outline.
Unused fields are "" and 0.`,
  reply: z.object({ lookUps: z.array(LookUp) }),
};

const ASK = {
  name: 'plan_questions',
  shared: SHARED,
  instructions: `Ask the ${QUESTIONS_A_ROUND} questions whose answers would most change what is built. Give each two to four options. The maintainer can also answer in their own words.`,
  reply: z.object({
    questions: z.array(z.object({ text: z.string(), options: z.array(z.string()) })).min(1),
  }),
};

const WRITE = {
  name: 'plan_write',
  shared: SHARED,
  instructions: `Write the plan in Markdown, in at most ${WORDS} words. It is all that the builder gets.`,
  reply: z.object({ markdown: z.string().min(1) }),
};

/** The rival: the same model and the same view of the checkout, with none of the interview's machinery. */
export async function planArm(setting: Setting, model: ChatModel): Promise<Omit<Result, 'calls'>> {
  const { idea, user, folder } = setting;
  let known = await explore(`The maintainer asks: ${idea}`, setting, model);
  const questions: Exchange[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const asked = await ask(model, ASK, `${known}\n\nThis is round ${round} of ${ROUNDS}.`);
    const exchanges = await user.answer(
      asked.questions.slice(0, QUESTIONS_A_ROUND).map(({ text, options }) => ({
        text,
        choices: options.slice(0, 4).map((label, index) => ({ id: 'abcd'[index], label })),
        acceptsText: true,
      })),
    );
    for (const exchange of exchanges) {
      folder.noteExchange(`Question ${questions.push(exchange)}`, exchange);
      known += `\n\nYou asked: ${exchange.question.text}\nThe maintainer: ${spokenAnswer(exchange)}`;
    }
  }
  const { markdown } = await ask(model, WRITE, known, (plan) => {
    // No model counts exactly, and a list's dashes are no words.
    const words = plan.markdown.split(/\s+/).filter((word) => /\p{L}/u.test(word)).length;
    return words > WORDS * 1.1 ? `the plan has ${words} words, and may have ${WORDS}` : undefined;
  });
  return { brief: markdown, questions };
}

async function explore(request: string, { root, folder }: Setting, model: ChatModel): Promise<string> {
  const workspace = openWorkspace(root, { trusted: true });
  let known = `${request}\n\nThe repository:\n${await workspace.map({ maxCharacters: MAP_CHARACTERS })}`;
  let left = LINES.inAll;
  for (let step = 1; step <= STEPS.most && left > 0; step++) {
    const budget = `This is step ${step} of ${STEPS.least} to ${STEPS.most}, and you can read ${left} more lines.`;
    const { lookUps } = await ask(model, EXPLORE, `${known}\n\n${budget}`, (reply) =>
      reply.lookUps.length === 0 && step <= STEPS.least ? 'ask for at least one look-up' : undefined,
    );
    if (lookUps.length === 0) break;
    for (const lookUp of lookUps) {
      const maxLines = Math.min(left, lookUp.action === 'read' ? LINES.forOneRead : LINES.forOneSearch);
      const { text, lines, refused } = await workspace.lookUp(lookUp, { maxLines });
      left -= lines;
      const label = Object.values(lookUp).filter(Boolean).join(' ');
      known += `\n\n> ${label}\n${refused ?? text}`;
      folder.note(`Step ${step}: \`${label}\` (${refused ?? `${lines} lines`})`);
    }
  }
  return known;
}
