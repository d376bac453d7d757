import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Engine } from '../../src/interview/engine';
import { modelInterviewer } from '../../src/interviewers/model/modelInterviewer';
import type { ChatModel } from '../../src/llm/chatModel';
import { markdownBrief } from '../../src/seed/exports/markdownBrief';
import { seedFrom } from '../../src/seed/files/loadSeed';
import type { Prompt } from '../../src/session/prompt';
import type { Reply } from '../../src/session/reply';
import type { ArmFolder, Result } from './results';
import type { Exchange, SimulatedUser } from './SimulatedUser';

/** Past this the user saves a draft, as a real one would long before. */
const MOST_QUESTIONS = 25;
const MOST_PROMPTS = 120;
const MOST_RETRIES = 2;
const COUNTED = ['question', 'confirm-fact'];
const ACCEPTED_UNREAD = ['refine', 'restate', 'summary'];

export interface Setting {
  root: string;
  idea: string;
  user: SimulatedUser;
  folder: ArmFolder;
}

/** One interview through the engine: with a model, or with none and so with the built-in interviewer. */
export async function interviewArm(setting: Setting, model?: ChatModel): Promise<Omit<Result, 'calls'>> {
  const { root, idea, user, folder } = setting;
  const interviewer = model && modelInterviewer(model);
  const engine = new Engine({ root, workspace: () => ({ trusted: true }), model: async () => interviewer });
  const questions: Exchange[] = [];
  let [retries, isDraft] = [0, false];

  const replyTo = async (prompt: Prompt): Promise<Omit<Reply, 'promptId'>> => {
    if (prompt.kind === 'failure') {
      folder.note('## Failure', prompt.text);
      if (++retries > MOST_RETRIES) throw new Error(prompt.text);
      return { choice: 'retry' };
    }
    retries = 0;
    if (ACCEPTED_UNREAD.includes(prompt.kind)) {
      const sections = (prompt.sections ?? []).filter(({ items }) => items.length > 0);
      const lists = sections.map(({ title, items }) => [`${title}:`, ...items].join('\n- '));
      folder.note(`### Accepted: ${prompt.kind}`, prompt.notice, prompt.proposal, ...lists);
      return { choice: 'accept' };
    }
    const isCounted = COUNTED.includes(prompt.kind);
    isDraft = prompt.kind === 'finish' || (isCounted && questions.length >= MOST_QUESTIONS);
    if (isDraft) return { choice: 'finish' };
    const [exchange] = await user.answer([questionOf(prompt)]);
    if (isCounted) questions.push(exchange);
    folder.noteExchange(isCounted ? `Question ${questions.length} (${prompt.kind})` : prompt.kind, exchange);
    const { choice, text } = exchange;
    return { ...(choice && { choice }), ...(text && prompt.acceptsText && { text }) };
  };

  const id = await engine.start(idea, { surface: 'cli' });
  try {
    let view = await engine.run(id);
    for (let prompts = 0; view.prompt && !view.seed; prompts++) {
      if (prompts === MOST_PROMPTS) throw new Error(`The interview does not end: ${view.prompt.text}`);
      await engine.reply(id, { promptId: view.prompt.id, ...(await replyTo(view.prompt)) }, 'cli');
      view = await engine.run(id);
    }
    if (!view.seed) throw new Error(`The interview ended without a seed: ${view.next}`);
    folder.note(`## ${isDraft ? 'Draft' : 'Seed'} written`, ...view.notices);
    const seed = readFileSync(resolve(root, view.seed), 'utf8');
    folder.write('seed.yaml', seed);
    const brief = markdownBrief(seedFrom(seed, view.seed));
    return { brief, questions, seedLines: seed.trimEnd().split('\n').length, isDraft };
  } finally {
    engine.dispose();
    cpSync(join(root, '.ouroboros'), join(folder.path, 'store'), { recursive: true });
  }
}

function questionOf({ text, notice, proposal, why, choices, acceptsText }: Prompt) {
  return {
    text,
    note: [notice, proposal, why].filter(Boolean).join(' '),
    choices: choices
      .filter(({ id }) => id !== 'finish' && id !== 'back')
      .map(({ id, label }) => ({ id, label })),
    acceptsText,
  };
}
