import { expect, test } from 'vitest';
import { engineFor, Talk } from '../support/interviews';

async function check(talk: Talk) {
  if (talk.prompt.kind === 'refine') await talk.pick('accept');
  await talk.pick('finish');
  await talk.pick('finish');
  expect(talk.view.seed).toContain('library-loans');
  expect(talk.seed().goal).toContain('library loans');
  expect(talk.seedText()).not.toMatch(/fax|invoice/i);
}

test('nothing of a brief that was rewritten at Refine reaches the seed', async () => {
  const talk = await Talk.start(
    engineFor(),
    'Send invoices by fax. It must run on Linux. Clerks use it daily.',
  );
  await talk.pick('rewrite', 'Track library loans. It must run on Linux. Clerks use it daily.');
  await check(talk);
});

test('nothing of an idea that was revised, even twice, reaches the seed', async () => {
  const talk = await Talk.start(engineFor(), 'Send invoices by fax');
  await talk.amend({ type: 'revise-round', round: 0, text: 'Print invoices' });
  await talk.pick('accept');
  await talk.amend({ type: 'revise-entry', id: talk.view.ledger[0].id, text: 'Track library loans' });
  await check(talk);
});

test('revising one part of a brief leaves the idea standing', async () => {
  const talk = await Talk.start(engineFor(), 'Track library loans. Desks run Windows. Clerks use it daily.');
  const { ledger } = await talk.pick('accept');
  const { id } = ledger.find(({ text }) => text.includes('Windows'))!;
  await talk.amend({ type: 'revise-entry', id, text: 'Desks run Linux' });
  await check(talk);
  expect(talk.seedText()).not.toContain('Windows');
  expect(talk.seed().trace.rounds[0].answer).toMatch(
    /^Track library loans\. \[withdrawn\].* Clerks use it daily\.$/,
  );
});

test('the code is searched again for a rewritten idea', async () => {
  const files = {
    'src/invoices.js': 'export function sendInvoice(invoice) {}\n',
    'src/loans.js': 'export function trackLoan(loan) {}\n',
  };
  const talk = await Talk.start(engineFor(files), 'Send invoices by fax');
  await talk.amend({ type: 'revise-round', round: 0, text: 'Track library loans' });
  await check(talk);
  expect(talk.view.places).toMatchObject([{ file: 'src/loans.js' }]);
});

test('a bare link gets a hint to paste the text', async () => {
  await expect(Talk.start(engineFor(), 'https://tracker.example/issues/7')).rejects.toThrow('Paste the text');
});
