import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyItCannotFail } from '../../src/verify/cannotFail';
import { commandFor, projectRunner, runnerNamedIn } from '../../src/verify/commands';
import { howToTag } from '../../src/verify/naming';
import { RECIPES } from '../../src/verify/recipes';
import { callsIn } from '../../src/verify/runners/calls';
import { newTag, tagIn, tagsOf } from '../../src/verify/tags';
import { seedWith, taggedSeed } from './support';

test('a tag is a valid name anywhere, and is found again in a name', () => {
  fc.assert(
    fc.property(fc.string(), (key) => {
      expect(newTag(key)).toMatch(/^[a-z][a-z\d]{7}$/);
      expect(tagIn(`test_it_${newTag(key)}()`)).toBe(newTag(key));
    }),
    { seed: 1 },
  );
  expect(new Set(Array.from({ length: 1000 }, (_, n) => newTag(`interview A${n}`))).size).toBe(1000);
});

test.each(Object.keys(RECIPES))("%s's command is recognised, holds the tag, and suits cmd.exe", (runner) => {
  const seed = taggedSeed(runner, ['It greets']);
  const [{ verify_command: command = '', output_assertion }] = seed.acceptance_criteria;
  expect(callsIn(command, '/project')).toHaveLength(1);
  expect(tagIn(command)).toBe(newTag('It greets'));
  expect(command).not.toMatch(/['$%^;|<>`]|^\S+=|^\.\//);
  expect(whyItCannotFail(command)).toBeUndefined();
  expect(output_assertion).toBe(commandFor(runner, newTag('It greets'))!.assertion);
  expect(howToTag(seed)).toContain(newTag('It greets'));
});

test('a folder cannot add to the command, and an unknown runner has none', () => {
  expect(commandFor('uv:pytest', 'ac1bcdfg', 'api')!.command).toMatch(/^cd "api" && uv run pytest /);
  expect(commandFor('jest', 'ac1bcdfg', 'a"; touch x; "')!.command).toBe('npx jest -t ac1bcdfg');
  expect(commandFor('constructor', 'ac1bcdfg')).toBeUndefined();
});

test('a tag outlasts a rewording, and a seed without tags has none', () => {
  const seed = taggedSeed('jest', ['It greets']);
  seed.acceptance_criteria[0].description = 'It waves';
  expect(tagsOf(seed)).toEqual([newTag('It greets')]);
  const plain = seedWith({ acceptance_criteria: ['It greets'] });
  expect([tagsOf(plain), howToTag(plain)]).toEqual([[undefined], undefined]);
});

const fact = (kind: string, value: string, more = {}): any => ({ kind, value, quote: '', ...more });
const MONOREPO = [
  fact('testRunner', 'playwright', { package: 'web' }),
  fact('testRunner', 'vitest', { package: 'web' }),
  fact('testRunner', 'pytest'),
  fact('packageManager', 'uv'),
];
const withScript = (runner: string, script: string) => [
  fact('testRunner', runner),
  fact('testCommand', 'npm test', { quote: `"test": "${script}",` }),
];

test.each([
  [MONOREPO, ['README.md', 'web/src/a.vue'], { runner: 'vitest', folder: 'web' }],
  [MONOREPO, ['shop/api.py', 'web/src/a.vue'], { runner: 'uv:pytest' }],
  [MONOREPO, [], { runner: 'uv:pytest' }],
  [[fact('testRunner', 'junit'), fact('packageManager', 'gradle')], ['A.kt'], { runner: 'gradle' }],
  [withScript('mocha', 'mocha --require setup.js spec/'), ['a.js'], { runner: 'npm:mocha' }],
  [withScript('jest', 'jest --coverage'), ['a.js'], { runner: 'jest' }],
  [withScript('vitest', 'vitest run'), ['a.js'], { runner: 'vitest' }],
  [[fact('testRunner', 'karma')], ['a.js'], undefined],
])('the runner for a change, case %#', (facts, files, expected) =>
  expect(projectRunner(facts, files)).toEqual(expected),
);

test.each([
  ['A CLI in Python, tested with pytest rather than unittest', 'pytest'],
  ['Use JUnit with Gradle', 'gradle'],
  ['Users can go test the pest report', undefined],
])('%j names %s', (text, runner) => expect(runnerNamedIn(text)).toBe(runner));
