import { expect } from 'vitest';
import { FACT, openInterview, panelState, QUESTION, REVIEW } from './support/interviews';
import { viewTest } from './support/viewTest';

viewTest('an answer that begins with a digit is text, whether or not the digit is a choice', async () => {
  const view = await openInterview();
  const { keyboard } = view.page;
  const answers = ['25 MB', '2 MB', '12', '1.5 GB', '3x the photo', '9', 'Any size'];
  for (const [index, text] of answers.entries()) {
    await view.show(panelState({ prompt: { ...QUESTION, id: `p${index}` } }));
    await view.page.locator(`[data-prompt=p${index}]:focus`).waitFor();
    await keyboard.type(text);
    await keyboard.press('ControlOrMeta+Enter');
    await expect.poll(() => view.replies().at(-1)).toEqual({ promptId: `p${index}`, text });
    await expect.poll(() => view.box.inputValue()).toBe('');
  }
});

viewTest(
  'the keyboard picks a choice, adds a note and sends, and a reload in between loses neither',
  async () => {
    const view = await openInterview();
    const { keyboard } = view.page;
    await keyboard.press('Enter');
    await keyboard.press('2');
    await keyboard.press('Tab');
    await keyboard.type('from 1 March');
    // An input method's Enter sends nothing, so the note can still grow.
    for (const composing of [{ isComposing: true }, { keyCode: 229 }])
      await view.box.dispatchEvent('keydown', { key: 'Enter', ctrlKey: true, ...composing });
    await keyboard.type(' on');
    await view.checkLook('question');

    await view.reload();
    await view.page.locator('.picked', { hasText: '100 MB' }).waitFor();
    await keyboard.press('ControlOrMeta+Enter');
    await expect.poll(view.replies).toEqual([{ promptId: 'p4', choice: 'b', text: 'from 1 March on' }]);
  },
);

viewTest('what is typed or picked stays with its own question', async () => {
  const view = await openInterview();
  await view.page.keyboard.press('1');
  await view.box.fill('Not sent yet');
  await view.button('Finish').click();
  await expect.poll(view.replies).toEqual([{ promptId: 'p4', choice: 'finish' }]);

  await view.show(panelState({ prompt: { ...QUESTION, id: 'p5', text: 'How large may a photo be?' } }));
  await view.page.getByText('a photo').waitFor();
  expect(await view.box.inputValue()).toBe('');
  expect(await view.page.locator('.picked').count()).toBe(0);

  await view.show(panelState({ prompt: { ...QUESTION, id: 'p6' } }));
  await view.page.locator('.picked').waitFor();
  await expect.poll(() => view.box.inputValue()).toBe('Not sent yet');
});

viewTest('a refused answer shows the cause, and stays in the box', async () => {
  const view = await openInterview({}, () => Promise.reject(new Error('That is over the limit.')));
  await view.box.fill('A long answer');
  await view.button('Send').click();
  await view.page.getByRole('alert').getByText('over the limit').waitFor();
  expect(await view.box.inputValue()).toBe('A long answer');
});

viewTest('several options go together, by pointer or by key', async () => {
  const view = await openInterview({ prompt: { ...QUESTION, multiple: true } });
  await view.button(/no limit/).click();
  await view.button(/10 MB/).click();
  await view.checkLook('several');
  await view.page.keyboard.press('Enter');
  await expect.poll(view.replies).toEqual([{ promptId: 'p4', choice: 'a,c' }]);

  await view.page.locator('.picked').first().waitFor({ state: 'detached' });
  await view.page.keyboard.type('23');
  await view.button('Send').click();
  await expect.poll(() => view.replies()[1]).toEqual({ promptId: 'p4', choice: 'b,c' });
});

viewTest("Does not apply and Builder's choice take one click, and a double click answers once", async () => {
  const view = await openInterview();
  await view.button('Does not apply').click();
  await expect.poll(view.replies).toHaveLength(1);
  await view.button(/10 MB/).dispatchEvent('click', { detail: 2 });
  await view.button("Builder's choice").click();
  await expect.poll(() => view.replies().map(({ choice }) => choice)).toEqual(['skip', 'delegate']);
});

viewTest('wherever words are taken, typing reaches the box', async () => {
  const view = await openInterview({ prompt: FACT });
  await view.checkLook('fact');
  await view.page.keyboard.type('yes');
  await view.page.keyboard.press('Enter');
  await expect.poll(view.replies).toEqual([{ promptId: 'p2', text: 'yes' }]);

  await view.show(panelState({ prompt: REVIEW }));
  await view.page.locator('[data-kind=restate]').waitFor();
  await view.page.keyboard.type('1 more thing');
  await view.page.keyboard.press('ControlOrMeta+Enter');
  await expect.poll(() => view.replies()[1]).toEqual({ promptId: 'p9', text: '1 more thing' });
});

viewTest('in a narrow column a picked choice comes into view', async () => {
  const view = await openInterview({ prompt: { ...QUESTION, why: QUESTION.why!.repeat(6) } });
  await view.resize('narrow', 400);
  await view.page.keyboard.press('3');
  const { y, height } = (await view.page.locator('.picked').boundingBox())!;
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThanOrEqual((await view.page.locator('footer').boundingBox())!.y);
});

viewTest('a question put back is answered beside the open one, and is no reply', async () => {
  const view = await openInterview();
  await view.box.fill('Half an answer');
  await view.button('Ask a question').click();
  await view.page.locator('input:focus').waitFor();
  await view.page.keyboard.type('What is stored today');
  await view.page.keyboard.press('Enter');
  await expect.poll(view.amendments).toEqual([{ type: 'ask-back', text: 'What is stored today' }]);

  const asked = { round: 4, question: 'What is stored today', answer: null, evidence: [] };
  await view.show(panelState({ askedBack: [asked] }));
  await view.button('Cancel').click();
  await view.show(
    panelState({ askedBack: [{ ...asked, answer: 'Only an id and a status.', evidence: FACT.evidence }] }),
  );
  await view.page.locator('.prompt').getByText('Only an id and a status.').waitFor();
  await view.checkLook('asked back');
  await view.page.locator('.exchange').getByRole('button', { name: 'src/orders.js:12' }).click();
  await expect.poll(() => view.actions.map(({ type }) => type)).toEqual(['amend', 'cancel', 'open-evidence']);
  expect(await view.box.inputValue()).toBe('Half an answer');
});

viewTest("after a model's refusal, the answer that is to be reworded is on screen", async () => {
  const view = await openInterview({
    prompt: {
      id: 'p7',
      kind: 'failure',
      text: 'The model refused. Reword your answer, or choose another model.',
      sections: [{ title: 'Your answer', items: ['Kill the payment after a minute'] }],
      choices: [
        { id: 'retry', label: 'Retry' },
        { id: 'reword', label: 'Reword it' },
      ],
      acceptsText: false,
      evidence: [],
    },
  });
  await view.page.getByText('Kill the payment after a minute').waitFor();
  await view.checkLook('failure');
  await view.button('Reword it').click();
  await expect.poll(view.replies).toEqual([{ promptId: 'p7', choice: 'reword' }]);
});

viewTest('the summary of a long idea is edited in place', async () => {
  const choices = [{ id: 'accept', label: 'Use this summary' }];
  const prompt = { ...FACT, kind: 'summary' as const, proposal: 'Staff approve refunds.', choices };
  const view = await openInterview({ prompt });
  await view.button('Edit the summary').click();
  await view.box.fill((await view.box.inputValue()).replace('Staff', 'Managers'));
  await view.button('Send').click();
  await expect.poll(view.replies).toEqual([{ promptId: 'p2', text: 'Managers approve refunds.' }]);
});

viewTest('a conflict needs a pick, and a risk is accepted only by its own link', async () => {
  const choices = [
    { id: 'newer', label: 'The new one, “At most 20 MB”' },
    { id: 'older', label: 'The earlier one, “At most 100 MB”' },
  ];
  const view = await openInterview({
    prompt: { ...QUESTION, kind: 'conflict', text: 'Which one holds?', choices, acceptsText: false },
  });
  await view.checkLook('conflict');
  for (const key of ['Enter', '1', '2', 'Enter']) await view.page.keyboard.press(key);
  await expect.poll(view.replies).toEqual([{ promptId: 'p4', choice: 'older' }]);

  const dismiss = { id: 'dismiss', label: 'Accept this risk', aside: true as const };
  await view.show(
    panelState({
      prompt: {
        ...QUESTION,
        id: 'p5',
        notice: 'The audit found a gap.',
        choices: [dismiss, ...QUESTION.choices],
      },
    }),
  );
  await view.page.getByText('The audit found a gap.').waitFor();
  for (const key of ['1', 'Enter']) await view.page.keyboard.press(key);
  await expect.poll(() => view.replies()[1]).toEqual({ promptId: 'p5', choice: 'a' });
});
