import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { TEXT_LIMIT } from '../../src/text/limit';
import { editorTest, openEditor } from './support/editorTest';
import {
  advance,
  answerUntil,
  button,
  choose,
  promptOf,
  say,
  startInterview,
  textBox,
} from './support/interviewing';

editorTest('the keyboard alone starts, picks, adds a note and sends', async () => {
  const editor = await openEditor();
  const { keyboard } = editor.page;
  await editor.command('Ouroboros: Interview');
  await editor.panel.locator('main textarea:focus').waitFor();
  await keyboard.type('Add payments');
  await keyboard.press('ControlOrMeta+Enter');

  // The file that opens beside a fact leaves the focus in the panel.
  await answerUntil(editor, 'confirm-fact');
  await editor.page.locator('.review-widget').waitFor();
  await keyboard.press('1');
  await advance(editor, () => keyboard.press('Enter'));

  await answerUntil(editor, 'question');
  await editor.panel.locator('.prompt:focus').waitFor();
  const second = await promptOf(editor).locator('.choice .label').nth(1).innerText();
  await keyboard.press('2');
  await promptOf(editor).locator('.picked', { hasText: second }).waitFor();
  await keyboard.type('from 1 March');
  expect(await textBox(editor).inputValue()).toBe('from 1 March');

  // An input method's Enter sends nothing, so the note can still grow.
  for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
    await textBox(editor).dispatchEvent('keydown', { key: 'Enter', ctrlKey: true, ...composing });
  }
  await keyboard.type(' on');
  if ((await advance(editor, () => keyboard.press('ControlOrMeta+Enter'))) === 'refine') {
    await advance(editor, () => keyboard.press('Enter'));
  }
  const newest = await editor.panel.locator('.history .entry').first().textContent();
  expect(newest).toContain(`${second}\nfrom 1 March on`);
  await editor.panel
    .getByRole('status')
    .getByText(/^◆ .+ → next: .+/)
    .waitFor();
});

editorTest('typed text survives a refusal, a detour, hiding and closing', async () => {
  const editor = await openEditor();
  await startInterview(editor, 'Add payments');
  await answerUntil(editor, 'question');

  await textBox(editor).fill('word '.repeat(TEXT_LIMIT / 5 + 1));
  await button(editor, 'Send').click();
  await editor.panel.getByRole('alert').getByText('limit').waitFor();
  expect((await textBox(editor).inputValue()).length).toBeGreaterThan(TEXT_LIMIT);

  await textBox(editor).fill('Not sent yet');
  expect(await choose(editor, 'Finish')).toBe('finish');
  await choose(editor, 'Keep going');
  expect(await textBox(editor).inputValue()).toBe('Not sent yet');

  await editor.openFile('README.md');
  await promptOf(editor).waitFor({ state: 'hidden' });
  await editor.tab('Add payments').click();
  expect(await textBox(editor).inputValue()).toBe('Not sent yet');

  await editor.command('View: Close All Editors');
  await editor.tab('Add payments').waitFor({ state: 'detached' });
  await editor.command('Ouroboros: Resume Interview');
  await editor.pick('Add payments');
  expect(await textBox(editor).inputValue()).toBe('Not sent yet');
});

editorTest('facts and answers can be corrected, and a draft saved and taken up again', async () => {
  const editor = await openEditor();
  const draft = editor.panel.locator('.seed-draft');
  await startInterview(editor, 'Add payments');

  await answerUntil(editor, 'confirm-fact');
  const thread = editor.page.locator('.review-widget');
  expect(
    await advance(editor, () => thread.getByRole('button', { name: 'No, let me correct' }).click()),
  ).toBe('text');
  await editor.panel.locator('main textarea:focus').waitFor();
  expect(await say(editor, 'Customers log in with a session cookie')).toBe('refine');
  await choose(editor, 'Send as-is');
  await draft.getByText('session cookie').waitFor();

  await choose(editor, /^That's wrong: .*Express/);
  await say(editor, 'The server is moving to Fastify');
  await choose(editor, 'Send as-is');
  await draft.getByText('Fastify').waitFor();

  await answerUntil(editor, 'question');
  // The second click of a double click does not answer the next question.
  const rounds = editor.panel.locator('.history .entry');
  const before = await rounds.count();
  await advance(editor, () => promptOf(editor).locator('.choice').first().click());
  await promptOf(editor).locator('.choice').first().dispatchEvent('click', { detail: 2 });
  await editor.panel.locator('.history summary').click();
  await advance(editor, () =>
    button(editor, /^Revise answer/)
      .first()
      .click(),
  );
  expect(await rounds.count()).toBe(before + 1);
  await say(editor, 'Only returning customers in Norway can pay');
  await choose(editor, 'Send as-is');
  await draft.getByText('Norway').waitFor();

  await choose(editor, 'Finish');
  await promptOf(editor).getByText('above the threshold').waitFor();
  expect(await choose(editor, 'Save a draft')).toBe('written');
  await editor.tab('add-payments.draft.yaml').waitFor();
  expect(editor.read('.ouroboros/seeds/add-payments.draft.yaml')).toContain('degraded: true');
  expect(await choose(editor, 'Continue the interview')).not.toBe('written');
});

editorTest('advice, terms and references stay beside the question', async () => {
  const editor = await openEditor();
  await startInterview(editor, 'Add payments');
  await answerUntil(editor, () => promptOf(editor).getByText('Recommended').isVisible());
  const ledger = await editor.panel.locator('.seed-draft').innerText();

  await button(editor, 'Get advice').click();
  await editor.panel.locator('.advice', { hasText: 'not run' }).waitFor();
  await textBox(editor).fill('My own words');
  await button(editor, 'Use as my answer').first().click();
  await expect.poll(() => textBox(editor).inputValue()).toMatch(/^My own words\n.+/);

  await editor.panel.getByText('Terms and references').click();
  await editor.panel.getByRole('textbox', { name: 'Terms to explain' }).fill('webhook');
  await editor.page.keyboard.press('Enter');
  await editor.panel.locator('.pairs dt', { hasText: 'webhook' }).waitFor();
  await editor.panel.getByRole('textbox', { name: 'A reference' }).fill('Market stall');
  await button(editor, 'Add').click();
  await editor.panel.locator('.pairs dt', { hasText: 'Market stall' }).waitFor();
  await editor.screenshot('panel advice');
  expect(await editor.panel.locator('.seed-draft').innerText()).toBe(ledger);

  await advance(editor, () => button(editor, 'Record as an assumption').click());
  await editor.panel.locator('.seed-draft [data-kind=assumption]').waitFor();
});

editorTest('markup stays text, a damaged log says so, and an interview can be deleted', async () => {
  const idea = '<img src=x> [Go](command:ouroboros.interview) $(bug) **now**';
  const editor = await openEditor();
  await editor.showSidebar();
  await startInterview(editor, `Show ${idea}`);
  expect(await editor.panel.locator('h1').innerText()).toBe(`Show ${idea}`);
  await editor.sidebar.getByText(idea).waitFor();
  expect(await editor.panel.locator('img, a').count()).toBe(0);
  const row = editor.row('<img src=x>');
  await row.waitFor();
  expect(await row.locator('.codicon-bug').count()).toBe(0);

  const folder = join(editor.root, '.ouroboros', 'interviews');
  const logs = () => readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  appendFileSync(join(folder, logs()[0]), 'not an event\nnor this\n');
  await editor.panel
    .getByRole('alert')
    .getByText(/line \d+/i)
    .waitFor();
  await editor.row('cannot be read').waitFor();
  await editor.screenshot('panel damaged log');

  await editor.command('Ouroboros: Delete Interview');
  await editor.pick('cannot be read');
  await editor.dialog('Delete');
  await editor.page.getByRole('button', { name: 'Start an Interview' }).waitFor();
  expect(logs()).toEqual([]);
  expect(await editor.tab('Show').count()).toBe(0);
});
