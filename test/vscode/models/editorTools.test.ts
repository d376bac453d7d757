import { beforeEach, expect, test, vi } from 'vitest';
import { availableTools, dataTools, isWebSearch, searchWith } from '../../../src/vscode/models/editorTools';
import { never } from '../../llm/support';
import { fakeEditor } from './fakeEditor';

vi.mock('vscode', async () => (await import('./fakeEditor')).fakeEditor);

const tool = (name: string, input: string, description = ''): any => ({
  name,
  description,
  tags: [],
  inputSchema: { properties: { [input]: { type: 'string' } }, required: [input] },
});

const log = () => {};
const offered = () => ({
  listed: availableTools().map(({ name }) => name),
  searches: searchWith('web', log) !== undefined,
  measuring: dataTools(['count'], log).map(({ name }) => name),
});

beforeEach(() => {
  fakeEditor.workspace.isTrusted = true;
  fakeEditor.lm.tools = [tool('web', 'query'), tool('count', 'table')];
});

test('a trusted workspace uses only the tools that the user picked', () => {
  expect(offered()).toEqual({ listed: ['web', 'count'], searches: true, measuring: ['count'] });
});

test('Restricted Mode lists and uses no tool, even one that was picked elsewhere', () => {
  fakeEditor.workspace.isTrusted = false;
  expect(offered()).toEqual({ listed: [], searches: false, measuring: [] });
});

test.each([
  [true, tool('brave_web_search', 'query')],
  [true, tool('ask', 'q', 'Searches the internet.')],
  [true, tool('docs', 'searchQuery', 'Look up official documentation')],
  [false, tool('kill_terminal', 'id', 'Kill a terminal, such as that of a web search.')],
  [false, tool('run_sql', 'query', 'Runs a statement on the web shop’s database.')],
  [false, tool('search_codebase', 'query', 'Searches the workspace. For the web, use another tool.')],
  [false, tool('fetch_webpage', 'url', 'Search a web page')],
])('it is %s that this is offered as a web search: %j', (isOffered, candidate) => {
  expect(isWebSearch(candidate)).toBe(isOffered);
});

test('a tool that takes no query is never given one, even if it was picked earlier', () => {
  fakeEditor.lm.tools = [tool('kill_terminal', 'id')];
  expect(searchWith('kill_terminal', log)).toBeUndefined();
});

test('a result is read from text parts and from prompt-tsx parts', async () => {
  const leaves = [
    { type: 2, text: 'At most ' },
    { type: 1, children: [{ type: 2, text: '100' }] },
    { type: 2, text: 'https://docs.example/limits', lineBreakBefore: true },
  ];
  fakeEditor.lm.invokeTool = async () => ({
    content: [
      new fakeEditor.LanguageModelTextPart('Found:'),
      { mimeType: 'image/png' },
      new fakeEditor.LanguageModelPromptTsxPart({ node: { type: 1, children: leaves } }),
    ],
  });
  expect(await searchWith('web', log)!('limits', never)).toMatchObject({
    text: 'Found:\nAt most 100\nhttps://docs.example/limits',
    links: [{ url: 'https://docs.example/limits' }],
  });
});
