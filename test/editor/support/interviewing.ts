import { plainAnswer } from '../../cli/plainAnswer';
import type { Editor } from './Editor';

/** The open prompt. `kind` is a Prompt's kind, or `written` once there is a seed or a draft. */
export const promptOf = (editor: Editor, kind?: string) =>
  editor.panel.locator(kind ? `.prompt[data-kind=${kind}]` : '.prompt[data-kind]');

/** The box for the idea or the answer. */
export const textBox = (editor: Editor) => editor.panel.locator('main textarea');

export const button = (editor: Editor, name: string | RegExp) =>
  editor.panel.getByRole('button', { name, exact: true });

export async function startInterview(editor: Editor, idea: string) {
  await editor.command('Ouroboros: Interview');
  await textBox(editor).fill(idea);
  await button(editor, 'Start interview').click();
  await promptOf(editor).waitFor();
}

/** Does something to the open prompt, waits for the next one, and gives its kind. */
export async function advance(editor: Editor, action: () => Promise<unknown>) {
  const id = await promptOf(editor).getAttribute('data-prompt');
  await action();
  // A written seed has no prompt id.
  const isOther = id === null ? '[data-prompt]' : `:not([data-prompt=${id}])`;
  const next = editor.panel.locator(`.prompt[data-kind]${isOther}`);
  return next.getAttribute('data-kind');
}

export const choose = (editor: Editor, label: string | RegExp) =>
  advance(editor, () => button(editor, label).click());

export const say = (editor: Editor, text: string) =>
  advance(editor, async () => {
    await textBox(editor).fill(text);
    await textBox(editor).press('ControlOrMeta+Enter');
  });

/** Takes the first choice, or says something plain, until a prompt of that kind is open or the condition holds. */
export async function answerUntil(editor: Editor, goal: string | (() => Promise<boolean>)) {
  for (let round = 0; round < 40; round++) {
    const kind = await promptOf(editor).getAttribute('data-kind');
    if (typeof goal === 'string' ? kind === goal : await goal()) return;
    if (kind === 'restate' || kind === 'written' || kind === 'failure') break;
    const [choice] = await promptOf(editor).locator('.choice').all();
    const takesSeveral = (await choice?.getAttribute('aria-pressed')) === 'false';
    if (!choice) await say(editor, plainAnswer(round));
    else
      await advance(editor, async () => {
        await choice.click();
        if (takesSeveral) await button(editor, 'Send').click();
      });
  }
  throw new Error(`The interview never reached ${goal}. It stands at: ${await promptOf(editor).innerText()}`);
}
