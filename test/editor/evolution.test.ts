import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import {
  checkedBy,
  commitAll,
  CRITERIA,
  field,
  FIELDS,
  scriptedAgent,
  SEED,
  seedText,
} from '../evolution/support';
import { checkLook } from './support/checkLook';
import type { Editor } from './support/Editor';
import { editorTest, openEditor, sampleWith } from './support/editorTest';

const press = (editor: Editor, name: string | RegExp) =>
  editor.panel.getByRole('button', { name }).first().click();
const shows = (editor: Editor, text: string | RegExp) => editor.panel.getByText(text).first().waitFor();
const outcome = (editor: Editor, name: string) => editor.panel.locator(`[data-outcome="${name}"]`).waitFor();
const typeIn = (editor: Editor, text: string) => editor.panel.locator('textarea').fill(text);

const THEMES = {
  light: 'Light Modern',
  'high-contrast': 'Dark High Contrast',
  dark: 'Dark Modern',
};

const AGENT_SETTING = 'ouroboros.evolution.agentCommand';

/** The test editor is a remote one, which keeps the machine's settings apart from the user's. */
function setForMachine(settings: object) {
  const folder = join(inject('editor')!.settingsFile, '../../Machine');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(settings));
  onTestFinished(() => rmSync(join(folder, 'settings.json')));
}

const check = (editor: Editor, name: string) => checkLook(editor, `lineage ${name}`);

editorTest('a failing criterion, a build by an agent, and on to stable', async () => {
  const { command, heard } = scriptedAgent(
    [{ say: 'Let me look around first.' }, { hang: true }],
    [{ say: 'I will add the log.' }, { write: 'log.txt', text: 'secret-log', ask: true }],
  );
  const root = sampleWith({
    '.vscode/settings.json': JSON.stringify({ [AGENT_SETTING]: ['planted-by-the-repository'] }),
    [SEED]: seedText({ criteria: [checkedBy('A refund is logged', 'log'), ...CRITERIA] }),
  });
  commitAll(root);
  writeFileSync(join(root, 'notes.md'), 'Not committed');
  setForMachine({ [AGENT_SETTING]: command });
  const editor = await openEditor({ folders: [root] });

  await editor.command('Ouroboros: Evolve Seed');
  await shows(editor, 'How should generation 2 begin?');
  await check(editor, 'start');
  await press(editor, /Wait while I build it/);
  await press(editor, 'Copy the brief');
  await expect
    .poll(() => editor.page.evaluate(() => navigator.clipboard.readText()))
    .toContain('A refund is logged');
  await check(editor, 'waiting');
  await press(editor, /It is built/);
  await editor.dialog('Run');
  await shows(editor, '"A refund is logged" fails.');
  await check(editor, 'question');
  await press(editor, /the code must change/);
  await outcome(editor, 'continue');
  await shows(editor, 'but 1 criterion fails');

  await press(editor, 'Evolve again');
  await press(editor, /Have an agent build it first/);
  await editor.pick('scriptedAgent.mjs');
  await shows(editor, 'notes.md');
  await check(editor, 'uncommitted');
  // Enter alone must not put uncommitted work at risk.
  expect(await editor.panel.locator('.hint').innerText()).toContain('then Enter');
  await press(editor, /Let the agent build/);
  await shows(editor, 'Let me look around first.');
  await check(editor, 'building');
  await press(editor, 'Stop');
  await shows(editor, 'You stopped it.');
  expect(() => process.kill(heard('pids')[0], 0)).toThrow();

  await press(editor, /Retry/);
  await editor.pick('scriptedAgent.mjs');
  await shows(editor, 'asks for permission');
  await check(editor, 'permission');
  await press(editor, /Allow once/);
  await outcome(editor, 'stable');
  await check(editor, 'stable');
  expect(heard('prompt')[1]).toMatch(/failed when last checked\s+- A refund is logged/);
  const results = editor.panel.getByRole('row', { name: /A refund is logged/ }).getByRole('cell');
  expect(await results.allTextContents()).toEqual(['Failed', 'Passed']);
});

editorTest('answers outlast a reload, and the lineage can be compared and rewound', async () => {
  const fields = [...FIELDS, field('refund.status', 'enum'), field('refund.colour')];
  const criteria = [...CRITERIA, 'A refund shows its status and its tracking number'];
  const editor = await openEditor({ folders: [sampleWith({ [SEED]: seedText({ fields, criteria }) })] });

  await editor.command('Ouroboros: Evolve Seed');
  await editor.panel.getByRole('combobox', { name: 'How far' }).click();
  await editor.panel.getByRole('option', { name: 'Until it stops, 5 at most' }).click();
  await press(editor, /Look for gaps/);
  await press(editor, /Add refund.tracking_number/);
  await shows(editor, 'Which values can refund.status take?');
  await typeIn(editor, 'pending, paid or refused');
  await editor.reload();
  await shows(editor, 'Question 2 of 3');
  await press(editor, 'Send');
  await shows(editor, 'Question 3 of 3');
  await press(editor, 'Decide later');

  await shows(editor, 'Change 1 of 2');
  await press(editor, /Edit/);
  await shows(editor, 'Put it in your words');
  await typeIn(editor, 'refund.tracking_number (string, optional): <b>From the bank</b>');
  await press(editor, 'Send');
  await shows(editor, 'Change 2 of 2');
  await check(editor, 'change');
  await press(editor, /Accept/);
  await shows(editor, 'Generation 3 · Question 1 of 1');
  await press(editor, 'Decide later');
  await outcome(editor, 'repeating');
  await shows(editor, '<b>From the bank</b>');
  expect(editor.read('.ouroboros/seeds/refunds-g3.yaml')).toContain('one of pending, paid, refused');

  await press(editor, 'Evolve again');
  await press(editor, /Look for gaps/);
  await press(editor, 'Decide later');
  await outcome(editor, 'stagnated');
  await press(editor, 'Lateral review');
  await shows(editor, /dismiss it\./);
  for (const [kind, theme] of Object.entries(THEMES)) {
    await editor.command('Preferences: Color Theme');
    await editor.input(/Select Color Theme/, theme);
    await editor.panel.locator(`body.vscode-${kind}`).waitFor();
    await check(editor, `stagnated ${kind}`);
  }
  await editor.command('View: Toggle Primary Side Bar Visibility');
  await editor.page.setViewportSize({ width: 368, height: 1700 });
  await expect.poll(() => editor.panel.locator('html').evaluate(() => innerWidth)).toBeLessThanOrEqual(320);
  await check(editor, 'stagnated narrow');
  await editor.page.setViewportSize({ width: 1400, height: 900 });

  await press(editor, /Rewind to here, generation 2/);
  await press(editor, /Look for gaps/);
  await press(editor, /No, remove it/);
  await press(editor, /Accept/);
  await outcome(editor, 'continue');
  await press(editor, 'refunds-g4.yaml (generation 4)');
  await outcome(editor, 'stagnated');
  const compared = editor.panel.locator('.compare .selected-value');
  await expect
    .poll(async () => (await compared.allTextContents()).map((text) => text.trim()))
    .toEqual(['Generation 1', 'Generation 4']);
  await press(editor, /^Compare$/);
  await editor.tab('Generation 1 ↔ 4').waitFor();
  await editor.page.locator('.monaco-diff-editor').waitFor();
});

editorTest('a missing parent is explained, and Restricted Mode offers nothing that runs', async () => {
  const orphan = seedText({
    metadata: { seed_id: 'seed_000000000002', parent_seed_id: 'seed_000000000001' },
  });
  const editor = await openEditor({
    folders: [sampleWith({ '.ouroboros/seeds/orphan.yaml': orphan })],
    settings: { 'security.workspace.trust.enabled': true, 'security.workspace.trust.startupPrompt': 'never' },
  });
  await editor.command('Ouroboros: Show Lineage');
  await shows(editor, 'no valid seed has that id');
  await check(editor, 'broken');
  writeFileSync(join(editor.root, SEED), seedText());
  await shows(editor, 'A revision');

  await press(editor, 'Evolve again');
  await shows(editor, 'trust this workspace');
  expect(await editor.panel.locator('.way b').allTextContents()).toEqual(['Look for gaps']);
  await press(editor, /Look for gaps/);
  await outcome(editor, 'stable');
});
