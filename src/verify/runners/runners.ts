import * as requests from './requests';
import type { Runner } from './runner';

const UNITTEST_SUMMARY = {
  passed: /^Ran (\d+) tests? in /gm,
  less: /(?:skipped|expected failures)=(\d+)/g,
  skipped: /(?:skipped|expected failures)=(\d+)/g,
};

/** The runners whose reports are read test by test. */
const WITH_REPORTS: Runner[] = [
  {
    label: 'Vitest',
    command: /^vitest( |$)/,
    picksByName: / (-t|--testNamePattern)\b/,
    request: requests.vitest,
    summary: { passed: /^ *Tests .*?(\d+) passed/gm },
    foundNone: /No test files found/,
    isPackage: true,
  },
  {
    label: 'Jest',
    command: /^(jest|react-scripts test)( |$)/,
    picksByName: / (-t|--testNamePattern)\b/,
    request: requests.jest,
    summary: { passed: /^Tests: .*?(\d+) passed/gm },
    foundNone: /No tests found/,
    isPackage: true,
  },
  {
    label: 'Mocha',
    command: /^(_|ts-)?mocha( |$)/,
    picksByName: / (-[fg]|--f?grep)\b/,
    request: requests.mocha,
    summary: { passed: /^ *(\d+) passing/gm, skipped: /^ *(\d+) pending/gm },
    foundNone: /No test files found/,
    isPackage: true,
  },
  {
    label: 'node:test',
    command: /^(node|tsx) (.* )?--test( |$)/,
    picksByName: / --test-name-pattern\b/,
    request: requests.nodeTest,
    // Its own count takes a file with no test for a pass.
    summary: { passed: /^ *✔ (?!.*(?:\.[cm]?[jt]s \(|# (?:TODO|SKIP)))/gm },
    foundNone: /^Could not find '/m,
  },
  {
    label: 'pytest',
    command: /^py\.?test( |$)/,
    picksByName: / -k\b/,
    request: requests.pytest,
    summary: { passed: /(\d+) passed.* in [\d.]+s/g, skipped: /(\d+) (?:skipped|xfailed)/g },
    foundNone: /no tests ran|\d+ deselected/,
  },
  {
    label: 'unittest',
    command: /^unittest( |$)/,
    picksByName: / -k\b/,
    request: requests.unittest,
    summary: UNITTEST_SUMMARY,
    foundNone: /^Ran 0 tests/m,
  },
  {
    label: 'go test',
    command: /^go test( |$)/,
    picksByName: / -run\b/,
    request: requests.goTest,
    summary: { passed: /--- PASS: /g, skipped: /--- SKIP: /g },
    foundNone: /no packages to test/,
  },
  {
    label: 'cargo test',
    command: /^cargo (\+\S+ )?test( |$)/,
    picksByName: / test( --(workspace|all|lib|tests|release)| -q)* \w/,
    request: requests.cargoTest,
    summary: { passed: /^test result: .*?(\d+) passed/gm, skipped: /^test result: .*?(\d+) ignored/gm },
  },
  {
    label: 'Maven',
    command: /^mvnw? (.* )?(test|verify|surefire:test)( |$)/,
    picksByName: / -Dtest\b/,
    request: requests.maven,
    summary: { passed: /Tests run: (\d+).*Time elapsed/g, less: /Skipped: (\d+), Time elapsed/g },
    foundNone: /No tests (were executed|matching pattern)/,
  },
  {
    label: 'Gradle',
    command: /^gradlew? (.* )?(\S*:)?test( |$)/,
    picksByName: / --tests\b/,
    request: requests.gradle,
    summary: { passed: / PASSED$/gm, skipped: / SKIPPED$/gm },
    foundNone: /No tests found for given includes/,
  },
];

/** Of these only the summary is read. They still need a test that passed. */
const WITH_SUMMARIES: Runner[] = [
  { label: 'Django', command: /^(manage\.py|django(-admin)?) test( |$)/, summary: UNITTEST_SUMMARY },
  {
    label: 'Playwright',
    command: /^playwright test( |$)/,
    summary: { passed: /^ *(\d+) passed \(/gm, skipped: /^ *(\d+) skipped/gm },
    foundNone: /No tests found/,
    isPackage: true,
  },
  {
    label: 'Cypress',
    command: /^cypress run( |$)/,
    summary: { passed: /Passing: +(\d+)/g, skipped: /(?:Pending|Skipped): +(\d+)/g },
    foundNone: /no spec files were found/,
    isPackage: true,
  },
  {
    label: 'nextest',
    command: /^cargo nextest run( |$)/,
    summary: { passed: /tests? run: (\d+) passed/g },
    foundNone: /no tests to run/,
  },
  {
    label: 'RSpec',
    command: /^rspec( |$)/,
    summary: { passed: /^(\d+) examples?, /gm, less: /, (\d+) pending/g, skipped: /, (\d+) pending/g },
  },
  {
    label: 'Minitest',
    command: /^(rake|rails) test( |$)/,
    summary: { passed: /^(\d+) runs, /gm, less: /, (\d+) skips/g, skipped: /, (\d+) skips/g },
  },
  {
    label: 'PHPUnit',
    command: /^phpunit( |$)/,
    summary: {
      passed: /^OK \((\d+) tests?|^Tests: (\d+), /gm,
      less: /(?:Skipped|Incomplete): (\d+)/g,
      skipped: /(?:Skipped|Incomplete): (\d+)/g,
    },
    foundNone: /No tests executed/,
  },
  {
    label: 'Pest',
    command: /^pest( |$)/,
    summary: { passed: /Tests: .*?(\d+) passed/g, skipped: /(\d+) (?:skipped|todos?|incomplete)/g },
    foundNone: /No tests found/,
  },
  {
    label: 'ExUnit',
    command: /^mix test( |$)/,
    summary: {
      passed: /(\d+) tests?, \d+ failures?/g,
      less: /, (\d+) (?:excluded|skipped)/g,
      skipped: /, (\d+) skipped/g,
    },
    foundNone: /no test was executed/,
  },
  {
    label: 'flutter test',
    command: /^(flutter|dart) test( |$)/,
    summary: { passed: /\+(\d+)(?: ~\d+)?: All tests passed/g, skipped: /~(\d+): All /g },
    foundNone: /No tests (ran|match)/,
  },
  {
    label: 'dotnet test',
    command: /^dotnet test( |$)/,
    summary: { passed: /(?:Passed|succeeded): +(\d+)/g, skipped: /[Ss]kipped: +(\d+)/g },
  },
  {
    label: 'swift test',
    command: /^swift test( |$)/,
    summary: {
      passed: /^Test Case .* passed \(|Test (?!run ).* passed after/gm,
      skipped: /^Test Case .* skipped \(|Test .* skipped[.:]/gm,
    },
  },
  {
    label: 'CTest',
    command: /^ctest( |$)/,
    summary: { passed: / Passed +[\d.]+ sec/g, skipped: /\*\*\*(?:Skipped|Not Run)/g },
    foundNone: /No tests were found/,
  },
];

export const RUNNERS = [...WITH_REPORTS, ...WITH_SUMMARIES];
