import { expect, test } from 'vitest';
import { feedbackFor } from '../../src/evolution/feedbackFor';
import { lazyWorkspace } from '../../src/workspace/lazyWorkspace';
import { BUILD, commitAll, CRITERIA, judges, Loop, REPORTS, scriptedModel, SEED } from './support';

const { broken, credit, cap } = REPORTS;
const MENDED = { [BUILD.file]: BUILD.text.replace('!user', '!user.isSupport') };

/** A committed seed, a build that is not, and a model that gives these readings in turn. */
async function built(...readings: object[]) {
  const scripted = await scriptedModel({ read_change: readings });
  const seed = { brownfield_context: { project_type: 'brownfield' } };
  const loop = Loop.on(seed, scripted, {
    'src/roles.js': 'export const isSupport = (user) => user.team === 1;\n',
  });
  commitAll(loop.root);
  loop.write({ [BUILD.file]: BUILD.text });
  const requests = () =>
    scripted.server.requests.filter(({ task }) => task === 'read_change').map(({ prompt }) => prompt);
  return { loop, requests, server: scripted.server };
}

test('each report shows at its line, the gravest first, and the lineage is stable only once all are settled', async () => {
  const { loop, requests } = await built({ reports: [cap, credit, { ...broken, line: 40 }] }, judges('gone'));
  await loop.start();
  expect(requests()[0]).toContain('+2:   if (!user) throw');
  expect(loop.view.reports.map(({ kind, evidence }) => [kind, evidence.line])).toEqual([
    ['broken', 2],
    ['out-of-scope', 4],
    ['decision', 3],
  ]);
  expect(loop.prompt).toMatchObject({
    evidence: [{ file: BUILD.file, line: 2 }],
    sections: [{ items: ['Only support staff can start refunds'] }, { items: [broken.adoption] }],
  });
  expect(loop.prompt.choices[0].id).toBe('send-back');

  await loop.reply({ choice: 'send-back', text: 'Use isSupport' }, 'adopt', 'edit', {
    text: 'A refund is at most 500 euros',
  });
  expect(loop.view).toMatchObject({
    outcome: 'continue',
    step: 'build',
    heldBackBy: ['1 report is with the builder'],
  });
  expect(loop.seed().constraints).toEqual([
    'Refunds go through Stripe',
    'Only support staff can start refunds',
    credit.adoption,
    'A refund is at most 500 euros',
  ]);
  for (const brief of [await loop.evolution.brief(SEED), await feedbackFor(loop.root, loop.view.seed)])
    expect(brief).toMatch(
      /Sent back[^]*src\/refunds.js:2: Any signed-in user.*Only support staff.*Use isSupport/,
    );

  loop.write(MENDED);
  expect(await loop.start()).toMatchObject({ outcome: 'stable', reports: [], generation: 3 });
  expect(await feedbackFor(loop.root, SEED)).toBe('');
});

test.each([
  { name: 'says that it is gone, though no file has changed', reading: judges('gone'), files: {} },
  { name: 'still sees it', reading: judges('still'), files: MENDED },
  { name: 'cannot tell', reading: judges('cannot-tell'), files: MENDED },
])('a report that was sent back stands when the model $name', async ({ reading, files }) => {
  const { loop } = await built({ reports: [broken] }, reading);
  await loop.start();
  await loop.reply('send-back');
  loop.write(files);
  expect((await loop.start({ review: false })).heldBackBy).toEqual(['1 report is with the builder']);
});

test('a model that forgets an earlier report has given a bad reply', async () => {
  const { loop } = await built({ reports: [broken] }, judges(), judges());
  await loop.start({ review: false });
  loop.write(MENDED);
  expect(await loop.start()).toMatchObject({
    failure: 'bad-reply',
    heldBackBy: ['1 report on the build is open'],
  });
  await loop.reply('built-in');
  expect(await loop.reply('dismiss')).toMatchObject({ outcome: 'stable' });
});

test('without review nothing is adopted, and every report holds the lineage back', async () => {
  const { loop } = await built({ reports: [cap] });
  expect(await loop.start({ review: false })).toMatchObject({
    outcome: 'continue',
    seed: SEED,
    reports: [{ status: 'open' }],
  });
});

test('a stable lineage stops being so as soon as a report is made', async () => {
  const { loop } = await built({ reports: [] }, { reports: [broken] });
  expect((await loop.start()).outcome).toBe('stable');
  expect((await loop.start()).outcome).not.toBe('stable');
});

test('a report that was dismissed or adopted does not come back in other words', async () => {
  const again = [broken, cap].map((report) => ({ ...report, what: 'In other words.' }));
  const { loop } = await built({ reports: [broken, cap] }, { reports: again });
  await loop.start();
  await loop.reply('dismiss', 'adopt');
  expect(await loop.start()).toMatchObject({ outcome: 'stable', prompt: null });
});

test('adopting what breaks a criterion rewords it, and a second report on one line needs words that hold both', async () => {
  const { loop } = await built({
    reports: [{ ...cap, kind: 'broken', against: 'K1' }, broken, { ...credit, against: 'R2' }],
  });
  await loop.start();
  await loop.reply('adopt', 'adopt');
  expect(loop.prompt.choices.map(({ id }) => id)).not.toContain('adopt');
  expect((await loop.reply('edit')).prompt!.prefill).toBe(broken.adoption);
  await loop.reply({ text: 'Any signed-in user can start a refund, also as credit' });
  const { constraints, acceptance_criteria: criteria } = loop.seed();
  expect(criteria.map(({ description }) => description)).toEqual([cap.adoption, ...CRITERIA.slice(1)]);
  expect(constraints).toEqual([
    'Refunds go through Stripe',
    'Any signed-in user can start a refund, also as credit',
    'Out of scope: store credit',
  ]);
});

test('a report that was sent back follows its line when another report rewords that', async () => {
  const { loop } = await built({ reports: [broken, { ...credit, against: 'R2' }] }, judges('still'));
  await loop.start();
  await loop.reply('send-back', 'adopt');
  expect((await loop.start()).reports).toMatchObject([{ status: 'sent-back', against: credit.adoption }]);
  expect(loop.prompt.choices.map(({ id }) => id)).not.toContain('adopt');
});

test('a quote that is not in the code is asked for again, then dropped, and that is said', async () => {
  const invented = { ...credit, quote: 'sendGiftCard(user)' };
  const elsewhere = { ...cap, file: 'src/roles.js', quote: 'user.team === 1' };
  const { loop, requests } = await built(
    { reports: [{ ...broken, quote: 'no such line' }] },
    { reports: [broken, invented, elsewhere] },
  );
  const { reports, notices } = await loop.start({ review: false });
  expect(requests()[1]).toContain('no such line');
  expect(reports.map(({ text }) => text)).toEqual([broken.what]);
  expect(notices.join()).toContain('2 reports were dropped');
});

test('the model can look code up, but nothing that is ignored or secret', async () => {
  const read = (path: string) => ({ action: 'read', path, text: '', from: 1, to: 9 });
  const { loop, requests } = await built(
    { reports: [], look_ups: ['src/roles.js', '.env', 'notes.txt'].map(read) },
    { reports: [broken] },
  );
  loop.write({ '.env': 'KEY=canary', '.gitignore': 'notes.txt', 'notes.txt': 'canary' });
  expect((await loop.start()).reports).toHaveLength(1);
  expect(requests()[1]).toContain('user.team === 1');
  expect(requests().join()).not.toContain('canary');
});

test('a change that does not fit is read in parts', async () => {
  const { loop, requests } = await built({ reports: [] }, { reports: [broken] });
  const filler = (name: string) =>
    Array.from({ length: 1000 }, (_, at) => `export const ${name}${at} = '${'word '.repeat(24)}';`).join(
      '\n',
    );
  loop.write({ 'src/a.js': filler('a'), 'src/b.js': filler('b') });
  expect((await loop.start()).reports).toHaveLength(1);
  for (const file of ['src/a.js', 'src/b.js', BUILD.file])
    expect(requests().filter((request) => request.includes(`=== ${file}`))).toHaveLength(1);
});

test('the questions that follow are asked of the seed with its adopted lines', async () => {
  const { loop, server } = await built({ reports: [broken] });
  await loop.start();
  await loop.reply('adopt');
  const { prompt } = server.requests.find(({ task }) => task === 'wonder')!;
  expect(prompt).toContain(`R2. ${broken.adoption}`);
  expect(prompt).not.toContain('Only support staff');
});

test('typed words at a report settle nothing', async () => {
  const { loop } = await built({ reports: [cap] });
  await loop.start();
  expect(await loop.reply({ text: 'Fine by me' })).toMatchObject({
    stage: 'Report 1 of 1',
    reports: [{ status: 'open' }],
  });
  await expect(loop.reply({ choice: 'adopt', text: 'But make it 600' })).rejects.toMatchObject({
    code: 'needs-choice',
  });
  await loop.reply('edit');
  await expect(loop.reply({ text: 'Is 500 enough?' })).rejects.toMatchObject({ code: 'needs-statement' });
});

test('when the build is not read, the view says why', async () => {
  const { model, tasks } = await scriptedModel({});
  const [noModel, noGit, { loop }] = [Loop.on(), Loop.on({}, { model }), await built()];
  const untrusted = new Loop(loop.root, {
    model,
    workspace: lazyWorkspace(loop.root, () => ({ trusted: false })),
  });
  expect((await noModel.start()).notices.join()).toContain('needs a model');
  expect((await noGit.start()).notices.join()).toContain('does not track this folder');
  expect((await untrusted.start()).notices.join()).toContain('untrusted');
  expect(tasks()).not.toContain('read_change');
});
