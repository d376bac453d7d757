import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import type { Criterion } from '../../src/seed/schema';
import { findBase } from '../../src/verify/base/git';
import { newTag } from '../../src/verify/tags';
import { verifySeed } from '../../src/verify/verifySeed';
import { folderWith } from '../support/folders';
import { commitAll, SEED, seedWith, taggedSeed, write } from '../verify/support';
import { type Project, PROJECTS } from './projects';
import { python, QUIET } from './tools';

// Jest prints no marks when a coding agent starts it.
Object.assign(process.env, QUIET, { AI_AGENT: '1' });

const named = (criterion: string, name = criterion) => `${name}_${newTag(criterion)}`;
const OLD = [{ name: 'old', expected: 'Hello' }];
const CASES = [
  ...OLD,
  { name: named('passing'), expected: 'world' },
  { name: named('failing'), expected: 'Goodbye' },
  { name: named('skipped'), expected: 'Hello', isSkipped: true },
  { name: named('half', 'one'), expected: 'Hello' },
  { name: named('half', 'two'), expected: 'Hello', isSkipped: true },
  { name: named('weak'), expected: 'Hello' },
  { name: named('guard'), expected: 'Hello' },
];

/** A repository whose last commit says "Hello", and whose working tree says "Hello, world". */
function changed({ files, prepare }: Project) {
  const root = folderWith(files('Hello', OLD));
  prepare(root);
  commitAll(root);
  write(root, files('Hello, world', CASES));
  return root;
}

/** The rule of tools that read only the exit code and the output. */
function passesPlainly(root: string, { verify_command, output_assertion = '' }: Criterion) {
  const { status, stdout, stderr } = spawnSync(verify_command!, { cwd: root, shell: true, encoding: 'utf8' });
  return status === 0 && stripVTControlCharacters(stdout + stderr).includes(output_assertion);
}

describe.each(PROJECTS)('$runner', (project) => {
  test('each criterion gets its verdict, today and on the earlier code', async () => {
    const root = changed(project);
    const criteria = ['passing', 'failing', 'skipped', 'missing', 'half', 'weak', 'guard'];
    const seed = taggedSeed(project.runner, criteria, ['guard']);
    const results = await verifySeed({ root, path: SEED, seed }, { base: await findBase(root, 'HEAD') });

    expect(
      results.map(({ description, outcome, proof }) => [description, outcome, proof?.verdict]),
      JSON.stringify(results, null, 2),
    ).toEqual([
      ['passing', 'tests-passed', 'proven'],
      ['failing', 'failed', undefined],
      ['skipped', 'skipped', undefined],
      ['missing', 'no-test', undefined],
      ['half', 'skipped', undefined],
      ['weak', 'tests-passed', 'passes-before'],
      ['guard', 'tests-passed', 'guarded'],
    ]);
    expect(results[0].proof!.reason).toContain('no world');
    expect(results[1].reason).toContain('no Goodbye');
    for (const { tests, tag } of results.slice(0, 3)) {
      const [{ file, line }] = tests;
      expect(readFileSync(join(root, file!), 'utf8').split('\n')[line! - 1]).toContain(tag);
    }
    const plainly = seed.acceptance_criteria.slice(0, 4).map((criterion) => passesPlainly(root, criterion));
    expect(plainly).toEqual([true, false, false, false]);
  });

  test('a test that cannot load on the earlier code is inconclusive, and holds up no other', async () => {
    const root = changed(project);
    write(root, project.addition);
    const seed = taggedSeed(project.runner, ['added', 'passing']);
    const [result, other] = await verifySeed(
      { root, path: SEED, seed },
      { base: await findBase(root, 'HEAD') },
    );
    expect(other.proof).toMatchObject({ verdict: 'proven' });
    expect(result, result.reason).toMatchObject({
      outcome: 'tests-passed',
      proof: { verdict: 'inconclusive', reason: expect.stringContaining('did not get to run') },
    });
  });
});

const projectOf = (runner: string) => PROJECTS.find((each) => each.runner === runner)!;

// prettier-ignore
test.each([
  ['jest', 'npx jest --verbose -t "passing"', '✓', 'tests-passed'],
  ['jest', 'npx jest --verbose -t "skipped"', '✓', 'skipped'],
  ['vitest', 'npx vitest run --reporter=verbose -t "skipped"', 'skipped', 'skipped'],
  ['mocha', 'npx mocha --recursive --fail-zero --fgrep "passing"', '1 passing', 'tests-passed'],
  ['mocha', 'npx mocha -R dot --fgrep "nothing" | grep passing', '', 'no-test'],
  ['pytest', 'python -m pytest -q tests/test_greet.py -k "not failing"', '4 passed', 'skipped'],
  ['pytest', 'pytest tests/test_greet.py::Greet::test_old', '1 passed', 'tests-passed'],
  ['unittest', 'python -m unittest discover -s tests -k passing', '', 'tests-passed'],
  ['go-test', 'go test -v -run _passing ./...', '_passing', 'tests-passed'],
  ['go-test', 'go test -run Nothing ./...', '', 'no-test'],
  ['cargo-test', 'cargo test -q passing -- --nocapture', '', 'tests-passed'],
  ['cargo-test', 'cargo test -q skipped', '', 'skipped'],
  ['maven', 'mvn -q test "-Dtest=*#*Nothing*"', '', 'no-test'],
])('an older or typed command of %s: %s', async (runner, verify_command, output_assertion, outcome) => {
  const root = changed(projectOf(runner));
  const seed = seedWith({ acceptance_criteria: [{ description: 'It greets', verify_command, output_assertion }] });
  const [result] = await verifySeed({ root, path: SEED, seed });
  expect(result.outcome, `${result.reason}\n${result.output}`).toBe(outcome);
});

test.each([
  ['mocha', 'mocha -R dot test/'],
  ['jest', 'jest --ci'],
  ['vitest', 'vitest --dir test'],
])("%s is read through the package's test script", async (runner, script) => {
  const root = changed(projectOf(runner));
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  write(root, { 'package.json': JSON.stringify({ ...manifest, scripts: { test: script } }) });
  const seed = taggedSeed(`npm:${runner}`, ['passing', 'skipped']);
  const results = await verifySeed({ root, path: SEED, seed });
  expect(results.map(({ outcome, tests }) => [outcome, tests.length])).toEqual([
    ['tests-passed', 1],
    ['skipped', 1],
  ]);
});

test.each([
  ['a path', 'src/greet', ''],
  ['an import hook', 'lib', '[tool.setuptools]\npackages = ["greet"]\npackage-dir = { greet = "lib" }\n'],
])("an editable install by %s does not lead to today's code", async (_, folder, settings) => {
  const root = folderWith({
    '.gitignore': '.venv\n*.egg-info\n__pycache__\n',
    'pyproject.toml': `[project]\nname = "greet"\nversion = "1"\n${settings}`,
    [`${folder}/__init__.py`]: 'WORD = "Hello"\n',
  });
  commitAll(root);
  python();
  execFileSync('python', ['-m', 'venv', '.venv'], { cwd: root });
  execFileSync(join(root, '.venv/bin/pip'), ['install', '-q', '-e', '.', 'pytest'], { cwd: root });
  write(root, {
    [`${folder}/__init__.py`]: 'WORD = "Hello, world"\n',
    [`${folder}/added.py`]: 'ONE = 1\n',
    'tests/test_word.py': `import greet\ndef test_${named('passing')}():\n    assert "world" in greet.WORD\n`,
    'tests/test_added.py': `from greet.added import ONE\ndef test_${named('added')}():\n    assert ONE == 1\n`,
  });
  const seed = taggedSeed('pytest', ['passing', 'added']);
  const results = await verifySeed({ root, path: SEED, seed }, { base: await findBase(root, 'HEAD') });
  expect(results.map(({ proof, reason }) => proof?.verdict ?? reason)).toEqual(['proven', 'inconclusive']);
});

test("Cargo's dependencies are not compiled again for the earlier code", async () => {
  const project = projectOf('cargo-test');
  const files: Project['files'] = (...args) => {
    const own = project.files(...args);
    return { ...own, 'Cargo.toml': `${own['Cargo.toml']}[dependencies]\nitoa = "1"\n` };
  };
  const root = changed({ ...project, files });
  let output = '';
  const [result] = await verifySeed(
    { root, path: SEED, seed: taggedSeed('cargo-test', ['passing']) },
    { base: await findBase(root, 'HEAD'), onOutput: (text) => (output += text) },
  );
  expect(result.proof?.verdict).toBe('proven');
  expect(output.match(/Compiling\S* itoa/g)).toHaveLength(1);
});
