import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { PAYMENTS, PAYMENTS_PROJECT, seedOf, seedText } from '../seed/samples';
import { folderWith } from '../support/folders';
import type { Editor } from './support/Editor';
import { editorTest, openEditor } from './support/editorTest';
import { answerUntil, choose, promptOf, textBox } from './support/interviewing';

const SEED = '.ouroboros/seeds/payments.yaml';

async function openSeed(files = {}, settings = {}) {
  const folders = [folderWith({ ...PAYMENTS_PROJECT, ...files })];
  const editor = await openEditor({ folders, settings: { 'files.autoSave': 'afterDelay', ...settings } });
  await editor.openFile(SEED);
  await lens(editor, 'Verify').waitFor();
  return editor;
}

const lens = (editor: Editor, title: string) =>
  editor.page.locator('.codelens-decoration a', { hasText: title });
const line = (editor: Editor, text: string) => editor.page.locator('.view-line', { hasText: text }).first();
const dialog = (editor: Editor) => editor.page.locator('.monaco-dialog-box');
const write = (editor: Editor, path: string, text: string) => writeFileSync(join(editor.root, path), text);

async function hover(editor: Editor, text: string) {
  await editor.page.keyboard.press('Escape');
  await line(editor, text).click({ position: { x: 190, y: 8 } });
  await editor.command('Show or Focus Hover');
  return editor.page.locator('.monaco-editor .monaco-hover:visible');
}

async function expectStatus(editor: Editor, criterion: string, status: string) {
  await expect.poll(() => editor.row(criterion).first().getAttribute('aria-label')).toContain(status);
}

editorTest('a mistake is marked and mended by a quick fix, and keys are completed', async () => {
  const editor = await openSeed({
    [SEED]: seedText('constraints:\n  - no\n  - Search must be fast and simple\n'),
  });
  const { page } = editor;
  await page.locator('.squiggly-error').waitFor();
  await line(editor, '- no').click();
  await editor.command('Quick Fix...');
  await page.locator('.action-widget .monaco-list-row', { hasText: 'Put it in quotes' }).waitFor();
  await editor.screenshot('seed quick fix');
  await page.keyboard.press('Enter');
  await expect.poll(() => editor.read(SEED)).toContain('  - "no"\n');

  await page.locator('.squiggly-error').waitFor({ state: 'detached' });
  await editor.command('Problems: Focus on Problems View');
  await page.locator('.markers-panel').getByText('"fast" has no exact measure. State a time limit').waitFor();

  await line(editor, 'Search must').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('acc');
  await editor.command('Trigger Suggest');
  await page.locator('.suggest-widget .monaco-list-row', { hasText: 'acceptance_criteria' }).waitFor();
  await editor.screenshot('seed completion');
  await page.keyboard.press('Enter');
  await expect.poll(() => editor.read(SEED)).toContain('acceptance_criteria:\n  - \n');
});

editorTest(
  'a hover gives the words behind a constraint, and a fact follows its code until it is stale',
  async () => {
    const editor = await openSeed();
    const words = await hover(editor, 'Card numbers');
    await words.getByText('What must the solution never do?').waitFor();
    await words.getByText('we must never keep card numbers, and no refunds yet').waitFor();
    await editor.screenshot('seed hover');

    const code = PAYMENTS_PROJECT['src/orders.js'];
    write(editor, 'src/orders.js', `\n\n\n${code}`);
    await (await hover(editor, 'Orders are created')).getByText('moved from').waitFor();
    await editor.screenshot('seed moved fact');
    await editor.page.locator('.monaco-hover a', { hasText: 'src/orders.js:5' }).click();
    await editor.page.locator('.statusbar').getByText('Ln 5,').waitFor();
    await editor.tab('payments.yaml').click();

    write(editor, 'src/orders.js', code.replace('(items)', '(items, customer)'));
    await lens(editor, 'Confirm again').click();
    await editor.page.getByText('cite src/orders.js:2').waitFor();
    await editor.screenshot('seed stale fact');
    await editor.pick('cite src/orders.js:2');
    await lens(editor, 'Confirm again').waitFor({ state: 'detached' });
    await expect.poll(() => editor.read(SEED)).toContain('quote: "function createOrder(items, customer) {"');
  },
);

editorTest(
  'criteria pass and fail after approval, a person marks one, and a changed command is asked about',
  async () => {
    const editor = await openSeed();
    await editor.command('Testing: Focus on Test Explorer View');
    await lens(editor, 'Verify').click();
    await dialog(editor).getByText('$ node checks/paid.js').waitFor();
    await editor.screenshot('seed approval');
    await editor.dialog('Run');
    await expectStatus(editor, 'payments.yaml', 'Failed');
    await editor.row('payments.yaml').first().locator('.monaco-tl-twistie').click();
    await expectStatus(editor, 'When a charge succeeds', 'Passed');
    await expectStatus(editor, 'A declined charge', 'Failed');
    await expectStatus(editor, 'The receipt', 'Skipped');
    await editor.screenshot('seed results');

    await editor.row('The receipt').hover();
    await editor.row('The receipt').getByRole('button', { name: 'Run Test', exact: true }).click();
    await editor.pick('Passed');
    await expectStatus(editor, 'The receipt', 'Passed');

    write(editor, SEED, PAYMENTS.replace('checks/declined.js', 'checks/paid.js > ran.txt'));
    await line(editor, 'ran.txt').waitFor();
    await editor.command('Ouroboros: Verify Seed');
    await expect.poll(() => dialog(editor).innerText()).toMatch(/Run 1 command.*> ran\.txt/s);
    await editor.dialog('Cancel');
    expect(existsSync(join(editor.root, 'ran.txt'))).toBe(false);
    await editor.command('Ouroboros: Verify Seed');
    await editor.dialog('Run');
    await expectStatus(editor, 'payments.yaml', 'Passed');
  },
);

editorTest('a long list of commands is read in the editor, and a run can be cancelled', async () => {
  const criteria = Array.from(
    { length: 16 },
    (_, n) => `  - { description: Step ${n}, verify_command: node wait.js ${n} }`,
  );
  const editor = await openSeed({
    [SEED]: seedText(`acceptance_criteria:\n${criteria.join('\n')}`),
    'wait.js': 'require("fs").appendFileSync("started", process.argv[2]); setInterval(() => {}, 99);',
  });
  await lens(editor, 'Verify').click();
  await line(editor, '$ node wait.js 15').waitFor();
  await editor.screenshot('seed long approval');
  await editor.pick('Run');
  await expect.poll(() => existsSync(join(editor.root, 'started'))).toBe(true);
  await editor.command('Test: Cancel Test Run');
  await editor.page.locator('.statusbar').getByText('0 passed, 0 failed, 16 unverified').waitFor();
  expect(editor.read('started')).toBe('0');
});

editorTest('a seed is previewed, exported without overwriting, and handed to an agent', async () => {
  const kiro = '.kiro/specs/payments/requirements.md';
  const editor = await openSeed({ [kiro]: 'mine' }, { 'chat.disableAIFeatures': true });
  await lens(editor, 'Preview').click();
  await editor.panel.getByRole('heading', { name: 'Card Payments' }).waitFor();
  await editor.screenshot('seed preview');
  write(editor, SEED, PAYMENTS.replace('by card', 'by <b>card</b>'));
  await editor.panel.getByText('by <b>card</b>').waitFor();

  await lens(editor, 'Build with Agent').click();
  await editor.notification('on the clipboard').waitFor();
  const brief = await editor.page.evaluate(() => navigator.clipboard.readText());
  expect(brief).toContain('A declined charge leaves the order unpaid');
  expect(brief).not.toContain('checks/');

  await editor.command('Ouroboros: Export Seed');
  await editor.pick('Kiro');
  await dialog(editor).getByText(kiro).waitFor();
  expect(editor.read(kiro)).toBe('mine');
  await editor.dialog('Replace');
  await editor.tab('requirements.md').waitFor();
  expect(editor.read(kiro)).toContain('# Requirements Document');
});

editorTest('a revision keeps ids and hand edits, and is a new file with a parent', async () => {
  const edited = PAYMENTS.replace(/ {2}- description: The receipt.*\n.*\n/, '');
  const editor = await openSeed({ [SEED]: edited });
  await lens(editor, 'Revise').click();
  await textBox(editor).fill('When a charge succeeds, the customer gets an email within 5 minutes');
  await textBox(editor).press('ControlOrMeta+Enter');
  await answerUntil(editor, 'restate');
  await promptOf(editor).getByText('gets an email').first().waitFor();
  await editor.screenshot('seed revision');
  await choose(editor, /^Yes, generate seed/);

  const [name] = readdirSync(join(editor.root, '.ouroboros/seeds')).filter(
    (each) => each !== 'payments.yaml',
  );
  const revised: any = seedOf(editor.read(`.ouroboros/seeds/${name}`));
  const required = JSON.stringify([revised.constraints, revised.acceptance_criteria]);
  expect(revised.metadata.parent_seed_id).toBe('seed_0123456789ab');
  expect(required).toContain('gets an email');
  expect(required).not.toContain('receipt shows');
  expect(revised.trace.entries).toContainEqual(
    expect.objectContaining({ id: 'C2', text: 'Card numbers are never stored' }),
  );
  expect(editor.read(SEED)).toBe(edited);
});

editorTest('Build with Agent leaves the brief in the chat box, unsent', async () => {
  const editor = await openSeed();
  await lens(editor, 'Build with Agent').click();
  await editor.page.locator('.statusbar').getByText('not yet sent').waitFor();
  await editor.page.locator('.interactive-input-part .view-line', { hasText: '# Card Payments' }).waitFor();
  await editor.screenshot('seed chat');
  expect(await editor.page.locator('.interactive-request').count()).toBe(0);
});

editorTest('in Restricted Mode a seed is checked, and none of its commands runs', async () => {
  const editor = await openSeed(
    { [SEED]: PAYMENTS.replace('checks/paid.js', 'checks/paid.js > ran.txt'), 'src/orders.js': '' },
    { 'security.workspace.trust.enabled': true, 'security.workspace.trust.startupPrompt': 'never' },
  );
  await lens(editor, 'Confirm again').waitFor();
  await lens(editor, 'Verify').click();
  await editor.notification('only in a trusted workspace').waitFor();
  expect(existsSync(join(editor.root, 'ran.txt'))).toBe(false);
});
