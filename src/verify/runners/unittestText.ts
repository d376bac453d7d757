import type { Report } from './runner';

const TEST_START = /^(\w+|[\w.]+(?= \(unittest\.loader))[ ]\(([\w.]+)\)(?= \.\.\. |$)/gm;
const FAILURE =
  /^={70}\n(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \(([\w.]+)\).*\n([^]*?)(?=^={70}|^-{70}\nRan )/gm;
const NOT_RUN = /(?:^|\.\.\. )(?:skipped ['"](.*)['"]|expected failure)$/m;

/** Reads what `python -m unittest -v` prints. It has no other report. */
export function readUnittestText(output: string): Report | undefined {
  if (!/^Ran \d+ tests? in /m.test(output)) return undefined;
  const report: Report = { tests: [], unreached: [] };
  const named = (title: string, place: string) => ({
    name: place.endsWith(`.${title}`) ? place : `${place}.${title}`,
    title,
  });
  const moduleFile = (name: string) => `${name.replaceAll('.', '/')}.py`;

  for (const [, title = '', place = '', trace = ''] of output.matchAll(FAILURE)) {
    // The error follows the last indented line of the traceback.
    const error = trace.replace(/^[^]*^ {2}File .*\n(?: {4}.*\n)*/m, '').trim();
    if (place.startsWith('unittest.loader'))
      report.unreached.push({ file: moduleFile(title), message: error });
    else {
      const inSetup = title.startsWith('setUp') || /, in setUp$/m.test(trace);
      const message = `${inSetup ? 'failed on setup: ' : ''}${error}`;
      report.tests.push({ ...named(title, place), status: 'failed', message });
    }
  }

  const failed = new Set(report.tests.map(({ name }) => name));
  const starts = [...output.matchAll(TEST_START)];
  for (const [at, { 1: title = '', 2: place = '', index }] of starts.entries()) {
    // What a test prints comes between its name and its result.
    const lines = output.slice(index, starts[at + 1]?.index);
    const [test, notRun] = [named(title, place), NOT_RUN.exec(lines)];
    const message = notRun?.[1] ?? 'It is expected to fail.';
    if (place.startsWith('unittest.loader')) {
      if (notRun) report.unreached.push({ file: moduleFile(title), message, isSkipped: true });
    } else if (failed.has(test.name)) continue;
    else if (notRun) report.tests.push({ ...test, status: 'skipped', message });
    else if (/ok$/m.test(lines)) report.tests.push({ ...test, status: 'passed' });
  }
  return report;
}
