import type { Prompt } from '../session/prompt';
import type { Reply } from '../session/reply';
import { Problem } from '../text/problem';
import { type Dialogue, showProgress } from './terminal';
import { promptText } from './viewText';

/** What is typed after a slash, in place of a reply. */
interface SlashCommand {
  help: string;
  /** Gets whatever was typed after its name. */
  run: (argument: string) => unknown;
}

/** How an open prompt takes what is typed. Both throw a Problem when they refuse. */
interface Listener {
  reply: (reply: Reply) => Promise<unknown>;
  commands?: Record<string, SlashCommand>;
}

/** An interview or an evolution, as the terminal sees it. */
export interface Conversation<View extends { prompt: Prompt | null }> extends Listener {
  /** Works until a person is needed or the session ends. */
  run: () => Promise<View>;
  /** What to print before the prompt. It is asked once for each view. */
  news: (view: View) => (string | false | null | undefined)[];
}

/** Holds a session in the terminal, until no prompt is left or the input ends. */
export async function converse<View extends { prompt: Prompt | null }>(
  conversation: Conversation<View>,
  dialogue: Dialogue,
): Promise<View> {
  for (;;) {
    const view = await conversation.run();
    showProgress('');
    for (const text of conversation.news(view)) if (text) dialogue.say(`\n${text}`);
    if (!view.prompt || !(await askUntilTaken(dialogue, view.prompt, conversation))) return view;
  }
}

/** Puts a prompt until a reply or a command is taken. False when the input ends first. */
export async function askUntilTaken(
  dialogue: Dialogue,
  prompt: Prompt,
  { reply, commands = {} }: Listener,
): Promise<boolean> {
  dialogue.say(`\n${promptText(prompt, (_id, index) => String(index + 1))}\n`);
  for (;;) {
    const line = await dialogue.ask(`${hintFor(prompt)} > `);
    if (line === undefined) return false;
    const [, name = '', argument = ''] = /^\s*\/([\w-]+)(?:\s+(.*))?$/s.exec(line) ?? [];
    if (name === 'help') {
      dialogue.say(helpText(commands));
      continue;
    }
    try {
      // Any other word after a slash is text, such as the route /orders.
      await (Object.hasOwn(commands, name)
        ? commands[name]?.run(argument.trim())
        : reply(replyFrom(line, prompt)));
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const isSlip = error.code === 'empty-reply' || (error.code === 'needs-choice' && !prompt.acceptsText);
      const remedy = `Type a number from 1 to ${prompt.choices.length}${prompt.acceptsText ? ', or your answer' : ''}.`;
      dialogue.say(isSlip ? remedy : error.message);
      if (error.code === 'stale-prompt') return true;
    }
  }
}

/** "2" picks the second choice, "1,3" two, and "2: a note" adds a note. Anything else is text. Enter alone accepts Refine. */
function replyFrom(line: string, prompt: Prompt): Reply {
  const promptId = prompt.id;
  if (line.trim() === '' && prompt.kind === 'refine') return { promptId, choice: 'accept' };
  const [, numbers = '', note] = /^\s*([1-9]\d?(?:[, ]+[1-9]\d?)*)\s*(?::\s+(.*))?$/s.exec(line) ?? [];
  const ids = numbers.split(/[, ]+/).map((number) => prompt.choices[Number(number) - 1]?.id);
  const isPick = !ids.includes(undefined) && (ids.length === 1 || prompt.multiple === true);
  return isPick ? { promptId, choice: ids.join(), text: note } : { promptId, text: line };
}

function hintFor(prompt: Prompt): string {
  if (prompt.kind === 'refine') return 'Enter, or a number';
  const numbers = prompt.multiple ? 'One or more numbers' : 'A number';
  return prompt.acceptsText ? `${numbers}, or your own words` : numbers;
}

function helpText(commands: Record<string, SlashCommand>): string {
  return [
    'Type the number of a choice. "2: a note" adds a note to it, and "1,3" picks two where they can hold together.',
    'End your words with a question mark to ask back.',
    ...Object.entries(commands).map(([name, { help }]) => `  /${name}  ${help}`),
  ].join('\n');
}
