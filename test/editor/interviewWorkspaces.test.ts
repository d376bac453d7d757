import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { Engine } from '../../src/interview/engine';
import { folderWith } from '../support/folders';
import { editorTest, openEditor, sampleWith } from './support/editorTest';
import {
  advance,
  answerUntil,
  button,
  choose,
  promptOf,
  startInterview,
  textBox,
} from './support/interviewing';

const TEAMMATES_SEED = `goal: Let customers pay for an order by card
constraints:
  - Card numbers are never stored
acceptance_criteria:
  - A paid order has the status paid
ontology_schema:
  name: Payment
  description: One card payment
  fields:
    - { name: amount, type: integer, description: Cents charged }
metadata:
  seed_id: seed_0123456789ab
  ambiguity_score: 0.15
`;

editorTest('an idea can come from a UTF-16 file or a selection', async () => {
  const brief = '\ufeffLet café guests split a bill.\r\nEach guest pays by card.\r\n';
  const editor = await openEditor({ folders: [sampleWith({ 'brief.txt': Buffer.from(brief, 'utf16le') })] });
  await editor.row('brief.txt').click({ button: 'right' });
  await editor.menu('Interview from File');
  expect(await textBox(editor).inputValue()).toMatch(
    /^Let café guests split a bill\.\s+Each guest pays by card\.$/,
  );

  await editor.command('View: Close All Editors');
  await editor.openFile('brief.txt');
  await editor.page.locator('.view-line', { hasText: 'guests' }).click();
  await editor.page.keyboard.press('Home');
  await editor.page.keyboard.press('Shift+End');
  await editor.command('Ouroboros: Interview from Selection');
  expect(await textBox(editor).inputValue()).toBe('Let café guests split a bill.');
});

editorTest("a teammate's seed is revised into a new file, after showing the changes", async () => {
  const editor = await openEditor({ folders: [sampleWith({ '.ouroboros/seeds/pay.yaml': TEAMMATES_SEED })] });
  await editor.showSidebar();
  await editor.row('pay.yaml').click({ button: 'right' });
  await editor.menu('Revise Seed');
  await editor.panel.getByRole('heading', { name: 'pay.yaml' }).waitFor();
  await textBox(editor).fill('Add refunds');
  await button(editor, 'Start interview').click();
  await editor.panel.locator('.seed-draft', { hasText: 'Card numbers are never stored' }).waitFor();

  await answerUntil(editor, 'restate');
  await promptOf(editor).locator('.sections', { hasText: 'Added' }).waitFor();
  await editor.screenshot('revision restate');
  await choose(editor, 'Yes, generate seed');
  const revised = parse(editor.read(await button(editor, /\.yaml$/).innerText()));
  expect(revised.metadata.parent_seed_id).toBe('seed_0123456789ab');
  expect(revised.constraints).toContain('Card numbers are never stored');
  expect(editor.read('.ouroboros/seeds/pay.yaml')).toBe(TEAMMATES_SEED);
});

editorTest("the sidebar follows an agent's interview, which can be taken over and handed back", async () => {
  const editor = await openEditor();
  await editor.showSidebar();
  await editor.page.getByRole('button', { name: 'Start an Interview' }).waitFor();

  const agent = new Engine({ root: editor.root, workspace: () => ({ trusted: false }) });
  onTestFinished(() => agent.dispose());
  const id = await agent.start('Add order search', { surface: 'mcp' });
  const answer = async () => {
    const { prompt } = await agent.run(id);
    await agent.reply(id, { promptId: prompt!.id, choice: prompt!.choices[0].id }, 'mcp');
    return agent.run(id);
  };
  await editor.sidebar.getByText((await agent.run(id)).prompt!.text).waitFor();
  await editor.sidebar.getByText((await answer()).prompt!.text).waitFor();
  await editor.screenshot('agent followed');

  await editor.sidebar.getByRole('button', { name: 'Take over' }).click();
  await promptOf(editor).waitFor();
  await expect(answer()).rejects.toMatchObject({ code: 'taken-over' });
  await advance(editor, () => promptOf(editor).locator('.choice').first().click());
  await editor.screenshot('agent taken over');

  await button(editor, 'Hand back').click();
  await button(editor, 'Take over').waitFor();
  await editor.panel.getByRole('heading', { name: (await answer()).prompt!.text }).waitFor();
  expect(await textBox(editor).count()).toBe(0);
});

editorTest('in a multi-root workspace the user picks the folder', async () => {
  const [shop, tool] = [sampleWith(), folderWith()];
  const editor = await openEditor({ folders: [shop, tool] });
  await editor.command('Ouroboros: Interview');
  await textBox(editor).fill('A command-line tool that renames photos');
  await editor.panel.getByRole('combobox', { name: 'Folder' }).click();
  await editor.panel.getByRole('option', { name: basename(tool) }).click();
  await editor.screenshot('multi-root idea');
  await button(editor, 'Start interview').click();
  await editor.panel.getByText('Greenfield: starts from nothing.').waitFor();
  expect([shop, tool].map((root) => existsSync(join(root, '.ouroboros')))).toEqual([false, true]);
});

editorTest('with no folder open it asks where to save', async () => {
  const editor = await openEditor({ folders: [] });
  await startInterview(editor, 'A command-line tool that renames photos');
  await choose(editor, 'Finish');
  await button(editor, 'Save a draft').click();
  const dialog = editor.page.locator('.quick-input-widget', { hasText: 'Save the Seed' });
  await expect
    .poll(() => dialog.locator('.quick-input-box input').inputValue())
    .toMatch(/photos\.draft\.yaml$/);
  const destination = await dialog.locator('.quick-input-box input').inputValue();
  await dialog.getByRole('button', { name: 'OK' }).click();
  await editor.tab('photos.draft.yaml').waitFor();
  expect(parse(readFileSync(destination, 'utf8')).goal).toContain('renames photos');
});

editorTest('an interview works in Restricted Mode', async () => {
  const editor = await openEditor({
    folders: [sampleWith({ '.vscode/settings.json': '{ "ouroboros.threshold": 0.5 }' })],
    settings: { 'security.workspace.trust.enabled': true, 'security.workspace.trust.startupPrompt': 'never' },
  });
  await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor();
  await startInterview(editor, 'Add payments');
  await editor.panel.locator('.seed-draft', { hasText: 'Express' }).waitFor();
  await choose(editor, 'Finish');
  // An untrusted folder cannot loosen the gate.
  await promptOf(editor).getByText('threshold of 0.20').waitFor();
});
