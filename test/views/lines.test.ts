import { expect } from 'vitest';
import { openInterview, panelState, REFINE, REVIEW } from './support/interviews';
import { viewTest } from './support/viewTest';

type Shown = Awaited<ReturnType<typeof openInterview>>;

const line = (view: Shown, id: string) => view.page.locator(`[data-line="${id}"]`);

async function openLine(view: Shown, id: string) {
  await line(view, id).getByRole('button', { name: /^Edit/ }).click();
  await line(view, id).locator('textarea:focus').waitFor();
}

async function reword(view: Shown, id: string, text: string, key = 'Enter') {
  await openLine(view, id);
  await line(view, id).locator('textarea').fill(text);
  await view.page.keyboard.press(key);
}

viewTest(
  'at Refine a line is moved, reworded or set to replace an earlier one, and all goes with the yes',
  async () => {
    const view = await openInterview({ prompt: REFINE, revisable: false });
    await view.page.getByRole('heading', { name: 'Decision binds' }).waitFor();
    await openLine(view, '2');
    await view.checkLook('refine');
    await view.button('Reasoning').click();
    await view.page.getByRole('heading', { name: 'Reasoning does not bind' }).waitFor();
    await reword(view, '1', 'No email is sent.');
    await line(view, '1').getByRole('button', { name: 'Replaces an earlier line' }).click();
    await view.page.getByLabel('The customer gets a confirmation email.', { exact: true }).check();
    await view.checkLook('refine edited');
    expect(view.replies()).toEqual([]);

    await view.button('Send with 2 edits').click();
    const edits = [
      { id: '1', text: 'No email is sent.', replaces: ['D7'] },
      { id: '2', section: 'reason' },
    ];
    await expect.poll(view.replies).toEqual([{ promptId: 'p5', choice: 'accept', edits }]);
  },
);

viewTest("a model's guess at what is replaced can be undone", async () => {
  const reading = REFINE.reading!;
  const lines = [{ ...reading.lines[0], replaces: [reading.replaceable[1]] }];
  const view = await openInterview({ prompt: { ...REFINE, reading: { ...reading, lines } } });
  await view.page.getByLabel('Card numbers are never stored.', { exact: true }).uncheck();
  await view.button('Apply, and look again').click();
  await expect.poll(view.replies).toEqual([{ promptId: 'p5', edits: [{ id: '1', replaces: [] }] }]);
});

viewTest("Refine's buttons stay in view above a long brief, and Enter accepts it", async () => {
  const lines = Array.from({ length: 60 }, (_, index) => ({
    id: `${index}`,
    section: 'decision',
    text: `Rule ${index}`,
  }));
  const view = await openInterview({ prompt: { ...REFINE, reading: { ...REFINE.reading!, lines } } });
  for (const width of ['wide', 'narrow'] as const) {
    await view.resize(width, 600);
    const gapToFooter = async () => {
      const { y, height } = (await view.button('Rewrite').boundingBox())!;
      return (await view.page.locator('footer').boundingBox())!.y - y - height;
    };
    await expect.poll(gapToFooter).toBeGreaterThan(0);
  }
  await view.page.keyboard.press('Enter');
  await expect.poll(view.replies).toEqual([{ promptId: 'p5', choice: 'accept' }]);
});

viewTest(
  'the review shows every word that will be written, the goal first, and a source on demand',
  async () => {
    const view = await openInterview({ prompt: REVIEW, decisions: [], missing: [] });
    const { title, goal, lines } = REVIEW.spec!;
    expect(await view.page.locator('.document .text').allInnerTexts()).toEqual([
      title,
      goal,
      ...lines.map(({ text }) => text),
    ]);
    expect(await line(view, 'L4').innerText()).toContain('Every order route requires a login.');
    expect(await line(view, 'L5').innerText()).toMatch(/New behaviour\s+npx vitest run -t ac_1f3a9c/);
    expect(await line(view, 'L6').innerText()).toMatch(/Holds today\s+Checked by a person/);
    await view.page.getByText('when the provider is down').waitFor();

    expect(await line(view, 'L2').innerText()).not.toContain('What must never happen?');
    await line(view, 'L2').hover();
    await view.button(/^Show the source: Card/).click();
    expect(await line(view, 'L2').innerText()).toMatch(
      /What must never happen\?\s+we must never keep card numbers/,
    );
    await view.page.getByText('What changes in the file').click();
    expect(await view.page.locator('.diff .dropped').allInnerTexts()).toEqual(['-  - Orders are free']);
    await view.checkLook('review');
  },
);

viewTest('edits at the review outlive a reload, hide the yes, and go as one correction', async () => {
  const view = await openInterview({ prompt: REVIEW });
  await reword(view, 'goal', 'A customer can pay by card or wallet.');
  await reword(view, 'L2', 'A slip of the hand', 'Escape');
  await openLine(view, 'L3');
  await view.button('Out of scope').click();
  await openLine(view, 'L5');
  await view.page.getByLabel('This already holds today').check();
  await view.button('Done').click();
  for (const id of ['L7', 'L8']) {
    await line(view, id).hover();
    await line(view, id)
      .getByRole('button', { name: /^Remove/ })
      .click();
  }
  await view.button(/^Restore: Who may/).click();
  await view.page.getByLabel('Keep this proposal').check();

  await view.reload();
  await view.checkLook('review edited');
  expect(await view.button('Yes, generate seed').count()).toBe(0);
  await view.button('Send 4 edits').click();
  const edits = [
    { id: 'goal', text: 'A customer can pay by card or wallet.' },
    { id: 'L3', section: 'non-goal' },
    { id: 'L4', keep: true },
    { id: 'L5', guards: true },
    { id: 'L7', remove: true },
  ];
  await expect.poll(view.replies).toEqual([{ promptId: 'p9', edits }]);
  await view.button('Yes, generate seed').waitFor();
});

viewTest('an edit does not pass to another line that comes with the same id', async () => {
  const view = await openInterview({ prompt: REVIEW });
  await reword(view, 'L2', 'Only the last four digits are stored.');
  const lines = REVIEW.spec!.lines.map((each) =>
    each.id === 'L2' ? { ...each, text: 'Refunds take a day.' } : each,
  );
  await view.show(panelState({ prompt: { ...REVIEW, id: 'p10', spec: { ...REVIEW.spec!, lines } } }));
  await line(view, 'L2').getByText('Refunds take a day.').waitFor();
  await view.button('Yes, generate seed').waitFor();
});

viewTest(
  "a kept proposal goes with the yes, which Enter alone does not give, also in an agent's interview",
  async () => {
    const view = await openInterview({ prompt: REVIEW, driver: 'agent' });
    await view.page.keyboard.press('Enter');
    await openLine(view, 'L2');
    await view.button('Keep for the whole project').click();
    await expect.poll(view.amendments).toEqual([{ type: 'keep-for-project', id: 'L2' }]);
    await view.page.getByLabel('Keep this proposal').check();
    await view.button('Yes, generate seed').click();
    await expect
      .poll(view.replies)
      .toEqual([{ promptId: 'p9', choice: 'accept', edits: [{ id: 'L4', keep: true }] }]);
  },
);
