import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSeed } from '../../src/seed/readSeed';
import { writeSeed } from '../../src/seed/writeSeed';
import { engineFor, Talk } from '../support/interviews';
import { SHOP } from '../support/scriptedInterviewer';

const PATH = '.ouroboros/seeds/add-payments.yaml';

/** A teammate's checkout: the seed, and no log. */
async function checkoutWithSeed(edit = (seed) => seed) {
  const first = await Talk.start(engineFor(SHOP), 'Add payments');
  await first.goOnUntil();
  const text = writeSeed(edit(first.seed()));
  return { engine: engineFor({ ...SHOP, [PATH]: text }), text, parent: readSeed(text).seed as any };
}

const questionsIn = ({ view }) => view.rounds.length - 1;

test('one more need takes few questions, keeps the ids, and becomes a child file', async () => {
  const { engine, text, parent } = await checkoutWithSeed();
  const talk = await Talk.start(engine, 'Email a receipt after each payment', { revises: PATH });
  await talk.goOnUntil('restate');
  expect(questionsIn(talk)).toBeGreaterThan(0);
  expect(questionsIn(talk)).toBeLessThanOrEqual(5);
  expect(talk.prompt.sections?.find(({ title }) => title === 'Added')?.items).not.toEqual([]);

  await talk.pick('accept');
  const child = talk.seed();
  expect(talk.view.seed).toBe('.ouroboros/seeds/add-payments-2.yaml');
  expect(child.metadata.parent_seed_id).toBe(parent.metadata.seed_id);
  expect(child.trace.entries).toEqual(expect.arrayContaining(parent.trace.entries));
  expect(child.acceptance_criteria).toEqual(expect.arrayContaining(parent.acceptance_criteria));
  expect(child.ontology_schema.fields).toEqual(expect.arrayContaining(parent.ontology_schema.fields));
  expect(new Set(child.trace.entries.map(({ id }) => id)).size).toBe(child.trace.entries.length);
  expect(readFileSync(join(engine.root, PATH), 'utf8')).toBe(text);
});

test('hand edits are respected: what was deleted stays deleted, and what was added stays', async () => {
  let deleted = '';
  const { engine } = await checkoutWithSeed((seed) => {
    deleted = seed.acceptance_criteria.pop().description;
    return { ...seed, constraints: [...seed.constraints, 'Amounts are in euros'], owner: 'billing' };
  });
  const talk = await Talk.start(engine, 'Email a receipt after each payment', { revises: PATH });
  await talk.goOnUntil();
  expect(talk.seedText()).not.toContain(deleted);
  expect(talk.seed().owner).toBe('billing');
  expect(talk.seed().trace.entries).toContainEqual(
    expect.objectContaining({ text: 'Amounts are in euros', source: 'file' }),
  );
});

test('a removal and a change are shown before anything is written', async () => {
  const { engine } = await checkoutWithSeed();
  const talk = await Talk.start(engine, 'Email a receipt after each payment', { revises: PATH });
  const [gone, changed] = ['non-goal', 'criterion'].map((kind) =>
    talk.view.ledger.find((entry) => entry.kind === kind)!,
  );
  await talk.amend({ type: 'remove-entry', id: gone.id });
  await talk.amend({
    type: 'revise-entry',
    id: changed.id,
    text: 'When the charge succeeds, the order page shows its number',
  });
  await talk.goOnUntil('restate');
  const shown = Object.fromEntries(talk.prompt.sections!.map(({ title, items }) => [title, items.join()]));
  expect(shown.Removed).toContain(gone.text);
  expect(shown.Changed).toContain(`${changed.id} `);
  expect(engine.seeds()).toEqual([PATH]);
});

test('a seed typed by hand can be revised, and a broken one is refused with its line', async () => {
  const typed =
    'goal: Track loans\nconstraints:\n  - Runs offline\nontology_schema: {name: Loans, description: Lending}\nmetadata: {}\n';
  const engine = engineFor({ 'loans.yaml': typed });
  const talk = await Talk.start(engine, 'Send overdue reminders by email', { revises: 'loans.yaml' });
  await talk.goOnUntil();
  expect(talk.seed().constraints).toContain('Runs offline');
  expect(talk.seed().metadata.parent_seed_id).toMatch(/^seed_[0-9a-f]{12}$/);

  writeFileSync(join(engine.root, 'loans.yaml'), typed.replace('Runs offline', 'no'));
  await expect(engine.start('More', { surface: 'cli', revises: 'loans.yaml' })).rejects.toThrow(/3/);
});
