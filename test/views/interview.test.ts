import { expect } from 'vitest';
import type { StudyView } from '../../src/protocol';
import { CITED, MID_INTERVIEW, openInterview, panelState, QUESTION } from './support/interviews';
import { viewTest } from './support/viewTest';

const STUDY: StudyView = {
  status: 'reading',
  lookUps: [
    { text: 'Searched for "status"' },
    { text: 'Read .env', refused: 'it may hold secrets' },
    { text: 'Read src/orders.js:1-30' },
  ],
  files: [
    { file: 'src/orders.js', lines: 30 },
    { file: 'src/auth.js', lines: 1 },
  ],
  findings: [],
};

viewTest('the reading shows live with every file sent, can be stopped, and leaves its findings', async () => {
  const view = await openInterview({
    prompt: null,
    working: { label: 'Reading the code' },
    study: STUDY,
    rounds: [],
    undo: null,
  });
  expect(await view.page.locator('.files-sent li').allInnerTexts()).toEqual([
    'src/orders.js 30 lines',
    'src/auth.js 1 line',
  ]);
  await view.page.getByText('not sent: it may hold secrets').waitFor();
  await view.checkLook('reading');
  await view.button('Stop reading').click();

  const findings = [
    { id: 'K1', kind: 'trap' as const, text: 'Orders live only in memory.', evidence: CITED },
  ];
  await view.show(panelState({ study: { ...STUDY, status: 'stopped', findings } }, { model: 'tiny' }));
  await view.page.getByText('Sent to the model').click();
  await view.checkLook('findings');
  await view.button('src/orders.js:12').click();
  await view.button("That's wrong: Orders live only in memory.").click();
  await expect
    .poll(() => view.actions)
    .toEqual([
      { type: 'cancel' },
      { type: 'open-evidence', evidence: CITED },
      { type: 'amend', change: { type: 'revise-entry', id: 'K1' } },
    ]);
});

viewTest('each way to steer the interview is one or two clicks away', async () => {
  const view = await openInterview({
    masked: [{ placeholder: '[secret 1]', kind: 'an API key', canUnmask: true }],
    notices: ['[secret 1] was masked.'],
  });
  expect(await view.page.locator('.notice').count()).toBe(1);
  await view.checkLook('secret');
  await view.button(/put it back/).click();
  await view.button('Undo your last answer').click();
  await view.button('Change the length').click();
  await view.button('Keep it short').click();
  await view.button('Drop the questions for payments').click();
  await view.button('Decide next: who may give a refund').click();
  await view.button('Edit the answer to: What must never happen?').click();
  await view.page.locator('.entry', { hasText: 'Card numbers' }).hover();
  await view.button(/^Keep for the whole project: Card/).click();
  await view.button(/^Remove: Card/).click();
  await view.page.getByText('About the project').click();
  await view.button("That's wrong: Framework: Express").click();
  await view.button('Treat it as a new project').click();
  await expect
    .poll(view.amendments)
    .toEqual([
      { type: 'unmask', placeholder: '[secret 1]' },
      { type: 'undo' },
      { type: 'set-size', size: 'small' },
      { type: 'set-question-sets', sets: [] },
      { type: 'take-decision', id: 'refunds' },
      { type: 'revise-round', round: 2 },
      { type: 'keep-for-project', id: 'C8' },
      { type: 'remove-entry', id: 'C8' },
      { type: 'revise-entry', id: 'F2' },
      { type: 'set-project-type', projectType: 'greenfield' },
    ]);
  await view.button('Dismiss').click();
  await view.page.locator('.notice').waitFor({ state: 'detached' });
});

viewTest('a replaced answer is marked, and cannot be edited', async () => {
  const view = await openInterview();
  const replaced = view.page.locator('.round', { hasText: 'A text message' });
  expect(await replaced.innerText()).toContain('Replaced');
  expect(await replaced.getByRole('button').count()).toBe(0);
  expect(await view.page.locator('.round').getByRole('button').count()).toBe(2);
});

viewTest('the panel speaks plainly, names the folder, and calls an estimate one', async () => {
  const view = await openInterview();
  const audit = (['closer', 'gap-hunter'] as const).map((lane) => ({
    lane,
    status: 'running' as const,
    findings: [],
  }));
  await view.show(panelState({ audit }, { folder: 'shop' }));
  await view.page.getByText('In shop').waitFor();
  await view.button('Ambiguity 0.42 (estimate)').waitFor();
  await view.page
    .locator('details')
    .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
  expect(await view.page.locator('body').innerText()).not.toMatch(
    /\b(floor|weight|points|ledger|lane|brownfield|closer|gap.hunter|[A-Z]\d+)\b/i,
  );
});

viewTest('Finish leads with what is left, any of which can be taken next', async () => {
  const view = await openInterview({
    prompt: {
      id: 'p6',
      kind: 'finish',
      text: 'The seed is not ready yet. Keep going, or save a draft?',
      sections: [
        {
          title: 'Still to decide',
          items: [...MID_INTERVIEW.decisions.map(({ title }) => title), 'One way to check that it works'],
        },
      ],
      choices: [
        { id: 'continue', label: 'Keep going' },
        { id: 'finish', label: 'Save a draft' },
      ],
      acceptsText: false,
      evidence: [],
    },
  });
  expect(await view.page.locator('.what-is-left li').count()).toBe(4);
  await view.checkLook('finish');
  await view.button('Decide next: how large a receipt may be').click();
  await expect.poll(view.amendments).toEqual([{ type: 'take-decision', id: 'size' }]);
});

viewTest('advice can be cancelled, tried again and taken, and what did not run takes no room', async () => {
  const view = await openInterview({ advice: 'running' });
  await view.button('Cancel').click();
  await view.show(
    panelState({
      advice: [{ lane: 'simplifier', status: 'not-run', reason: 'The model is busy.', notes: [] }],
    }),
  );
  await view.page.getByText('The model is busy.').waitFor();
  await view.button('Try again').click();

  await view.show(
    panelState({
      advice: [
        { lane: 'web', status: 'not-run', reason: 'No search tool is enabled.', notes: [] },
        { lane: 'simplifier', status: 'ran', notes: [{ text: 'At most 5 MB.', draft: true }] },
      ],
    }),
  );
  await view.box.fill('My own words');
  await view.button('Use as my answer').click();
  await view.checkLook('advice');
  expect(await view.page.locator('.advice').innerText()).not.toContain('search tool');
  await view.button('Send').click();
  await view.button('Record as an assumption').click();
  await expect
    .poll(() => view.actions)
    .toMatchObject([
      { type: 'cancel' },
      { change: { type: 'request-advice' } },
      { reply: { text: 'My own words\nAt most 5 MB.' } },
      { change: { type: 'assume-draft' } },
    ]);
});

viewTest(
  "a term can be tried again, a reference removed, and a link's token stays out of its label",
  async () => {
    const view = await openInterview({
      glossary: [{ term: 'payout', explanation: 'The model is busy.', failed: true }],
      references: [{ label: 'Market stall' }],
    });
    await view.button('Try again: payout').click();
    await view.button('Remove: Market stall').click();
    const url = 'https://user:pass@shop.example/s/t0ken?key=t0ken';
    await view.page.getByRole('textbox', { name: 'A reference' }).fill(url);
    await view.button('Add').click();
    await expect.poll(view.amendments).toEqual([
      { type: 'add-terms', terms: ['payout'] },
      { type: 'remove-reference', label: 'Market stall' },
      { type: 'add-references', references: [{ label: 'shop.example', url }] },
    ]);

    // A button of one word keeps to one line.
    for (const width of ['wide', 'narrow'] as const) {
      await view.resize(width);
      const heights = await Promise.all(
        ['Explain', 'Add'].map(async (name) => (await view.button(name).boundingBox())!.height),
      );
      expect(heights[0]).toBe(heights[1]);
    }
  },
);

viewTest('markup from a user, a file or a model stays text', async () => {
  const markup = '<img src=x> [Go](command:ouroboros.interview) <a href="x">now</a>';
  const view = await openInterview({
    title: markup,
    prompt: { ...QUESTION, text: markup, links: [{ title: markup, url: 'command:ouroboros.interview' }] },
    askedBack: [{ round: 4, question: markup, answer: markup, evidence: [{ ...CITED, quote: markup }] }],
  });
  expect(await view.page.locator('h1').innerText()).toBe(markup);
  expect(await view.page.locator('img, a').count()).toBe(0);
});

viewTest("an agent's question is only shown, and a written seed is handed on", async () => {
  const view = await openInterview({ driver: 'agent' });
  expect(await view.box.count()).toBe(0);
  expect(await view.button(/^(Undo|Edit|Decide next)/).count()).toBe(0);
  await view.button('Take over').click();

  await view.show(panelState({ prompt: null, seed: '.ouroboros/seeds/card-payments.yaml', undo: null }));
  await view.button('Build with Agent').click();
  await view.checkLook('written');
  expect(view.actions).toEqual([
    { type: 'amend', change: { type: 'take-over' } },
    { type: 'use-seed', how: 'buildWithAgent' },
  ]);
});
