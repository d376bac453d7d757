import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findBase } from '../../src/verify/base/git';
import { withTodaysRustTests } from '../../src/verify/base/rustTests';
import { savedResults } from '../../src/verify/results';
import { newTag } from '../../src/verify/tags';
import { verifySeed } from '../../src/verify/verifySeed';
import { folderWith } from '../support/folders';
import { commitAll, SEED, seedWith, taggedSeed, write } from './support';

const HEADER = "const { test, describe } = require('node:test'); const assert = require('node:assert');\n";
const TAG = newTag('It greets');
const seed = taggedSeed('node-test', ['It greets']);

// prettier-ignore
test.each([
  ['a test that passes', `test('${TAG} https://a.b.example.com is allowed', () => {})`, 'tests-passed', '1 test passed'],
  ['a tagged group', `describe('${TAG}', () => { test('a', () => {}); test('b', () => {}) })`, 'tests-passed', '2 tests'],
  ['a failing subtest', `test('${TAG}', (t) => t.test('a', () => assert.equal(1, 2)))`, 'failed', '1 == 2'],
  ['a todo that throws', `test.todo('${TAG}', () => assert.fail())`, 'skipped', 'is skipped'],
  ['an empty group', `describe('${TAG}', () => {})`, 'no-test', 'The tag is in test/a.test.js:2'],
  ['an old test with the same words', "test('It greets', () => {})", 'no-test', `No test has ${TAG}`],
  ['a file that exits before its test', `process.exit(0); test('${TAG}', () => {})`, 'no-test', 'ran no test'],
  ['a file that does not load', `require('gone'); test('${TAG}', () => {})`, 'could-not-run', "Cannot find module 'gone'"],
])('%s', async (_, source, outcome, reason) => {
  const root = folderWith({ 'test/a.test.js': HEADER + source, 'test/other.test.js': "require('unrelated')" });
  const [result] = await verifySeed({ root, path: SEED, seed });
  expect(result).toMatchObject({ outcome, reason: expect.stringContaining(reason) });
});

// prettier-ignore
test.each([
  ['npm test', "test('a', () => {}); test.skip('b', () => {})", 'tests-passed'],
  ['npm test', "test.skip('b', () => {})", 'skipped'],
  ['npm test', '', 'no-test'],
  ['node --test && node -e "process.exit(3)"', "test('a', () => {})", 'failed'],
  ['node --test || node -e 0', "test('a', () => assert.fail())", 'failed'],
  ['node --test || true', "test('a', () => {})", 'cannot-fail'],
])('the typed command %j on %j', async (verify_command, source, outcome) => {
  const root = folderWith({ 'a.test.js': HEADER + source, 'package.json': '{ "scripts": { "test": "node --test" } }' });
  const typed = seedWith({ acceptance_criteria: [{ description: 'It works', verify_command }] });
  expect((await verifySeed({ root, path: SEED, seed: typed }))[0].outcome).toBe(outcome);
});

test('a runner that is not installed is not fetched, and the remedy is named', async () => {
  const root = folderWith();
  cpSync('sample', root, { recursive: true, filter: (path) => !path.includes('node_modules') });
  const [result] = await verifySeed({ root, path: SEED, seed: taggedSeed('cypress', ['It greets']) });
  expect(result).toMatchObject({
    outcome: 'could-not-run',
    reason: expect.stringContaining('"npm install"'),
  });
});

describe('on earlier code', () => {
  const greets = (from: string, more = '') => ({
    'test/a.test.js': `${HEADER}test('${TAG}', () => { ${more}; assert.equal(require('${from}'), 'new') })`,
  });
  const prove = async (root: string, checked = seed) =>
    (await verifySeed({ root, path: SEED, seed: checked }, { base: await findBase(root, 'main') }))[0];
  function changed(before: Record<string, string>, after: Record<string, string>) {
    const root = folderWith({
      'word.js': "module.exports = 'old'",
      '.gitignore': 'local\nnode_modules',
      ...before,
    });
    commitAll(root);
    write(root, { 'word.js': "module.exports = 'new'", ...after });
    return root;
  }
  const snapshot = (root: string) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((path) => !path.startsWith('.ouroboros'))
      .map((path) => `${path} ${statSync(join(root, path)).mtimeMs}`);

  test('nothing in the tree or in git is touched, and the proof stands until the test changes', async () => {
    const root = changed({}, greets('../word.js'));
    const before = snapshot(root);
    expect((await prove(root)).proof).toMatchObject({ verdict: 'proven', base: 'main' });
    expect(snapshot(root)).toEqual(before);
    expect(execFileSync('git', ['status', '--short'], { cwd: root, encoding: 'utf8' })).not.toContain(
      '.ouroboros',
    );

    const at = { root, path: SEED, seed };
    await verifySeed(at);
    expect(savedResults(at)[0].proof?.verdict).toBe('proven');
    write(root, { 'test/a.test.js': `${HEADER}test('${TAG}', () => {})` });
    await verifySeed(at);
    expect([savedResults(at)[0].status, savedResults(at)[0].proof]).toEqual(['passed', undefined]);
  });

  test('a guard that fails there is flagged', async () => {
    const guard = taggedSeed('node-test', ['It greets'], ['It greets']);
    expect((await prove(changed({}, greets('../word.js')), guard)).proof?.verdict).toBe('fails-before');
  });

  test('a test that fails there only for want of an ignored file proves nothing', async () => {
    const needsFile = greets('../word.js', "assert.ok(require('fs').existsSync('local'))");
    const { proof } = await prove(changed({}, { ...needsFile, local: '' }));
    expect(proof).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('even with') });
  });

  test('an ignored folder that the code writes in is there', async () => {
    const writes = greets('../word.js', "require('fs').writeFileSync('data/last', require('../word.js'))");
    const root = changed({ '.gitignore': 'data' }, { ...writes, 'data/last': '' });
    expect((await prove(root)).proof?.verdict).toBe('proven');
  });

  test("a workspace's link leads to the earlier package, and installed packages are shared", async () => {
    const root = changed(
      { 'packages/word/index.js': "module.exports = 'old'" },
      {
        'packages/word/index.js': "module.exports = 'new'",
        'node_modules/installed/index.js': '',
        ...greets('@shop/word', "require('installed')"),
      },
    );
    mkdirSync(join(root, 'node_modules/@shop'));
    symlinkSync(join(root, 'packages/word'), join(root, 'node_modules/@shop/word'), 'junction');
    expect((await prove(root)).proof?.verdict).toBe('proven');
    expect(existsSync(join(root, 'node_modules/installed/index.js'))).toBe(true);
  });

  test('a project may be a folder of the repository', async () => {
    const root = changed({ 'e2e/word.js': "module.exports = 'old'" }, {});
    write(join(root, 'e2e'), {
      'word.js': readFileSync(join(root, 'word.js'), 'utf8'),
      ...greets('../word.js'),
    });
    expect((await prove(join(root, 'e2e'))).proof?.verdict).toBe('proven');
  });

  test("a Rust file keeps its earlier code and takes today's tests", () => {
    const file = (word: string, name: string) =>
      `use std::{fs, io};\nfn word<'a>() -> &'a str { let _ = '{'; "${word} }" }\n// #[test]\nconst A: u8 = 1;\n#[cfg(test)]\nmod tests { #[test] fn ${name}() { r#"}"#; } }\nfn last_${word}() {}`;
    const grafted = withTodaysRustTests(file('old', 'before'), file('new', 'today'));
    expect(grafted.match(/old|new|before|today|const A/g)).toEqual(['old', 'const A', 'old', 'today']);
  });
});
