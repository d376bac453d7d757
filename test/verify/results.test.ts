import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeSeed } from '../../src/seed/writeSeed';
import { originsOf } from '../../src/verify/origins';
import { codeToCompare, latestResults, savedResults, saveMark } from '../../src/verify/results';
import { newTag } from '../../src/verify/tags';
import { verifySeed } from '../../src/verify/verifySeed';
import { cli, cliJson } from '../support/cli';
import { folderWith } from '../support/folders';
import { commitAll, SEED, seedWith, taggedSeed, write } from './support';

const WORDS = 'The greeting names the person';
const TAG = newTag(WORDS);
const untagged = {
  description: WORDS,
  verify_command: 'node --test --test-name-pattern="greeting names the person"',
};
const trace = {
  format: 1,
  rounds: [],
  entries: [{ id: 'A1', kind: 'criterion', source: 'user', text: WORDS }],
};
const project = (seed: any) =>
  folderWith({
    [SEED]: `# Ours\n${writeSeed(seed)}`,
    'a.test.js': `require('node:test')('${TAG} ${WORDS}', () => {})`,
  });
const read = (root: string) => readFileSync(join(root, SEED), 'utf8');

test.each([
  ['with a tag', taggedSeed('node-test', [WORDS]), TAG],
  ['of the last release', seedWith({ acceptance_criteria: [untagged], trace }), '1'],
  ['written by hand', seedWith({ acceptance_criteria: [untagged] }), '1'],
])('a reworded criterion of a seed %s waits for a person, each time', async (_, seed, name) => {
  const root = project(seed);
  const verify = async (...args: string[]) => {
    const { code, json } = await cliJson(root, 'verify', SEED, '--yes', ...args);
    return [code, json.results[0].outcome];
  };
  const reword = (to: string) =>
    write(root, { [SEED]: read(root).replace(/(- description: ).*/, `$1${to}`) });
  expect(await verify()).toEqual([0, 'tests-passed']);
  reword('The greeting is in Korean');
  expect((await cli(root, ['verify', SEED, '--yes'])).stdout).toContain(`--reviewed ${name}`);
  expect(await verify()).toEqual([1, 'reworded']);
  expect(await verify('--reviewed', name)).toEqual([0, 'tests-passed']);
  expect(await verify()).toEqual([0, 'tests-passed']);
  reword('The greeting is in French');
  expect(await verify()).toEqual([1, 'reworded']);
  expect(await verify('--reviewed', name)).toEqual([0, 'tests-passed']);
  expect(read(root)).toMatch(/^# Ours/);
});

test("an old seed's rewording shows by its stored key, or by the words in its command", () => {
  const formerly = (criterion: object) =>
    originsOf(seedWith({ acceptance_criteria: [criterion], trace }))[0].formerly;
  const [suite] = seedWith({
    acceptance_criteria: [{ description: WORDS, verify_command: 'npm test' }],
  }).acceptance_criteria;
  expect(formerly({ ...suite, description: 'Other words' })).toBe(WORDS);
  expect(formerly({ ...untagged, description: 'Other words' })).toBe(WORDS);
  expect(formerly({ description: 'Other words', verify_command: 'pytest -k other_words' })).toBeUndefined();
});

test('a mark counts on the command line, and goes when its criterion is reworded', async () => {
  const seed = seedWith({ acceptance_criteria: ['It looks right', 'It sounds right'] });
  const root = project(seed);
  const at = { root, path: SEED, seed };
  await Promise.all(
    seed.acceptance_criteria.map((each, index) => saveMark(at, each, index ? 'passed' : 'failed')),
  );
  expect(await cliJson(root, 'verify', SEED)).toMatchObject({ code: 1, json: { passed: 1, failed: 1 } });
  const reworded = seedWith({ acceptance_criteria: ['It looks right', 'It sounds loud'] });
  expect(savedResults({ ...at, seed: reworded }).map(({ outcome }) => outcome)).toEqual([
    'marked-failed',
    'needs-person',
  ]);
});

test('results of version 1 open whole, damaged ones are replaced, and newer ones are left alone', async () => {
  const seed = seedWith({ acceptance_criteria: [untagged, 'It looks right'] });
  const root = project(seed);
  const at = { root, path: SEED, seed };
  await saveMark(at, seed.acceptance_criteria[1], 'failed');
  const file = `.ouroboros/results/${readdirSync(join(root, '.ouroboros/results')).find((name) => name.endsWith('.json'))}`;

  write(root, { [file]: readFileSync('test/fixtures/results/v1.json', 'utf8') });
  expect(savedResults(at)).toMatchObject([
    { outcome: 'tests-passed', tests: [{ file: 'a.test.js', line: 1 }], proof: { verdict: 'proven' } },
    { outcome: 'marked-passed', at: '2026-03-01T12:00:00.000Z' },
  ]);
  write(root, { [file]: '{ "format": "ouroboros-results", "version": 2 }' });
  expect(await cli(root, ['verify', SEED, '--yes'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('newer version'),
  });
  write(root, { [file]: '{ "forma' });
  await saveMark(at, seed.acceptance_criteria[1], 'failed');
  expect(savedResults(at)[1].outcome).toBe('marked-failed');
});

test('--base fails a run whose test passes there too, and names a base that it cannot use', async () => {
  const root = project(taggedSeed('node-test', [WORDS]));
  const verify = (base: string) => cliJson(root, 'verify', SEED, '--yes', `--base=${base}`);
  expect((await verify('main')).json.error.code).toBe('no-repository');
  commitAll(root);
  expect((await verify('--output=x')).json.error.code).toBe('no-such-base');
  expect(await verify('main')).toMatchObject({ code: 1, json: { proven: 0, flagged: 1 } });
  expect((await cliJson(root, 'verify', SEED, '--base', 'main')).json.error.code).toBe('not-confirmed');
});

test('recording new words as written by hand does not clear the need for another look', () => {
  const recorded = { id: 'A2', kind: 'criterion', source: 'file', text: 'Other words' };
  const seed = seedWith({
    acceptance_criteria: [{ ...untagged, description: recorded.text }],
    trace: { ...trace, entries: [...trace.entries, recorded] },
  });
  expect(originsOf(seed)[0].formerly).toBe(WORDS);
});

describe('after the project has changed', () => {
  async function verified(criteria: object[]) {
    const seed = seedWith({ acceptance_criteria: criteria });
    const root = project(seed);
    write(root, { '.gitignore': 'out', 'greet.js': 'hello' });
    const at = { root, path: SEED, seed };
    await verifySeed(at);
    const after = async (files: Record<string, string>) => {
      write(root, files);
      return latestResults(at, await codeToCompare(root)).map(({ outcome }) => outcome);
    };
    return { at, after };
  }
  const running = (script: string) => ({ description: script, verify_command: `node -e "${script}"` });

  test('a pass is out of date until the change is undone, and a failure or a mark stays', async () => {
    const { at, after } = await verified([untagged, running('process.exit(1)'), { description: 'Kind' }]);
    await saveMark(at, at.seed.acceptance_criteria[2], 'passed');
    expect(await after({ 'greet.js': 'hullo' })).toEqual(['out-of-date', 'failed', 'marked-passed']);
    expect((await after({ 'greet.js': 'hello' }))[0]).toBe('tests-passed');
    rmSync(join(at.root, 'greet.js'));
    expect((await after({}))[0]).toBe('out-of-date');
  });

  test('a commit or an ignored file voids nothing, and prose voids no test', async () => {
    const { at, after } = await verified([untagged, running('1')]);
    commitAll(at.root);
    expect(await after({ 'out/greet.js': '' })).toEqual(['tests-passed', 'command-succeeded']);
    expect(await after({ 'README.md': 'Greets' })).toEqual(['tests-passed', 'out-of-date']);
  });

  test.each([
    ['run.log', 'command-succeeded'],
    ['greet.js', 'out-of-date'],
  ])('writing %s during the run leaves the result as %s', async (file, outcome) => {
    const { after } = await verified([running(`fs.writeFileSync('${file}', 'new')`)]);
    expect(await after({})).toEqual([outcome]);
  });
});

test('a flag is repeated by later runs, until a trace written by hand makes the criterion a guard', async () => {
  const root = project(seedWith({ acceptance_criteria: [untagged, 'It looks right'] }));
  commitAll(root);
  const verify = (...flags: string[]) => cliJson(root, 'verify', SEED, '--yes', ...flags);
  await verify('--base=main');
  expect((await verify()).json.results[0].warning).toContain('passes on main too');
  const entry = `{ id: AC1, kind: criterion, source: file, guards: true, text: ${WORDS} }`;
  write(root, { [SEED]: `${read(root)}trace: { format: 1, entries: [${entry}] }\n` });
  expect((await verify()).json.results[0].warning).toBeUndefined();
  expect(await verify('--base=main')).toMatchObject({ code: 0, json: { guarded: 1 } });
  expect(JSON.stringify(await cliJson(root, 'check', SEED))).not.toContain('no-source');
});
