import type { Engine } from '../interview/engine';
import type { StartOptions } from '../interview/options';
import type { View } from '../interview/view/view';
import { Problem } from '../text/problem';
import type { Command, Invocation, Outcome } from './command';
import { listJson, viewJson } from './json';
import { interviewerFrom, MODEL_FLAGS, MODEL_USAGE } from './modelFlags';
import { openDialogue, showProgress, textOrInput } from './terminal';
import { listText, viewText } from './viewText';

const TEXT = { type: 'string' } as const;
const RUN_FLAGS = { ...MODEL_FLAGS, advice: { type: 'boolean' } } as const;
const RUN_USAGE = `${MODEL_USAGE} [--advice]`;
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
      const { working } = engine.view(id);
      showProgress(working ? (working.provisional ?? `${working.label}…`) : '');
    });
  }
  return engine;
}

function startOptions({ option }: Invocation): StartOptions {
  const projectType = option('project-type');
  if (projectType !== undefined && projectType !== 'greenfield' && projectType !== 'brownfield') {
    throw new Problem('usage', '--project-type is greenfield or brownfield.');
  }
  return { surface: 'cli', projectType, revises: option('revise') };
}

const shown = (view: View): Outcome => ({ json: viewJson(view), text: viewText(view) });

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
      const dialogue = openDialogue(invocation.json);
      try {
        let id = invocation.option('resume');
        if (id === undefined) {
          const idea = invocation.operands[0] ?? (await dialogue.ask('What do you want to build? '));
          id = await engine.start(idea ?? '', startOptions(invocation));
        } else if (engine.state(id).seed?.draft) {
          await engine.amend(id, { type: 'reopen' }, 'cli');
        }
        const view = await converse(engine, id, dialogue);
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
    usage: `ID [--prompt PROMPT_ID | --entry ENTRY_ID] [--choice CHOICE_ID] [--text TEXT] ${RUN_USAGE}`,
    summary: 'Answer a prompt or revise a ledger entry, and print the next prompt. With the id alone, resume',
    operands: [1, 1],
    options: { ...RUN_FLAGS, prompt: TEXT, entry: TEXT, choice: TEXT, text: TEXT },
    async run(invocation) {
      const id = invocation.operands[0] ?? '';
      const [promptId, entry, choice] = ['prompt', 'entry', 'choice'].map(invocation.option);
      const text = await textOrInput(invocation.option('text'));
      if (promptId !== undefined && entry !== undefined)
        throw new Problem('usage', 'Give --prompt or --entry, not both.');
      if (promptId === undefined && (entry === undefined ? (choice ?? text) : choice) !== undefined) {
        throw new Problem(
          'usage',
          'A reply names the prompt that it answers. Add --prompt with the id that "show" prints.',
        );
      }
      const engine = await engineFor(invocation);
      if (promptId !== undefined) await engine.reply(id, { promptId, choice, text }, 'cli');
      else if (entry !== undefined) await engine.amend(id, { type: 'revise-entry', id: entry, text }, 'cli');
      else if (engine.state(id).seed?.draft) await engine.amend(id, { type: 'reopen' }, 'cli');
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
