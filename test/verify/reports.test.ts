import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { callsIn } from '../../src/verify/runners/calls';
import { readCargoText } from '../../src/verify/runners/cargoText';
import { readGoJson } from '../../src/verify/runners/goJson';
import { readJestJson } from '../../src/verify/runners/jestJson';
import { readJunitXml, readMochaXml } from '../../src/verify/runners/junitXml';
import { readNodeTap } from '../../src/verify/runners/nodeTap';
import { RUNNERS } from '../../src/verify/runners/runners';
import { countsIn } from '../../src/verify/runners/summary';
import { readUnittestText } from '../../src/verify/runners/unittestText';
import { folderWith } from '../support/folders';

/** Each was recorded from its runner, with the filter `tg`. */
const recorded = (name: string) =>
  readFileSync(`test/fixtures/reports/${name}`, 'utf8').replaceAll('\r\n', '\n');
const jest = (json: string) => readJestJson(json, 'tg');
const node = (tap: string) =>
  readNodeTap(tap, folderWith({ '0.test.mjs': '', 'b.test.mjs': '', 'e.test.mjs': '', 't.test.mjs': '' }));

// prettier-ignore
test.each([
  ['vitest.json', jest, 'tg ok, tg xf', 'tg bad', 'tg sk, tg todo', 'expected 1 to be 2', ['/project/b.test.mjs']],
  ['jest.json', jest, 'tg ok, tg xf', 'tg bad', 'tg sk, tg todo', 'Expected: 2', ['/project/b.test.js']],
  ['mocha.xml', readMochaXml, 'tg ok', 'tg bad', 'tg sk, tg todo, x tg', '1 == 2', []],
  ['node22.tap', node, 'tg ok', 'tg bad', 'tg sk, tg todo', '1 == 2', ['b.test.mjs']],
  ['pytest.xml', readJunitXml, 'test_ok_tg', 'test_bad_tg, test_err_tg, test_sub_tg', 'test_sk_tg, test_xf_tg', '1 != 2', ['tests/test_b.py']],
  ['unittest.txt', readUnittestText, 'test_ok_tg', 'test_bad_tg, test_err_tg, test_sub_tg', 'test_sk_tg, test_xf_tg', 'AssertionError: 1 != 2', ['tests/test_b.py']],
  ['go.jsonl', (text: string) => readGoJson(text, 'x'), '', 'TestBad_tg', 'TestOk_tg', 'got 1', ['./q']],
  ['cargo.txt', readCargoText, 'ok_tg, sp_tg', 'bad_tg', 'sk_tg', 'left: 1', []],
  ['surefire.xml', readJunitXml, 'ok_tg', 'bad_tg', 'sk_tg', 'expected: <1> but was: <2>', []],
])('%s is read test by test', async (file, read, passed, failed, skipped, assertion, unreached) => {
  const report = (await read(recorded(file)))!;
  const titles = (status: string) => report.tests.filter((each) => each.status === status).map(({ title }) => title).sort().join(', ');
  expect([titles('passed'), titles('failed'), titles('skipped')]).toEqual([passed, failed, skipped]);
  expect(report.tests.find(({ title }) => /bad/i.test(title))!.message).toContain(assertion);
  expect(report.unreached.map((each) => each.file)).toEqual(unreached);
  expect(await read(recorded(file).slice(0, 40))).toBeUndefined();
});

test('colours in a JUnit file do not make it unreadable', async () => {
  const xml =
    '<testsuite><testcase name="a"><failure>&#x1B;[31mred&#x1B;[39m&#10;\x07next</failure></testcase></testsuite>';
  expect((await readJunitXml(xml))!.tests[0].message).toBe('red\nnext');
});

// prettier-ignore
test.each([
  ['RSpec', '3 examples, 0 failures, 1 pending', 2, '0 examples, 0 failures'],
  ['Minitest', '2 runs, 2 assertions, 0 failures, 0 errors, 0 skips', 2, '1 runs, 0 assertions, 0 failures, 0 errors, 1 skips'],
  ['PHPUnit', 'OK (1 test, 1 assertion)', 1, 'Tests: 1, Assertions: 0, Skipped: 1.'],
  ['ExUnit', '5 tests, 0 failures, 4 excluded', 1, '5 tests, 0 failures, 5 excluded'],
  ['Playwright', '  2 passed (1.2s)', 2, '  1 skipped'],
  ['dotnet test', 'Passed!  - Failed:     0, Passed:     3, Skipped:     0', 3, 'No test matches the given testcase filter'],
  ['CTest', '1/1 Test #1: a ....   Passed    0.00 sec', 1, '1/1 Test #1: a ....***Skipped   0.00 sec'],
])("%s's summary shows whether a test passed", (label, passing, count, without) => {
  const { summary } = RUNNERS.find((runner) => runner.label === label)!;
  expect(countsIn(passing, summary)).toMatchObject({ passed: count, hasFailure: false });
  expect(countsIn(without, summary).passed).toBe(0);
});

test.each([
  ['cd "apps/web" && CI=1 npx --no-install vitest run', ['Vitest']],
  ['pnpm --filter web exec jest', ['Jest']],
  ['node --experimental-vm-modules node_modules/jest/bin/jest.js', ['Jest']],
  ['node --import tsx --test test/a.ts', ['node:test']],
  ['uv run --extra dev pytest -q', ['pytest']],
  ['.venv/bin/python3.12 -m pytest', ['pytest']],
  ['python manage.py test shop', ['Django']],
  ['./mvnw -q -pl core test && go test ./...', ['Maven', 'go test']],
  ['npm test', ['Mocha']],
  ['yarn check', ['Mocha']],
  ['npm run lint', []],
  ['npm install jest', []],
  ['grep -q vitest package.json', []],
  ['node scripts/count.js pytest', []],
  ['cargo build', []],
])('the runners in %j are %j', (command, labels) => {
  const scripts = {
    test: 'mocha',
    lint: 'eslint .',
    check: 'npm run lint && npm test',
    loop: 'npm run loop',
  };
  const root = folderWith({ 'package.json': JSON.stringify({ scripts }) });
  expect(callsIn(command, root).map(({ runner }) => runner.label)).toEqual(labels);
});
