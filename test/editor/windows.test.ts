import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { Engine } from '../../src/interview/engine';
import { carryOn } from '../cli/plainAnswer';
import { folderWith } from '../support/folders';
import { editorTest, openEditor, sampleWith } from './support/editorTest';
import { advance, button, choose, promptOf, textBox } from './support/interviewing';

editorTest("in a window with two folders, the user's interview and an agent's run side by side", async () => {
  const [shop, tool] = [sampleWith(), folderWith()];
  const editor = await openEditor({ folders: [shop, tool] });
  await editor.showSidebar();
  await editor.page.getByRole('button', { name: 'Start an Interview' }).click();
  const idea = 'Show <img src=x> $(bug) on a page';
  await textBox(editor).fill(idea);
  await editor.panel.getByRole('combobox', { name: 'Folder' }).click();
  await editor.panel.getByRole('option', { name: basename(tool) }).click();
  await button(editor, 'Start interview').click();
  await editor.panel.getByText(`In ${basename(tool)}`).waitFor();
  expect([shop, tool].map((root) => existsSync(join(root, '.ouroboros')))).toEqual([false, true]);
  await editor.row('$\u200b(bug)').waitFor();

  const agent = new Engine({ root: shop, workspace: () => ({ trusted: false }) });
  onTestFinished(() => agent.dispose());
  const id = await agent.start('Add payments', { surface: 'mcp' });
  let turn = 0;
  const answer = async () => {
    const prompt = (await agent.run(id)).prompt!;
    await agent.reply(id, { promptId: prompt.id, ...carryOn(prompt, turn++) }, 'mcp');
    return (await agent.run(id)).prompt!;
  };

  // The sidebar stays with the interview that the user is answering.
  await answer();
  await editor.row(`Run by an agent · ${basename(shop)}`).waitFor();
  expect(await editor.sidebar.locator('h1').innerText()).toContain('$(bug)');
  await editor.screenshot('windows 1 side by side');

  // A damaged log says so, and can be deleted.
  const logs = () =>
    readdirSync(join(tool, '.ouroboros/interviews')).filter((name) => name.endsWith('.jsonl'));
  appendFileSync(join(tool, '.ouroboros/interviews', logs()[0]), 'not an event\nnor this\n');
  await editor.panel
    .getByRole('alert')
    .getByText(/line \d+/i)
    .waitFor();
  await editor.command('Ouroboros: Delete Interview');
  await editor.pick('Cannot be read');
  await editor.dialog('Delete');
  await editor.tab('Show').waitFor({ state: 'detached' });
  expect(logs()).toEqual([]);

  // Now the sidebar follows the agent, whose interview can be taken over and handed back.
  await editor.sidebar.getByText((await answer()).text).waitFor();
  await editor.sidebar.getByRole('button', { name: 'Take over' }).click();
  await promptOf(editor).waitFor();
  await expect(answer()).rejects.toMatchObject({ code: 'taken-over' });
  await advance(editor, () => button(editor, 'Decide later').click());
  await button(editor, 'Hand back').click();
  await button(editor, 'Take over').waitFor();
  await editor.command('View: Close All Editors');

  while ((await answer()).kind !== 'restate') expect(turn).toBeLessThan(40);
  await editor.row('Ready for your review').waitFor();
  await editor.screenshot('windows 2 review offered');
  await editor.notification('ready for your review').getByRole('button', { name: 'Open the Review' }).click();
  expect(await choose(editor, 'Yes, generate seed')).toBe('written');
  expect(editor.read(agent.view(id).seed!)).toContain('approved_by: person');
});

editorTest(
  'with no folder open, an idea comes from a selection, and the editor asks where to save',
  async () => {
    const editor = await openEditor({ folders: [] });
    await editor.command('File: New Untitled Text File');
    await editor.page.locator('.part.editor .view-lines').click();
    await editor.page.keyboard.insertText('Notes\nRename photos by date');
    await editor.page.keyboard.press('Shift+Home');
    await editor.command('Ouroboros: Interview from Selection');
    expect(await textBox(editor).inputValue()).toBe('Rename photos by date');
    await button(editor, 'Start interview').click();
    await choose(editor, 'Finish');
    await button(editor, 'Save a draft').click();

    const dialog = editor.page.locator('.quick-input-widget', { hasText: 'Save the Seed' });
    const destination = () => dialog.locator('.quick-input-box input').inputValue();
    await expect.poll(destination).toMatch(/date\.draft\.yaml$/);
    const path = await destination();
    await dialog.getByRole('button', { name: 'OK' }).click();
    await editor.tab('date.draft.yaml').waitFor();
    expect(parse(readFileSync(path, 'utf8')).goal).toContain('Rename photos');
  },
);
