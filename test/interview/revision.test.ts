import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSeed } from '../../src/seed/readSeed';
import { writeSeed } from '../../src/seed/writeSeed';
import { engineFor, Talk } from '../support/interviews';
import { flatterer, SHOP } from '../support/scriptedInterviewer';

const PATH = '.ouroboros/seeds/add-payments.yaml';

/** A teammate's checkout: the seed, and no log. */
async function checkoutWithSeed(edit = (seed) => seed) {
  const first = await Talk.start(engineFor(SHOP), 'Add payments');
  await first.goOnUntil();
  const text = writeSeed(edit(first.seed()));
  return { engine: engineFor({ ...SHOP, [PATH]: text }), text, parent: readSeed(text).seed as any };
}

const NEED = 'Email a receipt after each payment';
const ANSWERS = {
  goal: 'Today nothing is sent. The shop emails a receipt once a payment succeeds',
  success: 'After a payment of 20 euros, the customer gets one email that shows 20 euros',
  constraint: 'The receipt must not hold the card number',
};

const questionsIn = ({ view }) => view.rounds.length - 1;

test('one more need takes few questions, keeps the ids, and becomes a child file', async () => {
  const { engine, text, parent } = await checkoutWithSeed();
  const talk = await Talk.start(engine, NEED, { revises: PATH });
  await talk.answerByDimension(ANSWERS);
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
  const talk = await Talk.start(engine, NEED, { revises: PATH });
  await talk.answerByDimension(ANSWERS);
  await talk.pick('accept');
  expect(talk.seedText()).not.toContain(deleted);
  expect(talk.seed().owner).toBe('billing');
  expect(talk.seed().trace.entries).toContainEqual(
    expect.objectContaining({ text: 'Amounts are in euros', source: 'file' }),
  );
});

test('a removal and a change are shown before anything is written', async () => {
  const { engine } = await checkoutWithSeed();
  const talk = await Talk.start(engine, NEED, { revises: PATH });
  await talk.pick('accept');
  const [gone, changed] = ['non-goal', 'criterion'].map((kind) =>
    talk.view.ledger.find((entry) => entry.kind === kind)!,
  );
  await talk.amend({ type: 'remove-entry', id: gone.id });
  await talk.amend({
    type: 'revise-entry',
    id: changed.id,
    text: 'When the charge succeeds, the order page shows its number',
  });
  await talk.answerByDimension(ANSWERS);
  const shown = Object.fromEntries(talk.prompt.sections!.map(({ title, items }) => [title, items.join()]));
  expect(shown.Removed).toContain(gone.text);
  expect(shown.Changed).toContain(`${changed.text} → `);
  expect(engine.seeds()).toEqual([PATH]);
});

test('a seed typed by hand can be revised, and a broken one is refused with its line', async () => {
  const typed =
    'goal: Track loans\nconstraints:\n  - Runs offline\nontology_schema: {name: Loans, description: Lending}\nmetadata: {}\n';
  const engine = engineFor({ 'loans.yaml': typed });
  const talk = await Talk.start(engine, NEED, { revises: 'loans.yaml' });
  await talk.answerByDimension(ANSWERS);
  await talk.pick('accept');
  expect(talk.seed().constraints).toContain('Runs offline');
  expect(talk.seed().metadata.parent_seed_id).toMatch(/^seed_[0-9a-f]{12}$/);

  writeFileSync(join(engine.root, 'loans.yaml'), typed.replace('Runs offline', 'no'));
  await expect(engine.start('More', { surface: 'cli', revises: 'loans.yaml' })).rejects.toThrow(/3/);
});

test("a replaced decision leaves the goal and the file, the diff shows it, and the file's comments stay", async () => {
  const typed = `# Agreed with finance
goal: Take card payments through Stripe
constraints:
  - Payments go through Stripe
  - Amounts are in euros # the only currency
acceptance_criteria:
  - A declined card leaves the order unpaid
ontology_schema: {name: Card payments, description: Payments}
metadata: {}
`;
  const read = async ({ state }, { text, question: { records, dimension, track } }) => {
    const replaces = state.rounds.length === 0 ? [state.ledger[0].id] : [];
    return { statements: [{ kind: records, text, quote: text, dimension, track, replaces }] };
  };
  const write = async (_, { toWrite }) => ({
    title: '',
    goal: 'Take card payments through PayPal',
    goalRestsOn: [],
    lines: toWrite.map(({ id, kind, text }) => ({
      section: kind === 'criterion' ? kind : 'requirement',
      text,
      restsOn: [id],
    })),
  });
  const engine = engineFor({ 'pay.yaml': typed }, { model: async () => flatterer({ read, write } as any) });
  const talk = await Talk.start(engine, 'Take card payments through PayPal instead', { revises: 'pay.yaml' });
  await talk.pick('accept');
  for (const answer of [
    'Refunds of payments go through PayPal too',
    'PayPal payments stay in euros',
    'A payment that PayPal approves marks the order as paid',
  ])
    if (!talk.prompt.spec) await talk.say(answer);
  expect(talk.prompt.spec!.diff).toMatch(
    /^-goal: .*Stripe\n\+goal: .*PayPal[^]*^- +- Payments go through Stripe/m,
  );
  await talk.pick('accept');
  expect(talk.seedText()).not.toContain('Stripe');
  expect(talk.seedText()).toMatch(/^# Agreed with finance[^]*euros # the only currency/);
});
