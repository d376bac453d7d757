import { expect } from 'vitest';
import type { IdeaScreen, PanelState } from '../../src/protocol';
import { openView, viewTest } from './support/viewTest';

const interviewers: IdeaScreen['interviewers'] = {
  offers: [
    {
      id: 'agent',
      kind: 'agent',
      name: 'A coding agent',
      gives: 'Reads your code, and asks about it.',
      sends: 'Your answers and parts of your code go to its provider.',
    },
    {
      id: 'built-in',
      kind: 'built-in',
      name: 'Built-in checklist',
      gives: 'General questions.',
      sends: 'Nothing is sent anywhere.',
    },
  ],
  chosen: null,
  ideaNeedsModel: false,
};

function ideaState(screen: Partial<IdeaScreen> = {}): PanelState {
  const subject = { kind: 'idea', root: '/shop', prefill: '' } as const;
  return { subject, screen: { name: 'idea', subject, folders: [], interviewers, ...screen } };
}

viewTest('a refused idea shows the cause, and stays in the box through a reload', async () => {
  const view = await openView('interview', {
    state: ideaState(),
    act: () => Promise.reject(new Error('The idea is too long.')),
  });
  const box = view.page.getByRole('textbox', { name: 'What do you want to build?' });
  await box.fill('Add payments');
  await view.page.getByText('Options').click();
  await view.button('Start interview').click();
  await view.page.getByRole('alert').getByText('The idea is too long.').waitFor();
  await view.checkLook('idea');

  await view.reload();
  expect(await box.inputValue()).toBe('Add payments');
});

viewTest('in a multi-root window the idea goes to the folder that was picked', async () => {
  const folders = ['shop', 'tool'].map((name) => ({ name, root: `/${name}` }));
  const view = await openView('interview', { state: ideaState({ folders }) });
  await view.page.locator('textarea:focus').waitFor();
  await view.page.keyboard.type('Rename photos');
  await view.page.getByRole('combobox', { name: 'Folder' }).click();
  await view.page.getByRole('option', { name: 'tool' }).click();
  await view.page.keyboard.press('ControlOrMeta+Enter');
  await expect
    .poll(() => view.actions)
    .toMatchObject([{ type: 'start', idea: 'Rename photos', root: '/tool' }]);
});
