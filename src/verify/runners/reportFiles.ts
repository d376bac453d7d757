import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../text/decode';
import type { Report, Request } from './runner';

type Parser = (text: string) => Promise<Report | undefined> | Report | undefined;

/** Call this before the run. It reads the files that the run then wrote, and never those of an earlier one. */
export function freshReports(list: () => string[], parse: Parser): Request['read'] {
  const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  const before = new Map(list().map((path) => [path, changedAt(path)]));
  return async () => {
    const reports: Report[] = [];
    for (const path of list().filter((each) => ![undefined, before.get(each)].includes(changedAt(each)))) {
      const report = await parse(decodeText(readFileSync(path)));
      // One that cannot be read may be the one with the failure.
      if (!report) return undefined;
      reports.push(report);
    }
    return reports.length > 0 ? mergedReports(reports) : undefined;
  };
}

export function mergedReports(reports: readonly Report[]): Report {
  return {
    tests: reports.flatMap(({ tests }) => tests),
    unreached: reports.flatMap(({ unreached }) => unreached),
    text: reports.map(({ text }) => text ?? '').join(''),
  };
}

const MOST_MODULE_DEPTH = 6;

/** The JUnit files that Maven or Gradle wrote, in every module. */
export function moduleReports(folder: string, depth = 0): string[] {
  const entries = entriesOf(folder);
  const results = join(folder, 'build', 'test-results');
  const reportFolders = entries.some(({ name }) => name === 'target' || name === 'build')
    ? [
        ...['surefire-reports', 'failsafe-reports'].map((name) => join(folder, 'target', name)),
        ...entriesOf(results).map(({ name }) => join(results, name)),
      ]
    : [];
  const modules = entries.filter(
    (entry) => entry.isDirectory() && !/^(\.|(src|target|build|node_modules)$)/.test(entry.name),
  );
  return [
    ...reportFolders.flatMap((reports) =>
      entriesOf(reports).flatMap(({ name }) => (/^TEST-.*\.xml$/.test(name) ? join(reports, name) : [])),
    ),
    ...(depth < MOST_MODULE_DEPTH ? modules : []).flatMap(({ name }) =>
      moduleReports(join(folder, name), depth + 1),
    ),
  ];
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
