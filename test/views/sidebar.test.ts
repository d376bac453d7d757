import { expect } from 'vitest';
import type { SidebarState } from '../../src/protocol';
import { MID_INTERVIEW } from './support/interviews';
import { openView, viewTest } from './support/viewTest';

const STATE = {
  ...MID_INTERVIEW,
  ambiguity: '0.42',
  question: 'How large may a receipt be?',
  folder: 'shop',
  isOpen: true,
};

viewTest('what is left leads the sidebar, and the arithmetic is folded away', async () => {
  const view = await openView<SidebarState>('score', { state: STATE });
  const text = await view.page.locator('main').innerText();
  expect(text).toMatch(/In shop\s+Still to decide\s+How large a receipt may be[^]+checklist's estimate[^]+◆/);
  expect(text).not.toMatch(/floor|weight/);
  await view.checkLook('sidebar');

  await view.button('Decide next: what happens when a card is declined').click();
  await expect.poll(() => view.actions).toEqual([{ type: 'take-decision', id: 'declined' }]);
  await view.page.getByText('How it is scored').click();
  await view.page.getByText('Success clarity 0.30 is below its floor of 0.70').waitFor();
});

viewTest("an agent's interview shows its question, and offers only to take over", async () => {
  const view = await openView<SidebarState>('score', { state: { ...STATE, driver: 'agent' } });
  await view.page.getByText(STATE.question).first().waitFor();
  expect(await view.button(/^Decide next/).count()).toBe(0);
  await view.button('Take over').click();
  await expect.poll(() => view.actions).toEqual([{ type: 'take-over' }]);
});
