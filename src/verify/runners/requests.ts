import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { optionIn } from '../shell';
import { readCargoText } from './cargoText';
import { readGoJson } from './goJson';
import { readJestJson } from './jestJson';
import { readJunitXml, readMochaXml } from './junitXml';
import { readNodeTap } from './nodeTap';
import { freshReports, moduleReports } from './reportFiles';
import type { Runner } from './runner';
import { readUnittestText } from './unittestText';

// How each runner is asked for its report. A report that the command itself asks for is read where it is.

type Requester = NonNullable<Runner['request']>;

const NAME_PATTERN = ['-t', '--testNamePattern', '--test-name-pattern'];

const jestReport = (file: string, args: readonly string[]) =>
  freshReports(
    () => [file],
    (json) => readJestJson(json, optionIn(args, ...NAME_PATTERN)),
  );

export const vitest: Requester = ({ args, cwd, scratch }) => {
  const own = optionIn(args, '--outputFile', '--outputFile.json');
  if (own !== undefined) return { read: jestReport(resolve(cwd, own), args) };
  const file = join(scratch, 'report.json');
  const usual = optionIn(args, '--reporter') === undefined ? ['--reporter=default'] : [];
  return { args: [...usual, '--reporter=json', `--outputFile.json=${file}`], read: jestReport(file, args) };
};

export const jest: Requester = ({ args, cwd, scratch }) => {
  const own = optionIn(args, '--outputFile');
  const file = own === undefined ? join(scratch, 'report.json') : resolve(cwd, own);
  return {
    args: [...(args.includes('--json') ? [] : ['--json']), ...(own ? [] : [`--outputFile=${file}`])],
    read: jestReport(file, args),
  };
};

export const mocha: Requester = ({ args, scratch }) => {
  const file = join(scratch, 'report.xml');
  // These turn a skipped or missing test into a failure, for tools that read only the exit code.
  const undone = ['forbid-pending', 'fail-zero'].filter((name) => args.includes(`--${name}`));
  return {
    args: [...undone.map((name) => `--no-${name}`), '--reporter=xunit', `--reporter-option=output=${file}`],
    replacesOutput: true,
    read: freshReports(() => [file], readMochaXml),
  };
};

export const nodeTest: Requester = ({ args, cwd, scratch }) => {
  const file = join(scratch, 'report.tap');
  const has = (name: string) => optionIn(args, name) !== undefined;
  // Node pairs reporters with destinations by their order, and wants as many of each.
  const usual = [
    ...(has('--test-reporter') ? [] : ['--test-reporter=spec']),
    ...(has('--test-reporter-destination') ? [] : ['--test-reporter-destination=stdout']),
  ];
  return {
    args: ['--test-reporter=tap', `--test-reporter-destination=${file}`, ...usual],
    leads: true,
    variable: 'NODE_OPTIONS',
    read: freshReports(
      () => [file],
      (tap) => readNodeTap(tap, cwd),
    ),
  };
};

export const pytest: Requester = ({ args, cwd, scratch }) => {
  const own = optionIn(args, '--junitxml', '--junit-xml');
  const file = own === undefined ? join(scratch, 'report.xml') : resolve(cwd, own);
  // Only the older family of the format names each test's file.
  const added = own ? [] : [`--junitxml=${file}`, '--override-ini=junit_family=xunit1'];
  return {
    args: [...added, '--continue-on-collection-errors'],
    read: freshReports(() => [file], readJunitXml),
  };
};

export const unittest: Requester = () => ({ args: ['-v'], read: readUnittestText });

export const goTest: Requester = ({ cwd }) => {
  const manifest = join(cwd, 'go.mod');
  const module = /^module\s+(\S+)/m.exec(existsSync(manifest) ? readFileSync(manifest, 'utf8') : '')?.[1];
  return {
    args: ['-json'],
    replacesOutput: true,
    printsReport: true,
    read: (output) => readGoJson(output, module),
  };
};

export const cargoTest: Requester = () => ({ read: readCargoText });

export const maven: Requester = ({ cwd }) => ({ read: freshReports(() => moduleReports(cwd), readJunitXml) });

/** Gradle runs no test, and writes no report, while it holds the last run to be up to date. */
export const gradle: Requester = (call) => ({
  args: ['cleanTest', '--no-build-cache'],
  leads: true,
  read: freshReports(() => moduleReports(call.cwd), readJunitXml),
});
