import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { Agent } from '../mcp/Agent';
import type { Editor } from './support/Editor';
import { editorTest, openEditor, sampleWith } from './support/editorTest';
import { promptOf, say } from './support/interviewing';

async function copiedLaunch(editor: Editor) {
  await editor.command('Ouroboros: Copy MCP Configuration');
  await editor.pick('Claude Code');
  await editor.notification('.mcp.json').waitFor();
  return JSON.parse(await editor.page.evaluate(() => navigator.clipboard.readText())).mcpServers.ouroboros;
}

editorTest('the sidebar follows an agent, and the person can take over and hand back', async () => {
  const editor = await openEditor();
  await editor.showSidebar();
  const agent = await Agent.at(editor.root, { launch: await copiedLaunch(editor) });
  const follows = async ({ prompt, ambiguity_score }) => {
    await editor.sidebar.getByText(prompt.text).waitFor();
    const shown = async () => Number(await editor.sidebar.locator('.gauge .value').textContent());
    await expect.poll(shown).toBeCloseTo(ambiguity_score, 1);
  };
  await follows(await agent.start('Add payments'));
  await agent.send({ choice: 'a' });
  await follows(await agent.goOnUntil('question'));
  await agent.submit({ ambiguity_contrarian: 'Gift cards may count as money', answer_simplifier: '' });
  await editor.screenshot('mcp 1 following');

  await editor.sidebar.getByRole('button', { name: 'Take over' }).click();
  await promptOf(editor, 'question').waitFor();
  await editor.panel.getByText('Gift cards may count as money').waitFor();
  await editor.panel.getByRole('button', { name: 'Hand back' }).waitFor();
  expect((await agent.say('[from-user] PayPal')).error.code).toBe('taken-over');
  await editor.screenshot('mcp 2 taken over');
  await say(editor, 'Customers pay for each order by card, through Adyen');
  await editor.panel.getByRole('button', { name: 'Hand back' }).click();
  await editor.sidebar.getByText('A coding agent is running').waitFor();

  expect((await agent.send({})).text).toContain('Adyen');
  await agent.goOnUntil();
  await editor.sidebar.getByText('Seed written').waitFor();
  await editor.row('Add payments').filter({ hasText: 'ready' }).waitFor();
  await editor.screenshot('mcp 3 seed');
});

editorTest('the copied lines carry the settings, and name a program that follows updates', async () => {
  const settings = { 'ouroboros.threshold': 0.19, 'ouroboros.exclude': ['src/auth.js'] };
  const editor = await openEditor({ settings });
  const launch = await copiedLaunch(editor);
  const [program] = launch.args;
  expect(program).toContain('globalStorage');
  const agent = await Agent.at(sampleWith(), { launch });
  await agent.start('Add payments');
  expect((await agent.status()).score.threshold).toBe(0.19);
  expect((await agent.goOnUntil('confirm-fact')).seed_path).toContain(editor.root);
  expect(JSON.stringify(agent.seed())).not.toContain('src/auth.js');

  const current = readFileSync(program, 'utf8');
  writeFileSync(program, '// An earlier version');
  await editor.reload();
  await expect.poll(() => readFileSync(program, 'utf8') === current).toBe(true);
});

editorTest('the editor itself can start the server', async ({ skip }) => {
  const editor = await openEditor({
    settings: { 'chat.disableAIFeatures': false },
    extension: {
      manifest: { contributes: { commands: [{ command: 'test.tools', title: 'Count Interview Tools' }] } },
      source: `const vscode = require('vscode');
        exports.activate = () => vscode.commands.registerCommand('test.tools', () => {
          const count = vscode.lm.tools.filter(({ name }) => name.includes('ouroboros_')).length;
          vscode.window.showInformationMessage(vscode.McpStdioServerDefinition ? count + ' tools' : 'No MCP API');
        });`,
    },
  });
  await editor.showSidebar();
  await editor.command('Count Interview Tools');
  skip(
    (await editor.notification(/tools|No MCP API/).innerText()).includes('No MCP API'),
    'The editor is too old',
  );
  await editor.command('MCP: List Servers');
  await editor.pick('Ouroboros');
  await editor.pick('Start Server');
  await expect
    .poll(async () => {
      await editor.command('Count Interview Tools');
      return editor.notification('8 tools').isVisible();
    })
    .toBe(true);
});
