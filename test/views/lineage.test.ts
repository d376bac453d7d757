import { expect } from 'vitest';
import type { LineageAction, LineageState } from '../../src/protocol';
import {
  BUILD,
  checkedBy,
  commitAll,
  CRITERIA,
  Loop,
  OPEN,
  OTHER_TYPE,
  REPORTS,
  scriptedModel,
  SEED,
} from '../evolution/support';
import { openView, viewTest } from './support/viewTest';

function stateWith(content: LineageState['content'], more: Partial<LineageState> = {}): LineageState {
  const limits = { similarity: 0.95, generations: 30 };
  return {
    ref: { root: '/shop', path: SEED },
    startingFrom: null,
    model: 'tiny',
    trusted: true,
    limits,
    content,
    ...more,
  };
}

/** The page on a real lineage, whose prompts it can answer. */
function openLineage(loop: Loop, more: Partial<LineageState> = {}) {
  return openView('lineage', {
    state: () => stateWith(loop.view, more),
    async act(action: LineageAction) {
      if (action.type !== 'reply') return;
      await loop.evolution.reply(SEED, action.reply, 'panel');
      await loop.run();
    },
  });
}

viewTest('reports are settled one by one, and the page then leads with what to do', async () => {
  const credit = { ...REPORTS.credit, what: 'A refund can be given as <b>store credit</b>.' };
  const model = await scriptedModel({ read_change: [{ reports: [REPORTS.broken, credit, REPORTS.cap] }] });
  const loop = Loop.on({ criteria: [checkedBy('A refund is logged', 'log'), ...CRITERIA] }, model, {
    'log.txt': 'secret-log',
  });
  commitAll(loop.root);
  loop.write({ [BUILD.file]: BUILD.text });
  await loop.start({ work: 'check' });
  const view = await openLineage(loop);
  await view.page.getByText('Report 1 of 3').waitFor();
  await view.checkLook('lineage report');

  await view.page.locator('textarea').fill('Use the role');
  await view.button(/Send it back/).click();
  await view.page.getByRole('heading', { name: /<b>store credit<\/b>/ }).waitFor();
  await view.button(/Adopt it into the seed/).click();
  await view.page.getByText('Report 3 of 3').waitFor();
  await view.button('Decide later').click();

  await view.page.getByRole('heading', { name: 'The code does not match the seed yet' }).waitFor();
  await view.page.getByText('Your note: Use the role').waitFor();
  await view.checkLook('lineage sent back');
  await view.page.locator('[data-report="broken"]').getByText('src/refunds.js:2').click();
  await view.button('Build with Agent').click();
  await expect
    .poll(() => view.actions.slice(-2))
    .toMatchObject([{ type: 'open-evidence', evidence: { line: 2 } }, { how: 'buildWithAgent' }]);
});

viewTest('a lineage that is stuck offers other ways, and can be compared and rewound', async () => {
  const loop = Loop.on({ open_questions: [OPEN] }, {}, OTHER_TYPE);
  await loop.start({ review: false });
  await loop.start({ review: false, generations: 2 });
  await loop.start({ review: false });
  const view = await openLineage(loop, { model: null });
  await view.button('Suggest other ways').click();
  await loop.evolution.reviewLaterally(SEED);
  await view.show(stateWith(await loop.run()));
  await view.page.getByText(/would change the build/).waitFor();
  await view.checkLook('lineage stuck');

  await view.button('Compare with generation 1').click();
  await view.button(/Rewind to here, generation 2/).click();
  await expect
    .poll(() => view.actions)
    .toMatchObject([{ type: 'review' }, { type: 'compare', older: 1, newer: 2 }, { type: 'offer', from: 2 }]);
});

viewTest('the form starts a run as it was set, and in Restricted Mode offers nothing that runs', async () => {
  const loop = Loop.on();
  await loop.run();
  const view = await openLineage(loop, { startingFrom: 1 });
  await view.checkLook('lineage start');
  await view.page.getByRole('combobox', { name: 'How far' }).click();
  await view.page.getByRole('option', { name: 'Until it stops, 5 at most' }).click();
  await view.button(/Verify it/).click();
  await expect
    .poll(() => view.actions)
    .toMatchObject([
      { type: 'start', from: 1, plan: { work: 'check', review: true, generations: 5, calls: 20 } },
    ]);

  await view.show(stateWith(loop.view, { startingFrom: 1, trusted: false }));
  await view.page.getByText('trust this workspace').waitFor();
  expect(await view.page.locator('.way b').allTextContents()).toEqual(['Look without running anything']);
});

viewTest('an unsent answer outlasts a reload, and a wait for a build offers the brief', async () => {
  const loop = Loop.on({ open_questions: [OPEN] });
  await loop.start({ work: 'manual' });
  const view = await openLineage(loop);
  await view.button('Copy the brief').click();
  await view.button(/It is built/).click();
  await view.page.locator('textarea').fill('The shop');
  await view.reload();
  expect(await view.page.locator('textarea').inputValue()).toBe('The shop');
  expect(view.actions[0]).toEqual({ type: 'copy-brief' });
});

viewTest('a lineage that cannot be read says why', async () => {
  const view = await openView('lineage', {
    state: stateWith({ problem: 'a-g2.yaml has merge-conflict markers.' }),
  });
  await view.page.getByText('a-g2.yaml has merge-conflict markers.').waitFor();
  expect(await view.page.getByRole('heading').first().textContent()).toContain('cannot be shown');
});
