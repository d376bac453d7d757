import { expect, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { FULL_ANSWER, lookUp, ratingsAt, soundModel } from '../support/scriptedInterview';
import { scriptedServer } from '../support/scriptedServer';
import { checkLook } from './support/checkLook';
import { editorTest, openEditor, sampleWith } from './support/editorTest';
import { advance, answerUntil, button, choose, promptOf, say, textBox } from './support/interviewing';

const DOUBTED = {
  kind: 'interaction',
  text: 'Every order route needs a signed token',
  file: 'src/auth.js',
  line: 9,
  quote: 'jwt.verify(token, key())',
  uncertain: true,
};

editorTest(
  'with a model: from an idea through live reading, an inline confirmation and an edit to a seed',
  async () => {
    let finishReading = () => {};
    const readingHeld = new Promise<void>((resolve) => (finishReading = resolve));
    const hasRead = ({ prompt }) => prompt.includes('# read src/auth.js');
    const model = soundModel({
      code_reading: (request, sound) => ({
        ...sound,
        ...(hasRead(request)
          ? { lookUps: [], learnt: [DOUBTED] }
          : { lookUps: [lookUp('read', 'src/auth.js')] }),
      }),
      next_question: { ratings: ratingsAt(0.9) },
    });
    const server = await scriptedServer(
      async (request) => {
        if (request.task === 'code_reading' && hasRead(request)) await readingHeld;
        return model(request);
      },
      { pages: { '/v1/models': { data: [{ id: 'tiny' }] } } },
    );
    onTestFinished(server.close);

    const editor = await openEditor();
    const { page } = editor;
    const refusedByPolicy: string[] = [];
    page.on(
      'console',
      (message) =>
        /Content Security Policy.*nonce-/.test(message.text()) && refusedByPolicy.push(message.text()),
    );
    await editor.showSidebar();
    await editor.command('Ouroboros: Choose Model');
    await editor.pick('Another endpoint');
    await editor.input('base URL', server.baseUrl);
    await editor.pick('tiny');
    await expect.poll(() => server.requests.length).toBe(1);

    await editor.command('Ouroboros: Interview');
    await editor.panel.getByText('Interviewer: tiny').waitFor();
    await textBox(editor).fill('Add payments');
    await textBox(editor).press('ControlOrMeta+Enter');
    await editor.panel.locator('.reading .files-sent', { hasText: 'src/auth.js' }).waitFor();
    await editor.screenshot('interview 1 reading');
    finishReading();

    // What the model doubts is asked at its line, and answering there settles the panel too.
    await answerUntil(editor, 'confirm-fact');
    const thread = page.locator('.review-widget', { hasText: DOUBTED.text });
    await thread.waitFor();
    await editor.panel.locator('.prompt:focus').waitFor();
    await editor.screenshot('interview 2 inline confirmation');
    expect(await page.locator('.comments-panel').count()).toBe(0);
    expect(
      await advance(editor, () => thread.getByRole('button', { name: 'No, let me correct' }).click()),
    ).toBe('text');
    await editor.panel.locator('main textarea:focus').waitFor();
    await choose(editor, 'Back');
    await advance(editor, () => thread.getByRole('button', { name: 'Yes, correct' }).click());
    await editor.tab('auth.js').waitFor({ state: 'detached' });
    await editor.panel.locator('.decided .entry', { hasText: DOUBTED.text }).waitFor();

    // A question put back is answered. A reload keeps that, the open question, the unsent text and the score.
    const question = await promptOf(editor, 'question').locator('h2').innerText();
    await textBox(editor).fill('What do you mean?');
    await button(editor, 'Send').click();
    await promptOf(editor).getByText('It means what happens to the money.').waitFor();
    const score = await button(editor, /^Ambiguity/).innerText();
    await textBox(editor).fill('Half a thought');
    await checkLook(editor, 'interview 3 question');
    await editor.reload();
    await promptOf(editor).getByText(question).waitFor();
    expect(await textBox(editor).inputValue()).toBe('Half a thought');
    await page.locator('.statusbar', { hasText: score }).waitFor();
    await expect.poll(() => editor.sidebar.locator('.gauge .value').textContent()).toBe(score.split(' ')[1]);

    expect(await say(editor, FULL_ANSWER)).toBe('refine');
    expect(await editor.panel.locator('.decided').innerText()).not.toContain('Stripe');
    await editor.screenshot('interview 4 refine');
    await answerUntil(editor, 'restate');

    await button(editor, 'Edit or move: Card numbers must stay with Stripe.').click();
    await editor.panel.locator('.line-editor textarea').fill('Card numbers must stay with Adyen.');
    await button(editor, 'Done').click();
    await editor.screenshot('interview 5 review');
    await choose(editor, 'Send 1 edit');
    await answerUntil(editor, 'restate');
    const binding = await editor.panel.locator('.line-section.binds .text').allInnerTexts();
    expect(binding).toContain('Card numbers must stay with Adyen.');

    expect(await choose(editor, 'Yes, generate seed')).toBe('written');
    await editor.tab('add-payments.yaml').waitFor();
    await editor.row('Seed written').waitFor();
    await editor.screenshot('interview 6 seed');
    const seed = parse(editor.read('.ouroboros/seeds/add-payments.yaml'));
    expect([...seed.constraints, ...seed.acceptance_criteria.map(({ description }) => description)]).toEqual(
      binding,
    );
    expect(JSON.stringify({ ...seed, trace: null })).not.toMatch(/Stripe|Half a thought|What do you mean/);
    expect(JSON.stringify(seed.trace)).toContain(DOUBTED.text);
    expect(await editor.accessibilityViolations('sidebar')).toEqual([]);
    expect(refusedByPolicy).toEqual([]);
  },
);

editorTest(
  'with no model, in Restricted Mode: from a file through a draft to a seed, and its revision',
  async () => {
    const root = sampleWith({
      'brief.txt': Buffer.from('\ufeffAdd payments\r\n', 'utf16le'),
      '.vscode/settings.json': '{ "ouroboros.threshold": 0.5 }',
    });
    const editor = await openEditor({
      folders: [root],
      settings: {
        'security.workspace.trust.enabled': true,
        'security.workspace.trust.startupPrompt': 'never',
        'workbench.colorTheme': 'Default Light Modern',
      },
    });
    await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor();
    await editor.row('brief.txt').click({ button: 'right' });
    await editor.menu('Interview from File');
    expect((await textBox(editor).inputValue()).trim()).toBe('Add payments');
    await button(editor, 'Start interview').click();
    await promptOf(editor).waitFor();
    await editor.showSidebar();
    // An untrusted folder cannot loosen the gate.
    await editor.sidebar.locator('.gauge[aria-valuetext*="an estimate, where a seed needs 0.2 "]').waitFor();

    await advance(editor, async () => {
      await button(editor, 'Change the questions').click();
      await editor.page.getByPlaceholder('Tick what').fill('payments');
      await editor.pick(/^payments/);
      await editor.page.keyboard.press('Enter');
    });
    await editor.panel.getByText('Questions for: payments').waitFor();

    // What the scan found can be corrected, and any open decision can be taken next from the sidebar.
    await choose(editor, /^That's wrong: .*Express/);
    expect(await say(editor, 'The server is moving to Fastify')).toBe('refine');
    await choose(editor, 'Send as-is');
    await editor.panel.locator('.decided', { hasText: 'Fastify' }).waitFor();
    await answerUntil(editor, 'question');
    await advance(editor, () =>
      editor.sidebar
        .getByRole('button', { name: /^Decide next/ })
        .nth(1)
        .click(),
    );
    await answerUntil(editor, () => promptOf(editor, 'question').locator('.choice').nth(1).isVisible());

    // A pick and its note outlive the tab.
    await promptOf(editor).locator('h2').click();
    await editor.page.keyboard.press('2');
    await textBox(editor).fill('Not sent yet');
    await editor.screenshot('checklist 1 question');
    await editor.command('View: Close All Editors');
    await editor.row(/est\. · Add payments/).click();
    await promptOf(editor).locator('.picked').waitFor();
    expect(await textBox(editor).inputValue()).toBe('Not sent yet');
    await textBox(editor).fill('');

    await choose(editor, 'Finish');
    await editor.screenshot('checklist 2 finish');
    expect(await choose(editor, 'Save a draft')).toBe('written');
    await editor.tab('add-payments.draft.yaml').waitFor();
    expect(editor.read('.ouroboros/seeds/add-payments.draft.yaml')).toContain('degraded: true');
    await choose(editor, 'Continue the interview');
    await answerUntil(editor, 'restate');
    await editor.screenshot('checklist 3 review');
    expect(await choose(editor, 'Yes, generate seed')).toBe('written');
    const original = editor.read('.ouroboros/seeds/add-payments.yaml');
    expect(parse(original).metadata.ambiguity_score).toBeLessThanOrEqual(0.2);

    // A revision shows what changes, and is a new file.
    await editor.command('View: Close All Editors');
    await editor.openFile('.ouroboros/seeds/add-payments.yaml');
    await editor.command('Ouroboros: Revise Seed');
    await editor.panel.getByRole('heading', { name: 'add-payments.yaml' }).waitFor();
    await textBox(editor).fill('Staff can refund a payment within 14 days');
    await button(editor, 'Start interview').click();
    await answerUntil(editor, 'restate');
    await editor.panel.getByText('What changes in the file').click();
    await editor.panel.locator('.diff .added', { hasText: 'within 14 days' }).first().waitFor();
    await editor.screenshot('checklist 4 revision');
    await choose(editor, 'Yes, generate seed');
    const revised = parse(
      editor.read(
        await button(editor, /\.yaml$/)
          .first()
          .innerText(),
      ),
    );
    expect(revised.metadata.parent_seed_id).toBe(parse(original).metadata.seed_id);
    expect(editor.read('.ouroboros/seeds/add-payments.yaml')).toBe(original);
  },
);
