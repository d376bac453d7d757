import { expect } from 'vitest';
import {
  BUILD,
  checkedBy,
  commitAll,
  judges,
  REPORTS,
  scriptedAgent,
  scriptedModel,
  SEED,
  seedText,
  writeFiles,
} from '../evolution/support';
import type { Editor } from './support/Editor';
import { editorTest, openEditor, sampleWith } from './support/editorTest';
import { setForMachine } from './support/setForMachine';

const press = (editor: Editor, name: string | RegExp) =>
  editor.panel.getByRole('button', { name }).first().click();
const shows = (editor: Editor, text: string | RegExp) => editor.panel.getByText(text).first().waitFor();
const outcome = (editor: Editor, name: string) => editor.panel.locator(`[data-outcome="${name}"]`).waitFor();

const NOTE = `Try it with sk_test_${'a1B2'.repeat(6)}`;
const AGENT_SETTING = 'ouroboros.evolution.agentCommand';

async function haveItBuilt(editor: Editor) {
  await press(editor, /Have an agent build it first/);
  await editor.pick('scriptedAgent.mjs');
}

editorTest(
  'a build that strays is reported at its lines, and the lineage is stable only once that is settled',
  async () => {
    const { command, heard } = scriptedAgent(
      [
        { write: 'log.txt', text: 'secret-log' },
        { write: BUILD.file, text: BUILD.text, ask: true },
      ],
      [{ write: BUILD.file, text: BUILD.text.replace('!user', '!user.isSupport') }],
    );
    const { server } = await scriptedModel({
      read_change: [{ reports: [REPORTS.credit, REPORTS.broken] }, judges('gone')],
    });
    const root = sampleWith({
      '.vscode/settings.json': JSON.stringify({ [AGENT_SETTING]: ['planted-by-the-repository'] }),
      [SEED]: seedText({
        brownfield_context: {
          project_type: 'brownfield',
          context_references: [{ path: 'src', role: 'primary' }],
        },
        criteria: [checkedBy('A refund is logged', 'log')],
      }),
    });
    commitAll(root);
    setForMachine({ [AGENT_SETTING]: command });
    const editor = await openEditor({ folders: [root] });
    await editor.command('Ouroboros: Choose Model');
    await editor.pick('Another endpoint');
    await editor.input('base URL', server.baseUrl);
    await editor.pick('scripted');
    await expect.poll(() => server.requests.length, { timeout: 30_000 }).toBeGreaterThan(0);

    await editor.command('Ouroboros: Evolve Seed');
    await shows(editor, 'Model: scripted');
    await haveItBuilt(editor);
    await press(editor, /Allow once/);
    await editor.dialog('Run');

    await shows(editor, 'Report 1 of 2');
    await editor.command('Problems: Focus on Problems View');
    const problems = editor.page.locator('.markers-panel .monaco-list-row');
    await problems.filter({ hasText: /Breaks a requirement: Any signed-in user.*Ln 2,/ }).waitFor();
    await problems.filter({ hasText: /Out of scope: .*store credit.*Ln 4,/ }).waitFor();
    await editor.panel.locator('.prompt').getByText('src/refunds.js:2').click();
    await editor.page
      .locator('.statusbar')
      .getByText(/^Ln 2,/)
      .waitFor();
    await editor.screenshot('lineage report at its line');

    await editor.panel.locator('textarea').fill(NOTE);
    await press(editor, /Send it back/);
    await editor.page.locator('.monaco-dialog-box').getByText('Try it with [hidden]').waitFor();
    await editor.screenshot('lineage secret');
    await editor.dialog('Cancel');
    await press(editor, /Send it back/);
    await editor.dialog('It Is No Secret');
    await shows(editor, 'Report 2 of 2');
    await press(editor, /Adopt it into the seed/);
    await outcome(editor, 'continue');
    await shows(editor, 'The code does not match the seed yet');
    await editor.screenshot('lineage sent back');
    expect(editor.read('.ouroboros/seeds/refunds-g2.yaml')).toContain(REPORTS.credit.adoption);

    await press(editor, 'Evolve again');
    await haveItBuilt(editor);
    await press(editor, /Let the agent build/);
    await outcome(editor, 'stable');
    await problems.filter({ hasText: 'Any signed-in user' }).waitFor({ state: 'detached' });
    await editor.screenshot('lineage stable');
    expect(heard('prompt')[1]).toContain('src/refunds.js:2: Any signed-in user can start a refund.');
    expect(heard('prompt')[1]).toContain(NOTE);

    writeFiles(root, { [BUILD.file]: BUILD.text });
    await shows(editor, 'Stable, but the code has changed since');
    await editor.screenshot('lineage changed since');
  },
);
