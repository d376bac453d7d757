import * as z from 'zod';
import { lineageJson } from '../../cli/evolution/lineageJson';
import { reportsText } from '../../cli/evolution/lineageText';
import { paragraphs, promptText } from '../../cli/viewText';
import { STOPS } from '../../evolution/gates/failure';
import type { EvolutionView, GenerationView } from '../../evolution/view/view';
import { choiceIn, readMarkers } from '../../interview/relay/answerText';
import { visibleCommand } from '../../seed/visibleCommand';
import { typedText } from '../../text/phrases';
import { Problem } from '../../text/problem';
import type { Forms } from '../forms';
import type { Lineages } from '../Lineages';
import { type Result, success } from '../results';
import { type Call, Cwd, tool } from '../tool';

const RUN = 'Run these commands';

const LineageId = z
  .string()
  .max(200)
  .refine((id) => !/[\\/]|^\./.test(id), 'give a name, not a path')
  .describe("A seed's id or file name. With seed_content, any name for the new lineage");

const StepInput = z.object({
  lineage_id: LineageId,
  seed_content: z.string().optional().describe('The YAML of the first seed. Ignored once the lineage exists'),
  execute: z.boolean().default(false).describe('You have built the newest seed: check its criteria first'),
  review: z
    .boolean()
    .default(false)
    .describe('Put the reports on the build, the questions and the changes to the user'),
  prompt_id: z.string().optional().describe('The id of the prompt that choice or answer is for'),
  choice: z.string().optional(),
  answer: z.string().optional().describe("The user's words"),
  cwd: Cwd,
});
type StepInput = z.output<typeof StepInput>;

function generationText({ number, path, differences, questions, criteria }: GenerationView): string {
  return [
    `Generation ${number}: ${path}`,
    ...differences.map(({ how, what, text }) => `${how} ${what}: ${text}`),
    ...questions.filter(({ status }) => status === 'open').map(({ text }) => `open question: ${text}`),
    ...criteria
      .filter(({ status }) => status !== 'unchecked')
      .map(({ status, description }) => `${status}: ${description}`),
  ].join('\n  ');
}

function report(view: EvolutionView, shown: GenerationView[]): Result {
  const { lineageId, generation, outcome, reason, prompt, next } = view;
  const instruction =
    view.failure === STOPS.unapproved
      ? 'Only the user can allow these, in a form or with "Ouroboros: Evolve Seed". Send the choice "skip" to go on without checking.'
      : prompt &&
        'Show this to the user, and send what they decide to ouroboros_evolve_step, with prompt_id.';
  return success({
    text: paragraphs(
      `Lineage ${lineageId}, generation ${generation}: ${outcome}. ${reason}`,
      ...shown.map(generationText),
      ...view.notices,
      reportsText(view.reports),
      prompt && `Prompt ${prompt.id}\n${promptText(prompt)}`,
      instruction ?? next,
    ),
    fields: {
      lineage_id: lineageId,
      ...lineageJson({ ...view, generations: shown }),
      prompt,
      ...(instruction && { instruction }),
    },
  });
}

const reportStep = (view: EvolutionView) => report(view, view.prompt ? [] : view.generations.slice(-1));

/** Begins a generation, answers its prompt, or takes up one that had stopped. */
async function advance({ evolution }: Lineages, path: string, args: StepInput): Promise<void> {
  const { phase, prompt, failure } = await evolution.view(path);
  if ((args.choice ?? typedText(args.answer)) !== undefined) {
    const marked = readMarkers(args.answer);
    if (marked.source !== 'user')
      throw new Problem('needs-user', 'Only the user can answer this prompt. Put it to them.');
    const reply =
      args.choice === undefined ? choiceIn(marked, prompt) : { choice: args.choice, text: marked.text };
    return evolution.reply(path, { promptId: args.prompt_id ?? prompt?.id ?? '', ...reply }, 'mcp');
  }
  if (phase === 'idle')
    return evolution.start(path, {
      work: args.execute ? 'check' : 'none',
      review: args.review,
      generations: 1,
    });
  const choice = failure === STOPS.unapproved && !args.execute ? 'skip' : 'retry';
  if (failure !== null && prompt?.choices.some(({ id }) => id === choice))
    await evolution.reply(path, { promptId: prompt.id, choice }, 'mcp');
}

function askToRun(forms: Forms, lineages: Lineages, path: string, view: EvolutionView): Result {
  const commands = lineages.requested;
  const message = paragraphs(
    `To check the criteria of ${view.seed}, these commands must run on your machine, with your rights:`,
    commands.map(visibleCommand).join('\n'),
  );
  return forms.ask(message, [RUN, 'Do not run them'], async (picked) =>
    reportStep(picked === RUN ? await lineages.runApproved(path, view.prompt?.id ?? '', commands) : view),
  );
}

const lineagesFor = (cwd: string | undefined, call: Call) =>
  call.projects.lineagesOf(call.projects.engineFor(cwd, call));

export const evolutionTools = {
  ouroboros_evolve_step: tool({
    title: 'Evolve a seed',
    description:
      'Runs one round on a seed, and says whether its lineage has converged. You do the building, and mend what was sent back. ' +
      "A seed's commands run only if the user approves them. Without review, each change is marked as not reviewed.",
    input: StepInput,
    async run(args, call) {
      const lineages = lineagesFor(args.cwd, call);
      const path = await lineages.pathOf(args.lineage_id, args.seed_content);
      await advance(lineages, path, args);
      const view = await lineages.evolution.run(path);
      return call.forms && view.failure === STOPS.unapproved
        ? askToRun(call.forms, lineages, path, view)
        : reportStep(view);
    },
  }),

  ouroboros_lineage_status: tool({
    title: 'Lineage status',
    description: "Shows a lineage's generations, and whether it has converged. It changes nothing.",
    input: z.object({ lineage_id: LineageId, cwd: Cwd }),
    readOnly: true,
    async run({ lineage_id, cwd }, call) {
      const lineages = lineagesFor(cwd, call);
      const view = await lineages.evolution.view(await lineages.pathOf(lineage_id));
      return report(view, view.generations);
    },
  }),
};
