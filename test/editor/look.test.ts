import { expect } from 'vitest';
import { Engine } from '../../src/interview/engine';
import { checkLook } from './support/checkLook';
import type { Editor } from './support/Editor';
import { editorTest, openEditor, sampleWith } from './support/editorTest';
import { answerUntil, button, choose, promptOf, say, textBox } from './support/interviewing';

const THEMES = [
  { name: 'light', theme: 'Default Light Modern', kind: 'vscode-light' },
  { name: 'dark', theme: 'Default Dark Modern', kind: 'vscode-dark' },
  { name: 'contrast', theme: 'Default High Contrast', kind: 'vscode-high-contrast' },
];

const check = (editor: Editor, name: string) => checkLook(editor, `look ${name}`);

/** Narrows the window until the panel has 320 pixels. */
async function checkNarrow(editor: Editor, name: string) {
  const panelWidth = () => editor.panel.locator('html').evaluate(() => innerWidth);
  const { x: besidePanel } = (await editor.page.locator('.part.editor').boundingBox())!;
  await editor.page.setViewportSize({ width: Math.floor(besidePanel) + 320, height: 900 });
  await expect.poll(panelWidth).toBeLessThanOrEqual(320);
  await check(editor, `${name} narrow`);
  await editor.page.setViewportSize({ width: 1400, height: 900 });
  await expect.poll(panelWidth).toBeGreaterThan(900);
}

editorTest.for(THEMES)(
  'every state is accessible and fits, in the $name theme',
  async ({ name, theme, kind }) => {
    const root = sampleWith();
    await new Engine({ root, workspace: () => ({ trusted: false }) }).start('Add order search', {
      surface: 'panel',
    });
    const editor = await openEditor({ folders: [root], settings: { 'workbench.colorTheme': theme } });
    const refusedByPolicy: string[] = [];
    editor.page.on('console', (message) => {
      if (/Content Security Policy.*nonce-/.test(message.text())) refusedByPolicy.push(message.text());
    });
    await editor.showSidebar();
    await editor.sidebar.getByText('No score yet').waitFor();
    await editor.command('Ouroboros: Interview');
    await editor.panel.locator(`body.${kind}`).waitFor();
    await editor.panel.getByText('Options').click();
    await button(editor, 'Start interview').click();
    await editor.panel.getByRole('alert').waitFor();

    await check(editor, `${name} idea`);

    await textBox(editor).fill('Add payments');
    await button(editor, 'Start interview').click();
    await answerUntil(editor, 'confirm-fact');
    await editor.page.locator('.review-widget').waitFor();
    await check(editor, `${name} fact`);

    await answerUntil(editor, 'question');
    await button(editor, 'Get advice').click();
    await editor.panel.locator('.advice').first().waitFor();
    await editor.panel.locator('.history summary').click();
    await editor.page.keyboard.press('1');
    await check(editor, `${name} question`);
    await checkNarrow(editor, `${name} question`);
    await editor.sidebar.locator('.gauge').waitFor();
    expect.soft(await editor.accessibilityViolations('sidebar')).toEqual([]);

    await say(editor, 'Cards come first, because most customers use them. We must never store card numbers.');
    await promptOf(editor, 'refine').waitFor();
    await check(editor, `${name} refine`);
    await checkNarrow(editor, `${name} refine`);

    await choose(editor, 'Add to Constraints');
    await check(editor, `${name} addition`);
    await say(editor, 'A payment expires after 30 minutes');
    await choose(editor, 'Send as-is');
    await say(editor, 'A payment expires after 15 minutes');
    await choose(editor, 'Send as-is');
    await promptOf(editor, 'conflict').waitFor();
    await check(editor, `${name} conflict`);
    await checkNarrow(editor, `${name} conflict`);
    await choose(editor, 'Finish');
    await check(editor, `${name} finish`);
    await choose(editor, 'Keep going');

    await answerUntil(editor, 'restate');
    await check(editor, `${name} restate`);
    await checkNarrow(editor, `${name} restate`);
    await choose(editor, 'Yes, generate seed');
    await editor.tab('add-payments.yaml').waitFor();
    await check(editor, `${name} seed`);
    expect.soft(await editor.accessibilityViolations('sidebar')).toEqual([]);
    expect(refusedByPolicy).toEqual([]);
  },
);
