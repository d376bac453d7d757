import { expect, test } from 'vitest';
import { engineFor, Talk } from '../support/interviews';
import {
  asking,
  flatterer,
  questionFor,
  rated,
  REAL_ANSWERS,
  SHOP,
  talkWith,
} from '../support/scriptedInterviewer';

const facts = ({ view }) => view.ledger.filter(({ kind }) => kind === 'fact');

async function atLoginFact() {
  const evidence = { file: 'src/auth.js', line: 5, quote: 'jwt.verify(token, key)' };
  const claim = { concern: 'fact:auth:jwt', source: 'code', text: 'Login method: JWT', evidence };
  return talkWith(flatterer({ plan: async () => asking(questionFor(1), rated(0.3), { claim }) }), SHOP);
}

test('what a manifest states is recorded with its line, and blocks nothing', async () => {
  const talk = await talkWith(flatterer(), SHOP);
  expect(talk.view.projectType).toBe('brownfield');
  expect(talk.prompt.kind).toBe('question');
  expect(facts(talk)).toContainEqual(
    expect.objectContaining({
      source: 'code',
      autoConfirmed: true,
      evidence: expect.objectContaining({ file: 'package.json', line: 4 }),
    }),
  );
});

test('a login method that the work does not turn on is not put to the user', async () => {
  const talk = await talkWith(flatterer(), SHOP);
  for (const answer of REAL_ANSWERS) if (talk.prompt.kind === 'question') await talk.say(answer);
  expect(talk.view.rounds.map(({ question }) => question).join()).not.toMatch(/login/i);
  expect(talk.prompt.kind).not.toBe('confirm-fact');
});

test('an inferred login method counts only once it is confirmed, and stays context', async () => {
  const talk = await atLoginFact();
  expect(talk.prompt).toMatchObject({ kind: 'confirm-fact', evidence: [{ file: 'src/auth.js' }] });
  expect(JSON.stringify(talk.view.ledger)).not.toContain('Login');
  await talk.pick('accept');
  await talk.pick('finish');
  await talk.pick('finish');
  const { brownfield_context, constraints } = talk.seed();
  expect(brownfield_context.existing_patterns.join()).toContain('Login method');
  expect(constraints.join()).not.toMatch(/Login|Express/);
});

test('a typed yes confirms a fact, and a typed no asks what is true', async () => {
  const [agrees, objects] = [await atLoginFact(), await atLoginFact()];
  await agrees.reply({ text: "Yes, that's right." });
  expect(facts(agrees).at(-1)).toMatchObject({
    source: 'code',
    text: expect.stringContaining('Login method'),
  });
  expect((await objects.reply({ text: 'no' })).prompt?.kind).toBe('text');
});

test('a correction goes through Refine, and its source is the user', async () => {
  const talk = await atLoginFact();
  await talk.pick('correct');
  expect((await talk.reply({ text: 'Sessions' })).prompt?.kind).toBe('refine');
  await talk.pick('accept');
  expect(facts(talk).at(-1)).toMatchObject({ source: 'user', text: 'Sessions' });
  expect(talk.prompt.kind).toBe('question');
});

test("That's wrong replaces an auto-confirmed fact, under the same id", async () => {
  const talk = await talkWith(flatterer(), SHOP);
  const { id } = facts(talk).find(({ text }) => text.includes('Express'));
  await talk.amend({ type: 'revise-entry', id });
  await talk.say('We moved to Fastify');
  expect(facts(talk).find((fact) => fact.id === id)).toMatchObject({
    source: 'user',
    text: 'We moved to Fastify',
  });
  expect(JSON.stringify(talk.view.ledger)).not.toContain('Express');
});

test('a fact binds only when the user adopts it', async () => {
  const talk = await talkWith(flatterer(), SHOP);
  await talk.amend({ type: 'adopt-entry', id: facts(talk).find(({ text }) => text.includes('Express')).id });
  expect(talk.view.ledger.at(-1)).toMatchObject({
    kind: 'constraint',
    source: 'user',
    text: expect.stringContaining('Express'),
  });
});

test('the user can override the project type', async () => {
  const talk = await talkWith(flatterer(), SHOP);
  await talk.amend({ type: 'set-project-type', projectType: 'greenfield' });
  expect(facts(talk)).toEqual([]);
  expect(Object.keys(talk.view.score!.clarity)).toEqual(['goal', 'constraint', 'success']);
  await talk.amend({ type: 'set-project-type', projectType: 'brownfield' });
  expect(facts(talk)).not.toEqual([]);
});

test('after three answers from research, the next question goes to the user', async () => {
  const plan = async ({ state }) => {
    const number = state.rounds.length;
    const links = [{ title: 'Docs', url: 'https://example.com/docs' }];
    const claim = {
      concern: `limit-${number}`,
      source: 'research' as const,
      text: `Finding ${number}`,
      links,
    };
    return asking(questionFor(number), rated(0.3), { claim });
  };
  const talk = await talkWith(flatterer({ plan }));
  const kinds = [];
  for (let turn = 0; turn < 5; turn += 1) {
    kinds.push(talk.prompt.kind);
    await talk.pick(talk.prompt.choices[0].id);
  }
  expect(kinds).toEqual(['confirm-fact', 'confirm-fact', 'confirm-fact', 'question', 'confirm-fact']);
  expect(facts(talk)[0].source).toBe('research');
});

test("an agent's answers from code are facts, and a fourth in a row is refused", async () => {
  const talk = await talkWith();
  for (const text of ['Must use Redis', 'Loans live in loans.db', 'There is a nightly job'])
    await talk.reply({ text, source: 'code' }, 'mcp');
  expect(talk.view.ledger.slice(1).map(({ kind }) => kind)).toEqual(['fact', 'fact', 'fact']);
  await expect(talk.reply({ text: 'More', source: 'code' }, 'mcp')).rejects.toMatchObject({
    code: 'rhythm-guard',
  });
  await talk.say('Librarians');
  await talk.reply({ text: 'More', source: 'code' }, 'mcp');
  expect(facts(talk)).toHaveLength(4);
});

test('a citation is shown only where its quote really is', async () => {
  const evidence = [
    { file: 'src/auth.js', line: 1, quote: 'request.user = jwt.verify(token, key);' },
    { file: 'src/auth.js', line: 2, quote: 'passport.use(new Strategy())' },
    { file: '../outside.js', line: 1, quote: 'anything' },
  ];
  const claim = {
    concern: 'made-up',
    source: 'code' as const,
    text: 'It uses Passport',
    evidence: evidence[1],
  };
  const talk = await talkWith(
    flatterer({ plan: async () => asking(questionFor(1, { evidence }), rated(0.3), { claim }) }),
    SHOP,
  );
  expect(talk.prompt).toMatchObject({ kind: 'question', evidence: [{ file: 'src/auth.js', line: 5 }] });
});

test('a file that the user names is a primary reference, if it exists', async () => {
  const talk = await talkWith(flatterer(), { ...SHOP, 'web/desk.js': 'export {};' });
  await talk.say('The loan form is in web/desk.js, next to web/gone.js');
  await talk.pick('finish');
  await talk.pick('finish');
  expect(talk.seed().brownfield_context.context_references).toEqual([
    { path: 'web/desk.js', role: 'primary', summary: '' },
  ]);
});

test('a corrected test runner reaches every command, and the old one is nowhere in the seed', async () => {
  const talk = await Talk.start(engineFor(SHOP), 'Add payments');
  await talk.goOnUntil('restate');
  const commands = () => talk.prompt.spec!.lines.flatMap(({ criterion }) => criterion?.command ?? []);
  expect(new Set(commands().map((command) => command.split(' ')[1]))).toEqual(new Set(['vitest']));
  await talk.amend({ type: 'revise-entry', id: facts(talk).find(({ text }) => text.includes('Vitest')).id });
  await talk.say('We use Jest');
  await talk.goOnUntil('restate');
  expect(new Set(commands().map((command) => command.split(' ')[1]))).toEqual(new Set(['jest']));
  await talk.pick('accept');
  expect(talk.seedText()).not.toMatch(/vitest/i);
});

test('a long idea gets a short file name', async () => {
  const talk = await Talk.start(engineFor(SHOP), 'Add payments to the shop for all of our customers');
  expect((await talk.goOnUntil()).seed).toBe('.ouroboros/seeds/add-payments-shop-customers.yaml');
});
