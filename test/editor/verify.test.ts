import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeSeed } from '../../src/seed/writeSeed';
import { newTag } from '../../src/verify/tags';
import { cli } from '../support/cli';
import { folderWith } from '../support/folders';
import { commitAll, SEED, seedWith, taggedSeed, write } from '../verify/support';
import { editorTest, openEditor } from './support/editorTest';

const [NAMES, WAVES] = ['It names the person', 'It waves goodbye'];
const testOf = (criterion: string, word: string) =>
  `require('node:test')('${newTag(criterion)} says ${word}', () => require('node:assert').match(require('../greet.js'), /${word}/));\n`;

editorTest(
  'criteria are verified, proven, marked and looked at again, as the command line has them',
  async () => {
    const { acceptance_criteria, trace } = taggedSeed('node-test', [NAMES, WAVES]);
    const root = folderWith({
      '.ouroboros/seeds/first.yaml': writeSeed(
        seedWith({ acceptance_criteria: ['It is polite'], metadata: { seed_id: 'seed_000000000001' } }),
      ),
      [SEED]: writeSeed(
        seedWith({
          acceptance_criteria: [...acceptance_criteria, 'It sounds friendly'],
          trace,
          metadata: { parent_seed_id: 'seed_000000000001' },
        }),
      ),
      'greet.js': "module.exports = 'Hello';\n",
    });
    commitAll(root);
    write(root, {
      'greet.js': "module.exports = 'Hello, Ada';\n",
      'test/names.test.js': testOf(NAMES, 'Ada'),
    });
    const editor = await openEditor({
      folders: [root],
      settings: {
        'security.workspace.trust.enabled': true,
        'security.workspace.trust.startupPrompt': 'never',
      },
    });
    const { page } = editor;
    const expand = (name: string) => editor.row(name).first().locator('.monaco-tl-twistie').click();
    const expectRow = (name: string, ...words: string[]) =>
      expect
        .poll(async () => {
          const row = editor.row(name).first();
          const said = `${await row.getAttribute('aria-label')} ${await row.innerText()}`;
          return words.filter((word) => !said.includes(word)).map((word) => `"${word}" is not in "${said}"`);
        })
        .toEqual([]);

    await editor.openFile(SEED);
    await page.locator('.codelens-decoration a', { hasText: /^Verify$/ }).click();
    await editor.notification('only in a trusted workspace').waitFor();
    expect(existsSync(join(root, '.ouroboros/results'))).toBe(false);
    await editor.command('Workspaces: Manage Workspace Trust');
    await page
      .locator('.workspace-trust-editor')
      .getByRole('button', { name: /^Trust/ })
      .first()
      .click();
    await page.locator('.statusbar').getByText('Restricted Mode').waitFor({ state: 'detached' });

    await editor.openFile(SEED);
    await editor.command('Testing: Focus on Test Explorer View');
    await editor.command('Ouroboros: Verify Against Earlier Code…');
    await page.locator('.quick-input-list', { hasText: 'The last commit' }).waitFor();
    await editor.screenshot('verify base');
    await editor.pick('The last commit');
    await page
      .locator('.monaco-dialog-box')
      .getByText(`--test-name-pattern=${newTag(NAMES)}`)
      .waitFor();
    await editor.dialog('Run');
    await expectRow('Greeting', 'Failed', 'partly passing');
    await expand('Greeting');
    await expectRow(NAMES, 'Passed', 'proven');
    await expectRow(WAVES, 'Failed', 'no test yet');
    await expand('Earlier versions');
    await editor.row('first.yaml').waitFor();
    await expand(NAMES);
    await editor.row('says Ada').dblclick();
    await editor.tab('names.test.js').waitFor();
    await editor.screenshot('verify results');

    await editor.row('It sounds friendly').hover();
    await editor.row('It sounds friendly').getByRole('button', { name: 'Run Test', exact: true }).click();
    await editor.pick('Passed');
    await expectRow('It sounds friendly', 'Passed');
    write(root, {
      'greet.js': "module.exports = 'Hello, Ada. Bye';\n",
      'test/waves.test.js': testOf(WAVES, 'Bye'),
    });
    expect((await cli(root, ['verify', SEED, '--yes'])).stdout).toContain('3 passed');
    await expectRow('Greeting', 'Passed');

    write(root, { [SEED]: editor.read(SEED).replace(WAVES, 'It says goodbye') });
    await expectRow('It says goodbye', 'needs another look');
    await editor.openFile(SEED);
    await editor.command('Ouroboros: Verify Seed');
    await editor.notification('was reworded').getByRole('button', { name: 'Take Another Look' }).click();
    await editor.tab('waves.test.js').waitFor();
    await page.locator('.quick-input-list', { hasText: WAVES }).waitFor();
    await editor.screenshot('verify another look');
    await editor.pick('Its tests still fit');
    await expectRow('It says goodbye', 'Passed');
    await expect.poll(() => editor.read(SEED)).toContain('tested_as: It says goodbye');

    write(root, { 'greet.js': "module.exports = 'Hello';\n" });
    await expectRow(NAMES, 'out of date');
    await expectRow('Greeting', 'stale, verify it again');
    await editor.openFile(SEED);
    await editor.command('Ouroboros: Preview Seed');
    await editor.panel.getByText('Stale, verify it again').waitFor();
    await editor.screenshot('verify out of date');
  },
);
