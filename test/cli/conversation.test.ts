import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { cli, cliJson } from '../support/cli';
import { folderWith } from '../support/folders';
import { FULL_ANSWER, listed, proposed, ratingsAt, soundModel } from '../support/scriptedInterview';
import { SHOP } from '../support/scriptedInterviewer';
import { scriptedServer } from '../support/scriptedServer';

const CODE = {
  ...SHOP,
  'src/payments.js': 'export function takePayment(order) {\n  return order.total;\n}\n',
};

/** An interview on the command line, led by a scripted model. */
async function startWith(changes = {}) {
  const server = await scriptedServer(soundModel(changes));
  onTestFinished(server.close);
  const root = folderWith(CODE);
  const model = ['--base-url', server.baseUrl, '--model', 'tiny'];
  const talk = {
    root,
    view: (await cliJson(root, 'start', 'Add payments', ...model)).json,
    async run(...flags: string[]) {
      const { code, json } = await cliJson(root, 'reply', talk.view.id, ...flags, ...model);
      expect({ code, error: json.error }).toEqual({ code: 0 });
      return (talk.view = json);
    },
    reply: (...flags: string[]) => talk.run('--prompt', talk.view.prompt.id, ...flags),
    text: async () => (await cli(root, ['show', talk.view.id])).stdout,
  };
  expect(talk.view.prompt.kind, talk.view.prompt.text).toBe('question');
  return talk;
}

test('a typed question is answered, several options are picked, and the interview is steered', async () => {
  const options = ['By email', 'By text message', 'On the order page'].map((label) => ({
    label,
    recommended: false,
  }));
  const questions = [
    proposed('receipt', 'How does a receipt arrive?', { multiple: true, options }),
    proposed('refund', 'Who may refund?'),
  ];
  const talk = await startWith({
    next_question: { decisions: [listed('receipt'), listed('refund')], questions },
  });
  expect(talk.view.places[0]).toEqual({
    file: 'src/payments.js',
    line: expect.any(Number),
    why: expect.any(String),
  });
  const { text: question } = talk.view.prompt;

  await talk.reply('--text', 'What is a receipt?');
  expect(talk.view).toMatchObject({
    prompt: { text: question },
    askedBack: [{ answer: expect.stringContaining('money') }],
  });
  expect(await talk.text()).toMatch(
    /Sent to the model:\n {2}src\/payments\.js[^]+\[refund\] what happens to the refund[^]+You asked: What is a receipt\?\nIt means/,
  );

  const recorded = () => talk.view.ledger.map(({ text }) => text).join('\n');
  await talk.reply('--choice', 'a,c');
  expect(recorded()).toMatch(/By email[^]+On the order page/);
  expect(recorded()).not.toMatch(/text message|What is a receipt/);
  await talk.run('--do', 'undo');
  expect(recorded()).not.toContain('By email');

  expect((await talk.run('--do', 'next refund')).prompt.text).toBe('Who may refund?');
  expect((await talk.run('--do', 'size small')).size).toMatchObject({ name: 'small', chosenByUser: true });
});

test('lines are edited at Refine and at the review, and what was shown is what is written', async () => {
  const talk = await startWith({ next_question: { ratings: ratingsAt(0.9) } });
  const idOf = (words: string) =>
    (talk.view.prompt.spec ?? talk.view.prompt.reading).lines.find(({ text }) => text.includes(words)).id;
  const goOnToReview = async () => {
    for (let turn = 0; !talk.view.prompt.spec && turn < 10; turn++)
      await talk.reply('--choice', talk.view.prompt.choices[0].id);
  };
  await talk.reply('--text', FULL_ANSWER);
  await talk.run('--do', `move ${idOf('Shop staff')} non-goal`);
  await talk.reply('--choice', 'accept', '--edits', JSON.stringify([{ id: idOf('euros'), remove: true }]));
  await goOnToReview();

  const edits = [
    { id: 'title', text: 'Card payments' },
    { id: idOf('Stripe'), text: 'Card numbers must stay with Adyen.' },
  ];
  await talk.reply('--edits', JSON.stringify(edits));
  await goOnToReview();
  await talk.run('--do', `keep-for-project ${idOf('Adyen')}`);
  expect(talk.view.keptForProject).toEqual(['Card numbers must stay with Adyen.']);

  const { spec } = talk.view.prompt;
  const shown = await talk.text();
  for (const { text } of [{ text: spec.goal }, ...spec.lines]) expect(shown).toContain(text);
  const { seed: path } = await talk.reply('--choice', 'accept');
  expect(path).toBe('.ouroboros/seeds/card-payments.yaml');
  const { constraints } = parse(readFileSync(join(talk.root, path), 'utf8'));
  expect(constraints).toEqual(
    expect.arrayContaining([
      'Card numbers must stay with Adyen.',
      expect.stringMatching(/^Out of scope: Shop staff/),
    ]),
  );
  expect(constraints.join()).not.toMatch(/Stripe|euros/);
});

test('what looks like a secret is masked, unless --keep-secrets says that it is none', async () => {
  const key = ['sk', 'live', 'a1B2c3D4e5F6g7H8i9J0k1L2'].join('_');
  const idea = `Reject the retired key ${key} at checkout`;
  const masked = await cli(folderWith(), ['start', idea, '--json']);
  expect(masked.stdout).not.toContain(key);
  expect(JSON.parse(masked.stdout).masked).toHaveLength(1);
  expect((await cliJson(folderWith(), 'start', idea, '--keep-secrets')).json.rounds[0].answer).toBe(idea);
});

test('the terminal says how to put a masked text back, and does so', async () => {
  const key = ['sk', 'live', '4eC39HqLyjWDarjtT1zdp7dc'].join('_');
  const typed = `The manual shows the sample key ${key}\n/unmask 2\n/unmask 1\n`;
  const { stdout } = await cli(folderWith({}), ['interview', 'Write a manual'], typed);
  const [masked, putBack] = stdout.split('Give the number of a masked text');
  expect(masked).toMatch(/sample key \[secret 1\][^]*\/unmask 1/);
  expect(masked).not.toContain(key);
  expect(putBack).toContain(`sample key ${key}`);
});
