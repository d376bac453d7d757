import { expect, onTestFinished } from 'vitest';
import { folderWith } from '../support/folders';
import { answerFor, FULL_ANSWER, questionFor, ratingsAt, soundModel } from '../support/scriptedInterview';
import { delta, events, plain, scriptedServer } from '../support/scriptedServer';
import { checkLook } from './support/checkLook';
import type { Editor } from './support/Editor';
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

const KEY = 'sk-only-for-this-origin';
const flattering = { next_question: { ratings: ratingsAt(0.95) } };

async function serve(script, options = {}) {
  const server = await scriptedServer(script, options);
  onTestFinished(server.close);
  return server;
}

/** The idea box names the model. The toast that does so cannot be waited for: the editor drops those of a burst. */
async function shownModel(editor: Editor, name: string) {
  await editor.command('Ouroboros: Interview');
  await editor.panel.locator('.interviewer', { hasText: name }).waitFor();
}

editorTest('an endpoint is chosen, tried and changed in mid-interview, and leads to a seed', async () => {
  const sound = soundModel({ ...flattering, idea_summary: { summary: 'Staff approve refunds.' } });
  let trouble: unknown;
  const pages = { '/v1/models': { data: [{ id: 'tiny' }, { id: 'huge' }] } };
  const first = await serve(
    (request) =>
      request.headers.authorization === `Bearer ${KEY}` ? (trouble ?? sound(request)) : plain(401, {}),
    { pages },
  );
  const second = await serve(sound);
  const settings = { 'ouroboros.model.logRequests': true };
  const editor = await openEditor({ folders: [folderWith()], settings });

  await editor.command('Ouroboros: Choose Model');
  await editor.page.getByText('Built-in interviewer').waitFor();
  await editor.screenshot('models 1 choose');
  await editor.pick('Another endpoint');
  await editor.input('base URL', first.baseUrl);
  await editor.pick('tiny');
  await editor.input('Enter the API key for', 'sk-mistyped');
  await editor.page.getByText('That key was not accepted').waitFor();
  await editor.screenshot('models 2 key');
  await editor.input('That key was not accepted', KEY);
  await shownModel(editor, 'tiny');
  expect(new Set(first.requests.map(({ task }) => task))).toEqual(new Set(['connection_test']));

  await startInterview(editor, 'Add payments');
  await promptOf(editor).getByText(questionFor(1)).waitFor();
  await editor.panel.getByText(/^1 call, [\d,]+ tokens$/).waitFor();

  // A question that stalls shows as far as it came, and Cancel frees the server.
  trouble = events([delta({ content: '{"question":"Who may see' })], 'stall');
  await promptOf(editor).locator('.choice').first().click();
  await editor.panel.getByText('Who may see').waitFor();
  await editor.screenshot('models 3 streaming');
  await button(editor, 'Cancel').click();
  await first.requests.at(-1)!.closed;
  await promptOf(editor, 'failure').waitFor();

  trouble = plain(429, { error: { type: 'insufficient_quota', message: `Nothing left on ${KEY}` } });
  expect(await choose(editor, 'Retry')).toBe('failure');
  await promptOf(editor).getByText('no credit or quota left').waitFor();
  await checkLook(editor, 'models 4 failure');
  await advance(editor, async () => {
    await button(editor, 'Change model').click();
    await editor.pick('Another endpoint');
    await editor.input('base URL', second.baseUrl);
    await editor.input('lists no models', 'other');
  });

  await answerUntil(editor, 'question');
  expect(await say(editor, FULL_ANSWER)).toBe('refine');
  await answerUntil(editor, 'restate');
  expect(await choose(editor, 'Yes, generate seed')).toBe('written');
  expect(editor.read('.ouroboros/seeds/add-payments.yaml')).toContain('Card numbers must stay with Stripe');
  expect(editor.read('.ouroboros/seeds/add-payments.yaml')).not.toContain(KEY);
  expect([...second.gets, ...second.requests].filter(({ headers }) => headers.authorization)).toEqual([]);

  // The summary of a long idea is edited in place.
  await editor.command('View: Close All Editors');
  await startInterview(editor, Array.from({ length: 100 }, (_, round) => answerFor(round)).join('\n'));
  await promptOf(editor, 'summary').waitFor();
  await checkLook(editor, 'models summary');
  await button(editor, 'Edit the summary').click();
  const summary = await textBox(editor).inputValue();
  expect(summary).toContain('Staff approve refunds.');
  await say(editor, summary.replaceAll('Staff', 'Managers'));
  expect(second.requests.findLast(({ task }) => task === 'next_question')?.prompt).toContain(
    'Managers approve refunds.',
  );

  await editor.command('Output: Show Output Channels...');
  await editor.pick(/^Ouroboros/);
  await editor.page.locator('.part.panel .view-lines', { hasText: /Reply.from.other/ }).waitFor();
  await editor.screenshot('models 5 output');
});

/** Provides a model that passes each request to the scripted server, and two tools. */
const providerFor = (baseUrl: string) => ({
  manifest: {
    contributes: {
      languageModelChatProviders: [{ vendor: 'test', displayName: 'Test' }],
      languageModelTools: ['find_pages', 'count_orders'].map((name) => ({
        name,
        displayName: name,
        modelDescription: `The tool ${name}`,
        inputSchema: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
      })),
    },
  },
  source: `const vscode = require('vscode');
    const result = (text) => new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(text)]);
    exports.activate = () => {
      vscode.lm.registerTool('find_pages', { invoke: () => result('Limits: https://docs.example/limits') });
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

editorTest("one of the editor's models, with the editor's tools, leads to a seed", async () => {
  const sound = soundModel({
    ...flattering,
    advice: { webQuery: 'rate limits' },
    research_finding: { finding: 'It takes 100 requests a second.', sources: [1] },
    measurement: { tool: 'count_orders', input: '{"query":"Orders today"}', metric: 'Orders a day' },
  });
  let error: string | undefined;
  const server = await serve((request) =>
    plain(200, { error, text: `\`\`\`json\n${JSON.stringify(sound(request))}\n\`\`\`` }),
  );
  const editor = await openEditor({
    folders: [folderWith()],
    extension: providerFor(server.baseUrl),
    settings: { 'ouroboros.advice': 'automatic' },
  });

  await editor.command('Ouroboros: Choose Model');
  await editor.page.getByText('Test Mini').waitFor();
  await editor.screenshot('models 6 editor models');
  expect(server.requests).toEqual([]);
  await editor.pick('Test Mini');
  await shownModel(editor, 'Test Mini');

  await editor.command('Ouroboros: Choose Search and Data Tools');
  await editor.pick('find_pages');
  await editor.page.getByPlaceholder('Pick only tools that read').waitFor();
  await editor.pick('count_orders');
  await editor.screenshot('models 7 tools');
  await editor.page.keyboard.press('Enter');
  await editor.notification('Web search: find_pages. Data tools: count_orders.').waitFor();

  await startInterview(editor, 'Add payments');
  await promptOf(editor).getByText(questionFor(1)).waitFor();
  await editor.panel.getByText('Orders today: 412').waitFor();
  await editor.panel.getByText('docs.example/limits').waitFor();
  await editor.panel.getByText('4 calls, 400 tokens').waitFor();
  await editor.screenshot('models 8 advice');

  // The choice outlives a reload, and refused consent has its own message.
  await editor.reload();
  error = 'NoPermissions';
  expect(await say(editor, FULL_ANSWER)).toBe('failure');
  await promptOf(editor).getByText('did not get your consent').waitFor();
  error = undefined;
  expect(await choose(editor, 'Retry')).toBe('refine');
  await answerUntil(editor, 'restate');
  expect(await choose(editor, 'Yes, generate seed')).toBe('written');
  expect(editor.read('.ouroboros/seeds/add-payments.yaml')).toContain('Test Mini');
});
