import type { Engine } from '../interview/engine';
import type { View } from '../interview/view/view';
import type { Prompt } from '../session/prompt';
import type { Reply } from '../session/reply';
import { Problem } from '../text/problem';
import { type Dialogue, showProgress } from './terminal';
import { asidesText, ledgerText, promptText, scoreText } from './viewText';

/** "2" picks the second choice, and "2: a note" adds a note to it. Anything else is text. Enter alone accepts Refine. */
function replyFrom(line: string, prompt: Prompt): Reply {
  if (line.trim() === '' && prompt.kind === 'refine') return { promptId: prompt.id, choice: 'accept' };
  const [, number, note] = /^\s*(\d)\s*(?::\s+(.*))?$/s.exec(line) ?? [];
  const choice = prompt.choices[Number(number) - 1]?.id;
  return choice ? { promptId: prompt.id, choice, text: note } : { promptId: prompt.id, text: line };
}

/** Puts a prompt until `send` takes the reply. False when the input ends first. */
export async function askUntilTaken(
  dialogue: Dialogue,
  prompt: Prompt,
  send: (reply: Reply) => Promise<unknown>,
): Promise<boolean> {
  dialogue.say(`\n${promptText(prompt, (_id, index) => String(index + 1))}\n`);
  const hint =
    prompt.kind === 'refine'
      ? 'Enter, or a number'
      : prompt.acceptsText
        ? 'A number, or your own words'
        : 'A number';
  for (;;) {
    const line = await dialogue.ask(`${hint} > `);
    if (line === undefined) return false;
    try {
      await send(replyFrom(line, prompt));
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const isSlip = error.code === 'empty-reply' || error.code === 'needs-choice';
      dialogue.say(
        isSlip
          ? `Type a number from 1 to ${prompt.choices.length}${prompt.acceptsText ? ', or your answer' : ''}.`
          : error.message,
      );
      if (error.code === 'stale-prompt') return true;
    }
  }
}

/** Holds the interview in the terminal, until its seed is written or the input ends. */
export async function converse(engine: Engine, id: string, dialogue: Dialogue): Promise<View> {
  const shown = new Set<string>();
  const isNew = (text: string) => !shown.has(text) && Boolean(shown.add(text));
  for (;;) {
    const view = await engine.run(id);
    showProgress('');
    const recorded = ledgerText(view.ledger.filter((entry) => isNew(`${entry.id} ${entry.text}`)));
    const news = [scoreText(view), asidesText(view)].filter((text) => text && isNew(text));
    for (const text of [recorded, ...news]) if (text) dialogue.say(`\n${text}`);
    if (!view.prompt) return view;
    dialogue.say(`\n${view.next}`);
    if (!(await askUntilTaken(dialogue, view.prompt, (reply) => engine.reply(id, reply, 'cli')))) return view;
  }
}
