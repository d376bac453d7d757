import * as z from 'zod';
import { line, list, requiredLine } from '../../../interviewers/model/shapes';
import { askFor } from '../../../llm/askFor';
import type { ChatModel } from '../../../llm/chatModel';
import { fenced } from '../../../llm/fence';
import { shorten } from '../../../text/phrases';
import type { Report } from '../../changes/report';
import { nameKey } from '../../changes/vetoes';
import type { WonderQuestion } from '../../changes/wonder';
import type { Step, Wondering } from '../port';
import { DOSSIER_RULES, dossierOf, linksOnlyFrom } from './dossier';

const TASK = {
  name: 'wonder',
  instructions: `You read a specification of software, and ask its owner what is still unknown. Ask only where a builder could go two ways, and the owner would object to one of them, the weightiest first. When there is no such place, give no questions: a finished specification is a good result. Never ask what the specification, an earlier question or a report on the build settles, or what is left to the builder.
question: one thing, in one sentence. topic: two or three words for it. why: what goes wrong if it stays unknown. challenges: the numbers of the criteria (K) that it puts in doubt, or none if it is about something missing. options: two to four likely answers, each able to stand alone. several: whether more than one of them can hold at once.
tensions: places where two of its lines pull against each other, usually none.
${DOSSIER_RULES}`,
  reply: z.object({
    // Strict, since a list that is forgiven would read as "no questions", and end the lineage.
    questions: z
      .array(
        z.object({
          question: requiredLine(240),
          topic: line(40),
          why: line(200),
          challenges: list(z.number(), 4),
          options: list(line(120), 4),
          several: z.boolean().catch(false),
        }),
      )
      .meta({ maxItems: 5 }),
    tensions: list(line(200), 3),
  }),
};

/** `known` are the questions that rules have already raised. */
export async function wonder(
  model: ChatModel,
  step: Step,
  known: readonly WonderQuestion[],
  reports: readonly Report[],
): Promise<Wondering> {
  const { seed } = step.lineage.last;
  const raised = known.slice(0, 8).map(({ text }) => shorten(text, 160));
  const reported = reports.map(
    ({ status, text, adoption }) => `${status}: ${status === 'adopted' ? adoption : text}`,
  );
  const request = [
    ...(reported.length > 0
      ? [`It has been built. Reports on the build:\n${fenced('reports', reported.join('\n'))}`]
      : []),
    ...(raised.length > 0
      ? [`These are being asked already:\n${fenced('questions', raised.join('\n'))}`]
      : []),
    'What is still unknown?',
  ].join('\n');
  const reply = await askFor(model, TASK, dossierOf(step.lineage, request), step);
  const withoutInventedLinks = linksOnlyFrom(step.lineage.last.text);
  const clean = (text: string) => shorten(withoutInventedLinks(text), 500);
  return {
    questions: reply.questions.map(({ question, topic, why, challenges, options, several }) => ({
      id: `model:${nameKey(question).slice(0, 120)}`,
      topic: clean(topic || question),
      text: clean(question),
      why: clean(why),
      challenges: [...new Set(challenges)].flatMap(
        (number) => seed.acceptance_criteria[number - 1]?.description ?? [],
      ),
      options: [...new Set(options)].filter(Boolean).map((label) => ({ label: clean(label) })),
      multiple: several,
      evidence: [],
    })),
    tensions: reply.tensions.filter(Boolean).map(clean),
  };
}
