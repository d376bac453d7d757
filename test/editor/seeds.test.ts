import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { saveResults } from '../../src/verify/results';
import { verdictOf } from '../../src/verify/verdict';
import { EXPIRY, EXPIRY_PROJECT, seedOf } from '../seed/samples';
import { folderWith } from '../support/folders';
import type { Editor } from './support/Editor';
import { editorTest, openEditor } from './support/editorTest';

const SEED = '.ouroboros/seeds/expiry.yaml';
const KIRO = '.kiro/specs/expiry-first/requirements.md';
const SETTINGS = { 'files.autoSave': 'afterDelay', 'editor.stickyScroll.enabled': false };
const FIRST_VERSION = EXPIRY.replace('seed_00000000e791', 'seed_000000000001').replace(
  'gets 401',
  'is refused',
);
const CURRENT = EXPIRY.replace('metadata:', '$&\n  parent_seed_id: seed_000000000001');

const lens = (editor: Editor, title: string) =>
  editor.page.locator('.codelens-decoration a', { hasText: title });
const line = (editor: Editor, text: string) => editor.page.locator('.view-line', { hasText: text }).first();
const feature = (editor: Editor) => editor.row('Expire idle clients');
const write = (editor: Editor, path: string, text: string) => writeFileSync(join(editor.root, path), text);

async function hover(editor: Editor, text: string) {
  await editor.page.keyboard.press('Escape');
  await line(editor, text).click({ position: { x: 190, y: 8 } });
  await editor.command('Show or Focus Hover');
  return editor.page.locator('.monaco-editor .monaco-hover:visible');
}

editorTest('a seed is mended, kept true to its code, and handed on', async () => {
  const root = folderWith({
    ...EXPIRY_PROJECT,
    [SEED]: CURRENT.replace('constraints:\n', '\n$&  - no\n'),
    '.ouroboros/seeds/expiry-first.yaml': FIRST_VERSION,
    [KIRO]: 'mine',
  });
  const editor = await openEditor({ folders: [root], settings: SETTINGS });
  await editor.showSidebar();
  await editor.row('cannot be read').click();
  await mendMistakes(editor);
  await followAndRewordFact(editor);
  await showResults(editor);
  await exportEarlierVersion(editor);
  await buildWithAgent(editor);
});

async function mendMistakes(editor: Editor) {
  const { page } = editor;
  await page.locator('.squiggly-error').waitFor();
  await line(editor, '- no').click();
  await editor.command('Quick Fix...');
  await page.locator('.action-widget .monaco-list-row', { hasText: 'Put it in quotes' }).waitFor();
  await page.keyboard.press('Enter');
  await expect.poll(() => editor.read(SEED)).toContain('  - "no"\n');
  await page.locator('.squiggly-error').waitFor({ state: 'detached' });
  await (await hover(editor, '- "no"')).getByText('No answer stands behind this').waitFor();

  await page.keyboard.press('Escape');
  await line(editor, 'goal:').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('assu');
  await editor.command('Trigger Suggest');
  await page.locator('.suggest-widget .monaco-list-row', { hasText: 'assumptions' }).waitFor();
  await page.keyboard.press('Enter');
  await expect.poll(() => editor.read(SEED)).toContain('assumptions:\n  - \n');

  write(editor, SEED, CURRENT);
  await editor.command('File: Revert File');
  await line(editor, 'assumptions').waitFor({ state: 'detached' });
  await feature(editor).getByText('ready').waitFor();
}

async function followAndRewordFact(editor: Editor) {
  const words = await hover(editor, 'An open stream counts');
  await words.getByText('Should an open stream count as use?').waitFor();
  await words.getByText('Yes, streams count').waitFor();

  const code = EXPIRY_PROJECT['auth.go'];
  write(editor, 'auth.go', `\n\n\n${code}`);
  await (await hover(editor, 'auth.go:1: Last use')).getByText('moved from').waitFor();
  await editor.page.locator('.monaco-hover a', { hasText: 'auth.go:4' }).click();
  await editor.page.locator('.statusbar').getByText('Ln 4,').waitFor();
  await editor.tab('expiry.yaml').click();

  write(editor, 'auth.go', code.replace('(request)', '(request, stream)'));
  await feature(editor).getByText('stale').waitFor();
  await lens(editor, 'Preview').click();
  await editor.panel.getByText('Stale:').waitFor();
  await lens(editor, 'Confirm again').click();
  await editor.page.getByText('cite auth.go:1').waitFor();
  await editor.screenshot('seed stale fact');
  await editor.pick('Reword it');
  await editor.input('What is true now?', 'Use is stamped on <b>streams</b> too.');
  await editor.pick('cite auth.go:1');
  await lens(editor, 'Confirm again').waitFor({ state: 'detached' });
  await editor.panel.getByText('Use is stamped on <b>streams</b> too.').waitFor();
  await expect.poll(() => editor.read(SEED)).toContain('stampRequestTime(request, stream)');
}

async function showResults(editor: Editor) {
  const seed = seedOf(editor.read(SEED));
  await saveResults({ root: editor.root, path: SEED, seed }, [
    { criterion: seed.acceptance_criteria[0], verdict: verdictOf('tests-passed', '1 test passed.') },
    { criterion: seed.acceptance_criteria[1], verdict: verdictOf('no-test', 'No test has this tag.') },
  ]);
  await editor.panel.getByText('no test yet').waitFor();
  await feature(editor).getByText('partly passing').waitFor();
  await feature(editor).locator('.monaco-tl-twistie').click();
  await editor.row('expiry-first.yaml').waitFor();
  await editor.screenshot('seed results');
}

async function exportEarlierVersion(editor: Editor) {
  await editor.row('expiry-first.yaml').click({ button: 'right' });
  await editor.menu('Export Seed');
  await editor.notification('expiry.yaml was used').waitFor();
  await editor.pick('Kiro');
  await editor.page.locator('.monaco-dialog-box').getByText(KIRO).waitFor();
  expect(editor.read(KIRO)).toBe('mine');
  await editor.dialog('Replace');
  await editor.tab('requirements.md').waitFor();
  expect(editor.read(KIRO)).toContain('gets 401');
}

async function buildWithAgent(editor: Editor) {
  const { page } = editor;
  const chatLine = (text: string) => page.locator('.interactive-input-part .view-line', { hasText: text });
  await editor.command('View: Close All Editors');
  await editor.command('Chat: Open Chat');
  await page.locator('.interactive-input-part .view-lines').click();
  await page.keyboard.type('my own question');
  await feature(editor).click();
  await lens(editor, 'Build with Agent').click();
  await page.locator('.statusbar').getByText('not yet sent').waitFor();
  await chatLine('# Expire idle clients').waitFor();
  await editor.screenshot('seed chat');
  await page.locator('.part.auxiliarybar .view-line', { hasText: 'my own question' }).waitFor();
  expect(await chatLine('Build what this').innerText()).toMatch(/^Build/);
  expect(await page.locator('.interactive-request').count()).toBe(0);

  editor.setSettings({ ...SETTINGS, 'chat.disableAIFeatures': true });
  await editor.reload();
  await editor.openFile(SEED);
  await lens(editor, 'Build with Agent').click();
  await editor.notification('on the clipboard').waitFor();
  const brief = await page.evaluate(() => navigator.clipboard.readText());
  expect(brief).toContain('its token gets 401');
  expect(brief).not.toContain('check.js');

  await lens(editor, 'Revise').click();
  await editor.panel.getByRole('textbox').first().waitFor();
}
