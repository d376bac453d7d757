import type { Engine } from '../interview/engine';
import type { StartOptions } from '../interview/options';
import type { View } from '../interview/view/view';
import { Problem } from '../text/problem';
import type { Command, Invocation, Outcome } from './command';
import { interviewText, listText } from './interview/interviewText';
import { listJson, viewJson } from './json';
import { interviewerFrom, MODEL_FLAGS, MODEL_USAGE } from './modelFlags';
import { openDialogue, showProgress, textOrInput } from './terminal';

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;
const RUN_FLAGS = { ...MODEL_FLAGS, advice: SWITCH, 'keep-secrets': SWITCH } as const;
const RUN_USAGE = `${MODEL_USAGE} [--advice] [--keep-secrets]`;
const START_FLAGS = { ...RUN_FLAGS, 'project-type': TEXT, revise: TEXT };
const START_USAGE = `[--revise SEED] [--project-type greenfield|brownfield] ${RUN_USAGE}`;

async function engineFor(invocation: Invocation): Promise<Engine> {
  const { Engine } = await import('../interview/engine');
  const model = await interviewerFrom(invocation);
  const engine = new Engine({
    root: invocation.dir,
    workspace: () => ({ trusted: true }),
    model: () => Promise.resolve(model),
    advice: () => (invocation.flag('advice') ? 'automatic' : 'off'),
  });
  if (process.stderr.isTTY) {
    engine.onChange((id) => {
      const { working, study } = engine.view(id);
      const lookUp = study?.status === 'reading' ? study.lookUps.at(-1)?.text : undefined;
      showProgress(working ? (working.provisional ?? lookUp ?? `${working.label}…`) : '');
    });
  }
  return engine;
}

function startOptions({ option, flag }: Invocation): StartOptions {
  const projectType = option('project-type');
  if (projectType !== undefined && projectType !== 'greenfield' && projectType !== 'brownfield') {
    throw new Problem('usage', '--project-type is greenfield or brownfield.');
  }
  return { surface: 'cli', projectType, revises: option('revise'), keepSecrets: flag('keep-secrets') };
}

const shown = (view: View): Outcome => ({ json: viewJson(view), text: interviewText(view) });

export const interviewCommands: Record<string, Command> = {
  interview: {
    usage: `[IDEA | --resume ID] ${START_USAGE}`,
    summary: 'Hold an interview in the terminal',
    operands: [0, 1],
    options: { ...START_FLAGS, resume: TEXT },
    async run(invocation) {
      if (invocation.option('resume') !== undefined && invocation.operands.length > 0)
        throw new Problem('usage', 'Give an idea or --resume, not both.');
      const engine = await engineFor(invocation);
      const { converse } = await import('./converse');
      const { interviewConversation } = await import('./interview/interviewConversation');
      const dialogue = openDialogue(invocation.json);
      try {
        let id = invocation.option('resume');
        if (id === undefined) {
          const idea = invocation.operands[0] ?? (await dialogue.ask('What do you want to build? '));
          id = await engine.start(idea ?? '', startOptions(invocation));
        } else if (engine.state(id).seed?.draft) {
          await engine.amend(id, { type: 'reopen' }, 'cli');
        }
        const view = await converse(
          interviewConversation(engine, id, invocation.flag('keep-secrets')),
          dialogue,
        );
        const ending = view.seed
          ? `Written: ${view.seed}`
          : `Saved. To go on: ouroboros-interview interview --resume ${id}`;
        return { json: viewJson(view), text: `\n${ending}\n${view.next}` };
      } finally {
        dialogue.close();
      }
    },
  },

  start: {
    usage: `IDEA ${START_USAGE}`,
    summary:
      'Start an interview, and print its first prompt. An IDEA or TEXT of - is read from standard input',
    operands: [1, 1],
    options: START_FLAGS,
    async run(invocation) {
      const engine = await engineFor(invocation);
      const idea = await textOrInput(invocation.operands[0]);
      return shown(await engine.run(await engine.start(idea ?? '', startOptions(invocation))));
    },
  },

  reply: {
    usage: `ID [--prompt PROMPT_ID | --entry ENTRY_ID | --do ACTION] [--choice CHOICE_ID] [--text TEXT] [--edits JSON] ${RUN_USAGE}`,
    summary:
      'Answer a prompt, revise what was recorded or do an action such as undo, and print the next prompt. With the id alone, resume',
    operands: [1, 1],
    options: { ...RUN_FLAGS, prompt: TEXT, entry: TEXT, do: TEXT, choice: TEXT, text: TEXT, edits: TEXT },
    async run(invocation) {
      const id = invocation.operands[0] ?? '';
      const { changeFrom } = await import('./interview/changeFrom');
      const change = await changeFrom(invocation);
      const engine = await engineFor(invocation);
      await change(engine, id);
      return shown(await engine.run(id));
    },
  },

  show: {
    usage: 'ID',
    summary: 'Print an interview',
    operands: [1, 1],
    run: async (invocation) => shown((await engineFor(invocation)).view(invocation.operands[0] ?? '')),
  },

  list: {
    usage: '',
    summary: 'List the interviews, newest first',
    operands: [0, 0],
    async run(invocation) {
      const listings = await (await engineFor(invocation)).list();
      return { json: listJson(listings), text: listText(listings) };
    },
  },
};
