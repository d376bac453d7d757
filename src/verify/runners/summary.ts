import type { Summary } from './runner';

export interface Counts {
  passed: number;
  skipped: number;
  hasFailure: boolean;
}

/** Every runner's summary counts failures in one of these ways. */
const FAILURES = /\b[1-9]\d* (?:tests? )?fail|\bfail(?:ures|ed|ing)[:=] *[1-9]|--- FAIL|Some tests failed/i;

/** What a runner's summary says, for a run that left no report. */
export function countsIn(output: string, { passed, less, skipped }: Summary): Counts {
  const sum = (pattern: RegExp | undefined) =>
    Array.from(pattern ? output.matchAll(pattern) : [], (match) =>
      Number(match.slice(1).find(Boolean) ?? 1),
    ).reduce((total, count) => total + count, 0);
  return {
    passed: Math.max(0, sum(passed) - sum(less)),
    skipped: sum(skipped),
    hasFailure: FAILURES.test(output),
  };
}
