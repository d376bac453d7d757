import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Engine } from '../../src/interview/engine';
import { folderWith } from '../support/folders';

const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: 'utf8' });

test('activation opens no log and loads no SDK', async () => {
  const root = folderWith();
  await new Engine({ root, workspace: () => ({ trusted: false }) }).start('Add payments', {
    surface: 'panel',
  });
  node('scripts/build.mjs', 'extension', 'sdks');

  expect(JSON.parse(node('test/vscode/activate.mjs', root))).toMatchObject({
    contexts: { 'ouroboros.hasInterviews': true },
    logsOpened: [],
    loaded: ['extension.js'],
  });
  const holding = (mark: string) =>
    ['extension', 'sdks/openai', 'sdks/acp'].filter((name) =>
      readFileSync(`dist/${name}.js`, 'utf8').includes(mark),
    );
  expect(holding('X-Stainless-Lang')).toEqual(['sdks/openai']);
  expect(holding('session/request_permission')).toEqual(['sdks/acp']);
  expect(holding('tools/list')).toEqual([]);
});
