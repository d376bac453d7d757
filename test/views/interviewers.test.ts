import { expect } from 'vitest';
import type { InterviewersState } from '../../src/protocol/interviewers';
import { AGENT_PRESETS } from '../../src/agents/presets';
import { offersFrom } from '../../src/vscode/models/offers';
import { openView, viewTest } from './support/viewTest';

const known = (id: string, obstacle?: string) => ({
  id,
  agent: AGENT_PRESETS[id],
  isPresent: true,
  obstacle,
});
const offers = offersFrom(
  {
    model: { kind: 'built-in' },
    endpoint: { kind: 'endpoint', baseUrl: 'http://localhost:11434/v1', name: 'tiny' },
  } as any,
  [{ kind: 'editor', vendor: 'test', id: 'mini', name: 'Mini <b>' }],
  [
    known('opencode'),
    known('cursor'),
    known('codex', 'Install its adapter with "npm install -g @agentclientprotocol/codex-acp".'),
  ],
).map(({ offer }) => offer);

function stateWith(change: Partial<InterviewersState> = {}) {
  const subject = { kind: 'idea', root: '/shop', prefill: '' } as const;
  const interviewers = { offers, chosen: null, ideaNeedsModel: false, ...change };
  return { subject, screen: { name: 'idea', subject, folders: [], interviewers } };
}

viewTest('at first every interviewer shows, and one click chooses and says what will be sent', async () => {
  const view = await openView('interview', {
    state: stateWith(),
    act: () => Promise.reject(new Error('opencode is not signed in.')),
  });
  const row = (name: string) => view.page.locator('.offer', { hasText: name });
  await row('Mini <b>').waitFor();
  await row('Cursor').getByText('Untested').waitFor();
  await view.checkLook('interviewers first run');

  await row('Codex').click({ force: true });
  await row('opencode').click();
  await expect.poll(() => view.actions).toEqual([{ type: 'choose-interviewer', id: 'agent opencode' }]);
  await view.show(stateWith({ chosen: 'agent opencode' }));
  await view.page.getByText('go to opencode').waitFor();
  await view.page.getByRole('alert').getByText('not signed in').waitFor();
  await view.checkLook('interviewers chosen');
});

viewTest('a choice made earlier is one line, until an idea in another language needs a model', async () => {
  const view = await openView('interview', { state: stateWith({ chosen: 'built-in' }) });
  await view.page.getByText('Nothing is sent anywhere.').waitFor();
  expect(await view.page.locator('.offer').count()).toBe(0);
  await view.checkLook('interviewers remembered');

  await view.show(stateWith({ chosen: 'built-in', ideaNeedsModel: true }));
  await view.page.getByText('does not look like English').waitFor();
  expect(await view.page.locator('.offer').count()).toBe(offers.length);
});
