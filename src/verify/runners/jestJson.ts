import * as z from 'zod';
import type { Report, ReportedTest } from './runner';

const Results = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string()).nullish(),
        }),
      ),
    }),
  ),
});

/**
 * Reads the JSON report of Jest, which Vitest writes too. Both list the tests that `filter` left out as
 * skipped, so the filter is applied again here.
 */
export function readJestJson(json: string, filter: string | undefined): Report | undefined {
  let files: z.infer<typeof Results>['testResults'];
  let wanted: RegExp;
  try {
    files = Results.parse(JSON.parse(json)).testResults;
    wanted = new RegExp(filter ?? '', 'i');
  } catch {
    return undefined;
  }
  const tests = files.flatMap(({ name: file, assertionResults }) =>
    assertionResults.flatMap(({ ancestorTitles, title, status, failureMessages }): ReportedTest[] => {
      const name = [...ancestorTitles, title].join(' ').trim();
      if (status === 'passed') return [{ name, title, file, status }];
      if (status === 'failed') return [{ name, title, file, status, message: failureMessages?.[0] ?? '' }];
      return wanted.test(name) ? [{ name, title, file, status: 'skipped' }] : [];
    }),
  );
  const unreached = files
    .filter(
      (file) => file.status === 'failed' && file.assertionResults.every(({ status }) => status !== 'failed'),
    )
    .map(({ name, message }) => ({
      file: name,
      message: message?.replace(/^.*Test suite failed to run/, '').trim() || 'A hook failed.',
    }));
  return { tests, unreached };
}
