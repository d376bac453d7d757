import { expect, onTestFinished, vi } from 'vitest';
import { isRunning, relayAgent, textOf } from '../agents/support';
import { folderWith } from '../support/folders';
import { FULL_ANSWER, questionFor, ratingsAt, soundModel } from '../support/scriptedInterview';
import { delta, events, plain, scriptedServer } from '../support/scriptedServer';
import type { Editor } from './support/Editor';
import { editorTest, openEditor } from './support/editorTest';
import { advance, answerUntil, button, choose, promptOf, say, textBox } from './support/interviewing';
import { setForMachine } from './support/setForMachine';

const KEY = 'sk-only-for-this-origin';
const SEED = '.ouroboros/seeds/add-payments-to-orders.yaml';
const flattering = { next_question: { ratings: ratingsAt(0.95) } };

async function serve(script, options = {}) {
  const server = await scriptedServer(script, options);
  onTestFinished(server.close);
  return server;
}

/** By typing, since a click that missed its row would call on a preset's own address. */
async function chooseEndpoint(editor: Editor, baseUrl: string) {
  await editor.page.getByPlaceholder('go to the model').fill('Another endpoint');
  await editor.page.getByText('llama.cpp', { exact: true }).waitFor({ state: 'hidden' });
  await editor.pick('Another endpoint');
  await editor.input('base URL', baseUrl);
}

editorTest('from the first run, through a coding agent as the model, to a seed', async () => {
  const sound = soundModel(flattering);
  let crash: string | undefined;
  const agent = await relayAgent({
    prompt: (params) => ({ crash, text: JSON.stringify(sound({ task: undefined, prompt: textOf(params) })) }),
  });
  setForMachine({ 'ouroboros.evolution.agentCommand': agent.command });
  const editor = await openEditor();

  await editor.command('Ouroboros: Interview');
  await textBox(editor).fill('Kunden sollen ihre Bestellung selbst stornieren können');
  await editor.panel.getByText('does not look like English').waitFor();
  await editor.screenshot('models 1 first run');
  expect(agent.methods()).toEqual([]);
  await editor.panel.locator('.offer', { hasText: 'relayAgent.mjs' }).click();
  await editor.panel.getByText('the files that the model asks for go to relayAgent.mjs').waitFor();
  await vi.waitFor(() => expect(agent.methods()).toEqual(['initialize', 'new']), 60_000);

  await textBox(editor).fill('Add payments to orders');
  await editor.screenshot('models 2 chosen');
  await button(editor, 'Start interview').click();
  await promptOf(editor).getByText(questionFor(1)).waitFor();
  expect(agent.pids()).toHaveLength(1);
  expect(agent.heard('initialize')[0].files).toEqual([]);
  expect(agent.heard('prompt').map(textOf).join()).toContain('# read src/orders.js');

  crash = 'out of memory';
  expect(await say(editor, FULL_ANSWER)).toBe('failure');
  await promptOf(editor).getByText('It said: out of memory').waitFor();
  await editor.screenshot('models 3 crash');
  crash = undefined;
  expect(await choose(editor, 'Retry')).toBe('refine');
  await answerUntil(editor, 'restate');
  expect(await advance(editor, () => promptOf(editor).locator('.choice').first().click())).toBe('written');
  expect(editor.read(SEED)).toContain('Card numbers must stay with Stripe');

  // The choice outlives the window, and the agent does not.
  await editor.command('View: Close All Editors');
  await editor.reload();
  await editor.command('Ouroboros: Interview');
  await editor.panel.getByText('Interviewer: relayAgent.mjs').waitFor();
  await vi.waitFor(() => expect(agent.pids().filter(isRunning)).toEqual([]), 60_000);
});

/** Provides a model that passes each request to the scripted server, and two tools. */
const providerFor = (baseUrl: string) => ({
  manifest: {
    contributes: {
      languageModelChatProviders: [{ vendor: 'test', displayName: 'Test' }],
      languageModelTools: ['search_web', 'count_orders'].map((name) => ({
        name,
        displayName: name,
        modelDescription: `The tool ${name}`,
        inputSchema: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
      })),
    },
  },
  source: `const vscode = require('vscode');
    const result = (text) => new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(text)]);
    const tree = (text) => new vscode.LanguageModelToolResult([new vscode.LanguageModelPromptTsxPart({ node: { type: 1, children: [{ type: 2, text }] } })]);
    exports.activate = () => {
      vscode.lm.registerTool('search_web', { invoke: () => tree('Limits: https://docs.example/limits') });
      vscode.lm.registerTool('count_orders', { invoke: ({ input }) => result(input.query + ': 412') });
      vscode.lm.registerLanguageModelChatProvider('test', {
        provideLanguageModelChatInformation: () => [
          { id: 'mini', name: 'Test Mini', family: 'mini', version: '1', maxInputTokens: 16000, maxOutputTokens: 2000, capabilities: {} },
        ],
        provideTokenCount: async () => 50,
        async provideLanguageModelChatResponse(_, messages, __, progress) {
          const sent = messages.map(({ content }) => ({ role: 'user', content: content[0].value }));
          const response = await fetch('${baseUrl}/chat/completions', { method: 'POST', body: JSON.stringify({ messages: sent }) });
          const { text, error } = await response.json();
          if (error) throw vscode.LanguageModelError[error]('Not now');
          progress.report(vscode.LanguageModelDataPart.text('{"thinking":true}'));
          for (const piece of text.match(/[^]{1,40}/g)) progress.report(new vscode.LanguageModelTextPart(piece));
        },
      });
    };`,
});

editorTest("the editor's model and tools, then endpoints that are changed in mid-interview", async () => {
  const sound = soundModel({
    ...flattering,
    advice: { webQuery: 'rate limits' },
    research_finding: { finding: 'It takes 100 requests a second.', sources: [1] },
    measurement: { tool: 'count_orders', input: '{"query":"Orders today"}', metric: 'Orders a day' },
  });
  let error = '';
  const provider = await serve((request) =>
    plain(200, { error, text: `\`\`\`json\n${JSON.stringify(sound(request))}\n\`\`\`` }),
  );
  const hanging = await serve(
    (request) => {
      if (request.headers.authorization !== `Bearer ${KEY}`) return plain(403, {});
      return request.task === 'connection_test' ? sound(request) : events([': wait'], 'stall');
    },
    { pages: { '/v1/models': { data: [{ id: 'tiny' }, { id: 'huge' }] } } },
  );
  let stalls = true;
  const halfAQuestion = events([delta({ content: '{"questions":[{"question":"Who may see' })], 'stall');
  const unlisted = await serve((request) =>
    stalls && request.task === 'next_question' ? halfAQuestion : sound(request),
  );
  const editor = await openEditor({
    folders: [folderWith()],
    extension: providerFor(provider.baseUrl),
    settings: { 'ouroboros.model.logRequests': true },
  });

  await editor.command('Ouroboros: Choose Search and Data Tools');
  await editor.page.getByText('search_web', { exact: true }).waitFor();
  expect(await editor.page.locator('.quick-input-list').innerText()).not.toContain('count_orders');
  await editor.pick('search_web');
  // The editor's own tools come in any order, and only the rows in view exist.
  await editor.page.getByPlaceholder('Pick only tools that read').fill('count_orders');
  await expect
    .poll(() => editor.page.locator('.quick-input-list .monaco-list-row').count(), { timeout: 60_000 })
    .toBe(1);
  await editor.pick('count_orders');
  await editor.page.keyboard.press('Enter');
  await editor.notification('Web search: search_web. Data tools: count_orders.').waitFor();

  await editor.command('Ouroboros: Interview');
  await editor.panel.locator('.offer', { hasText: 'Test Mini' }).click();
  await editor.panel.getByText('go to Test Mini').waitFor();
  expect(provider.requests).toEqual([]);
  await textBox(editor).fill('Add payments to orders');
  await button(editor, 'Start interview').click();
  await promptOf(editor).getByText(questionFor(1)).waitFor();
  await editor.panel.getByText('1 call, 100 tokens').waitFor();
  await button(editor, 'Get advice').click();
  await editor.panel.getByText('Orders today: 412').waitFor();
  await editor.panel.getByText('docs.example/limits').waitFor();

  error = 'NoPermissions';
  expect(await say(editor, FULL_ANSWER)).toBe('failure');
  await promptOf(editor).getByText('did not get your consent').waitFor();
  await button(editor, 'Change model').click();
  await editor.page.getByText('Another endpoint').waitFor();
  await editor.screenshot('models 4 choose');
  await chooseEndpoint(editor, hanging.baseUrl);
  await editor.pick('tiny');
  await editor.input('Enter the API key for', KEY);

  // A change from the palette frees the server that hangs, and the step starts again with the new model.
  const hung = await vi.waitUntil(
    () => hanging.requests.find(({ task }) => task !== 'connection_test'),
    60_000,
  );
  await editor.command('Ouroboros: Choose Model');
  await chooseEndpoint(editor, unlisted.baseUrl);
  await editor.page.getByPlaceholder('could not be listed: status 404').waitFor();
  await editor.screenshot('models 5 not listed');
  await editor.pick('Type a name');
  await editor.input("The model's name", 'other');
  await hung.closed;
  await promptOf(editor, 'refine').waitFor();
  await editor.panel.locator('.interviewer', { hasText: 'other' }).waitFor();

  // A question that stalls shows as far as it came, and Cancel frees the server.
  await promptOf(editor).locator('.choice').first().click();
  await editor.panel.getByText('Who may see').waitFor();
  await button(editor, 'Cancel').click();
  await unlisted.requests.at(-1)!.closed;
  await promptOf(editor, 'failure').waitFor();
  stalls = false;
  await choose(editor, 'Retry');

  await answerUntil(editor, 'restate');
  expect(await advance(editor, () => promptOf(editor).locator('.choice').first().click())).toBe('written');
  expect(editor.read(SEED)).toContain('Card numbers must stay with Stripe');
  expect(editor.read(SEED)).not.toContain(KEY);
  expect([...unlisted.gets, ...unlisted.requests].filter(({ headers }) => headers.authorization)).toEqual([]);

  await editor.command('Output: Show Output Channels...');
  await editor.pick(/^Ouroboros/);
  await editor.page.locator('.part.panel .view-lines', { hasText: /Reply.from.other/ }).waitFor();
});
