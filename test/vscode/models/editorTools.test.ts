import { expect, test, vi } from 'vitest';
import { availableTools, dataTools, searchWith } from '../../../src/vscode/models/editorTools';

const editor = vi.hoisted(() => ({
  workspace: { isTrusted: true },
  lm: {
    tools: [
      { name: 'web', description: '', inputSchema: { properties: { query: { type: 'string' } } } },
      { name: 'count', description: '', inputSchema: {} },
    ],
  },
}));
vi.mock('vscode', () => editor);

const log = () => {};
const offered = () => ({
  listed: availableTools().map(({ name }) => name),
  searches: searchWith('web', log) !== undefined,
  measuring: dataTools(['count'], log).map(({ name }) => name),
});

test('a trusted workspace uses only the tools that the user picked', () => {
  editor.workspace.isTrusted = true;
  expect(offered()).toEqual({ listed: ['web', 'count'], searches: true, measuring: ['count'] });
});

test('Restricted Mode lists and uses no tool, even one that was picked elsewhere', () => {
  editor.workspace.isTrusted = false;
  expect(offered()).toEqual({ listed: [], searches: false, measuring: [] });
});
