// What a release stored must open whole in every later one. Add a folder for each new version; never edit an old one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readSeed } from '../../src/seed/readSeed';
import { traceOf } from '../../src/seed/traceOf';
import { engineFor, Talk } from '../support/interviews';

const PAYMENTS = {
  goal: 'Customers pay for an order by card at checkout',
  success: 'A declined payment leaves the order unpaid',
};

describe.each(['version-1', 'version-2'])('%s', (version) => {
  const [log, seed, view] = ['interview.jsonl', 'seed.yaml', 'view.json'].map((file) =>
    readFileSync(`test/fixtures/${version}/${file}`, 'utf8'),
  );
  const expected = JSON.parse(view);
  const engineWith = (text: string) => engineFor({ [`.ouroboros/interviews/${expected.id}.jsonl`]: text });

  test('the log opens whole', () => {
    expect(engineWith(log).view(expected.id)).toMatchObject(expected);
  });

  test('the log goes on to a seed from wherever it stopped', async () => {
    const lines = log.trimEnd().split('\n');
    for (let kept = 2; kept < lines.length; kept += 3) {
      const engine = engineWith(lines.slice(0, kept).join('\n'));
      const talk = new Talk(engine, await engine.run(expected.id));
      if (talk.view.prompt?.kind === 'text') await talk.say('Gift cards');
      // The later sample was led by a model, so the checklist has its own questions to ask.
      if (version !== 'version-1' && talk.view.prompt) await talk.answerByDimension(PAYMENTS);
      expect((await talk.goOnUntil()).seed).toBe(expected.seed);
    }
  });

  test('the seed opens whole, with its trace', () => {
    const read = readSeed(seed).seed!;
    expect(read).toMatchObject(parse(seed));
    expect(traceOf(read)).toMatchObject(parse(seed).trace);
  });

  test('the seed can be revised', async () => {
    const talk = await Talk.start(engineFor({ 'seed.yaml': seed }), 'Email a receipt', {
      revises: 'seed.yaml',
    });
    await talk.answerByDimension({
      goal: 'Today nothing is sent. The shop emails a receipt once a payment succeeds',
      success: 'After a payment of 20 euros, the customer gets one email that shows 20 euros',
    });
    await talk.pick('accept');
    expect(talk.seed().acceptance_criteria).toEqual(expect.arrayContaining(parse(seed).acceptance_criteria));
  });
});

test('a log of version 1 says version 2 before it holds a newer event, and keeps all else', async () => {
  const lines = readFileSync('test/fixtures/version-1/interview.jsonl', 'utf8').split('\n').slice(0, 6);
  const { id } = JSON.parse(lines[0]);
  const path = `.ouroboros/interviews/${id}.jsonl`;
  const engine = engineFor({ [path]: `${lines.join('\n')}\n` });
  await engine.amend(id, { type: 'ask-back', text: 'Why?' }, 'cli');
  const after = readFileSync(`${engine.root}/${path}`, 'utf8').split('\n');
  expect(JSON.parse(after[0])).toEqual({ ...JSON.parse(lines[0]), version: 2 });
  expect(after.slice(1, 6)).toEqual(lines.slice(1));
});
