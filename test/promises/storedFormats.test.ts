// What a release stored must open whole in every later one. Add a folder for each new version; never edit an old one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readSeed } from '../../src/seed/readSeed';
import { traceOf } from '../../src/seed/traceOf';
import { engineFor, Talk } from '../support/interviews';

describe.each(['version-1'])('%s', (version) => {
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
    await talk.goOnUntil();
    expect(talk.seed().acceptance_criteria).toEqual(expect.arrayContaining(parse(seed).acceptance_criteria));
  });
});
