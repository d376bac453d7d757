import { expect } from 'vitest';
import { parse } from 'yaml';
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

const REASONED =
  'Card payments come first, because most customers use cards. We must never store card numbers.';

editorTest('from the palette to a written seed, through every gate and a reload', async () => {
  const editor = await openEditor();
  const { page } = editor;
  await editor.showSidebar();
  await startInterview(editor, 'Add payments');
  await editor.screenshot('interview 1 first prompt');

  // The inferred login method is asked at its line, and answering there settles the panel too.
  await answerUntil(editor, 'confirm-fact');
  const thread = page.locator('.review-widget', {
    hasText: await promptOf(editor).locator('h2').innerText(),
  });
  await thread.waitFor();
  await editor.tab('auth.js').waitFor();
  await editor.screenshot('interview 2 inline confirmation');
  expect(await page.locator('.comments-panel').count()).toBe(0);
  await advance(editor, () => thread.getByRole('button', { name: 'Yes, correct' }).click());
  await thread.waitFor({ state: 'detached' });
  await editor.tab('auth.js').waitFor({ state: 'detached' });
  await editor.panel.locator('.seed-draft .entry', { hasText: 'src/auth.js' }).waitFor();

  // Nothing counts until Refine is accepted, and an edit shows the gate again.
  await answerUntil(editor, 'question');
  await editor.screenshot('interview 3 question');
  expect(await say(editor, REASONED)).toBe('refine');
  expect(await editor.panel.locator('.seed-draft').innerText()).not.toContain('card numbers');
  expect(await choose(editor, 'Add to Out of scope')).toBe('text');
  expect(await say(editor, 'Gift vouchers')).toBe('refine');
  await promptOf(editor).getByText('Gift vouchers').waitFor();
  await editor.screenshot('interview 4 refine');
  await advance(editor, () => page.keyboard.press('Enter'));
  await editor.panel.locator('.seed-draft [data-kind=non-goal]', { hasText: 'Gift vouchers' }).waitFor();

  // A reload keeps the question, the unsent text and the score.
  await answerUntil(editor, 'question');
  const question = await promptOf(editor).locator('h2').innerText();
  const score = await button(editor, /^Ambiguity/).innerText();
  await textBox(editor).fill('Half a thought');
  await editor.reload();
  await promptOf(editor).getByText(question).waitFor();
  expect(await textBox(editor).inputValue()).toBe('Half a thought');
  expect(await button(editor, /^Ambiguity/).innerText()).toBe(score);
  await page.locator('.statusbar', { hasText: score }).waitFor();
  await expect.poll(() => editor.sidebar.locator('.gauge .value').textContent()).toBe(score.split(' ')[1]);
  await textBox(editor).fill('');

  // A vague correction of the restatement passes Refine, and then the audit blocks on it.
  await answerUntil(editor, 'restate');
  await editor.screenshot('interview 5 restate');
  expect(await choose(editor, 'Missing scope')).toBe('text');
  expect(await say(editor, 'Sending the receipt must be fast')).toBe('refine');
  await choose(editor, 'Send as-is');
  const blocked = promptOf(editor).locator('.notice', { hasText: 'audit' });
  await answerUntil(editor, () => blocked.isVisible());
  await editor.screenshot('interview 6 blocked audit');

  await answerUntil(editor, 'restate');
  expect(await choose(editor, 'Yes, generate seed')).toBe('written');
  await editor.tab('add-payments.yaml').waitFor();
  await editor.row('add-payments.yaml').waitFor();
  await editor.screenshot('interview 7 seed');

  const text = editor.read('.ouroboros/seeds/add-payments.yaml');
  const seed = parse(text);
  expect(seed.metadata.ambiguity_score).toBeLessThanOrEqual(0.2);
  expect(seed.acceptance_criteria.length).toBeGreaterThan(0);
  expect(seed.constraints.join('\n')).toMatch(/gift vouchers/i);
  expect(seed.constraints.join('\n')).toContain('card numbers');
  expect(JSON.stringify(seed.trace)).toContain(REASONED);
  expect(JSON.stringify(seed.trace)).toContain('src/auth.js');
  expect(text).toContain('receipt');
  expect(text).not.toContain('Half a thought');
});
