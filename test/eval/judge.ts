import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { ChatModel } from '../../src/llm/chatModel';
import { ask } from './models';
import type { Arm, Result } from './results';
import { hiddenItems, type Scenario } from './scenarios';
import { spokenAnswer } from './SimulatedUser';

const Marks = z.object({
  label: z.string(),
  found: z.array(z.string()),
  wrong: z.array(z.string()),
  junk: z.array(z.string()),
  grade: z.number().min(1).max(5),
});

export type Verdict = Omit<z.infer<typeof Marks>, 'label'> & { rank: number };
export interface Judgement {
  verdicts: Partial<Record<Arm, Verdict>>;
  why: string;
}

const COMPARE = {
  name: 'judge_specifications',
  instructions: `You judge specifications of one change. You get the maintainer's real requirements, and documents by unknown authors. Be strict, and give no credit for length or layout. For each document:
- found: the ids of the requirements that a builder would get right from this document alone. One that is only hinted at, left open or contradicted does not count.
- wrong: quote each line that contradicts a requirement.
- junk: quote each line that is irrelevant to the change, or meaningless to someone who did not hear the conversation.
- grade: from 1 (useless) to 5 (a senior reviewer would hand it to a builder as it is).
Then rank the labels, best first, and say why in two or three sentences.`,
  reply: z.object({ documents: z.array(Marks), ranking: z.array(z.string()), why: z.string() }),
};

const USELESS = {
  name: 'judge_questions',
  instructions: `You get the questions that a maintainer was asked about a change, with the answers. List by number those that were useless: beside the point, already answered, answerable from the code, or such that no answer would change what is built. A fair question is not useless just because the maintainer did not mind.`,
  reply: z.object({ useless: z.array(z.object({ question: z.number(), why: z.string() })) }),
};

const digest = (text: string) => createHash('sha256').update(text).digest('hex');

/** The briefs go unlabelled, in the order of their hashes: a shuffle that is the same when they are judged again. */
export async function compareBriefs(
  model: ChatModel,
  scenario: Scenario,
  briefs: { arm: Arm; brief: string }[],
): Promise<Judgement> {
  const shuffled = briefs
    .toSorted((a, b) => digest(a.brief).localeCompare(digest(b.brief)))
    .map((each, index) => ({ ...each, label: 'ABC'[index] }));
  const labels = shuffled.map(({ label }) => label).join();
  const ids = scenario.hidden.map(({ id }) => id);
  const input = [
    `The request: ${scenario.idea}\nThe requirements:\n${hiddenItems(scenario)}`,
    ...shuffled.map(({ label, brief }) => `<document label="${label}">\n${brief.trim()}\n</document>`),
  ];
  const { documents, ranking, why } = await ask(model, COMPARE, input.join('\n\n'), (reply) => {
    const lists = [reply.ranking, reply.documents.map(({ label }) => label)];
    if (lists.some((list) => list.toSorted().join() !== labels))
      return `documents and ranking must each have exactly the labels ${labels}`;
    const unknown = reply.documents.flatMap(({ found }) => found).find((id) => !ids.includes(id));
    return unknown === undefined ? undefined : `there is no requirement "${unknown}"`;
  });
  const verdicts = shuffled.map(({ arm, label }) => {
    const { found, wrong, junk, grade } = documents.find((marks) => marks.label === label)!;
    return [arm, { found: [...new Set(found)], wrong, junk, grade, rank: ranking.indexOf(label) + 1 }];
  });
  const key = shuffled.map(({ arm, label }) => `${label} is ${arm}`).join(', ');
  return { verdicts: Object.fromEntries(verdicts), why: `${why} (${key}.)` };
}

export async function uselessQuestions(model: ChatModel, { idea }: Scenario, { questions }: Result) {
  if (questions.length === 0) return [];
  const asked = questions.map(
    (each, index) => `${index + 1}. ${each.question.text}\n   ${spokenAnswer(each)}`,
  );
  const { useless } = await ask(model, USELESS, [`The request: ${idea}`, ...asked].join('\n'));
  return questions.flatMap((_, index) => useless.find(({ question }) => question === index + 1) ?? []);
}
