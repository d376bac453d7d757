import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import type { Report, ReportedTest } from './runner';

const Reason = z.union([z.boolean(), z.string()]).nullish();
const Point = z.object({
  ok: z.boolean(),
  name: z.string().default(''),
  skip: Reason,
  todo: Reason,
  diag: z
    .object({
      type: z.string().optional(),
      location: z.string().optional(),
      failureType: z.string().optional(),
      error: z.coerce.string().optional(),
    })
    .nullish(),
});
const Events = z.array(z.tuple([z.string()], z.unknown()));

const LEFT_OUT = /^test name does not match pattern|^'only' option not set/;

/** Reads the TAP of `node --test`. */
export async function readNodeTap(tap: string, cwd: string): Promise<Report | undefined> {
  const { Parser } = await import('tap-parser');
  if (!/^# tests \d+/m.test(tap)) return undefined;
  const report: Report = { tests: [], unreached: [], text: tap };

  const testsIn = (events: unknown, groups: string[]): ReportedTest[] => {
    const tests: ReportedTest[] = [];
    let inner: unknown;
    let printed = '';
    for (const [kind, value] of Events.parse(events)) {
      if (kind === 'child') inner = value;
      if (kind === 'comment') printed += String(value).replace(/^# ?/, '');
      if (kind !== 'assert') continue;
      const point = Point.parse(value);
      const names = [...groups, point.name];
      const children = inner === undefined ? undefined : testsIn(inner, names);
      // Node reports a file that has no test, or that did not load, as if it were a test.
      const isFile = /\.[cm]?[jt]sx?$/.test(point.name) && existsSync(resolve(cwd, point.name));
      if (!isFile) tests.push(...testsOf(point, names, children));
      else if (children?.length) tests.push(...children);
      else if (!point.ok) {
        const message = /^\w*Error\b.*/m.exec(printed)?.[0] ?? point.diag?.error ?? '';
        report.unreached.push({ file: point.name, message });
      }
      [inner, printed] = [undefined, ''];
    }
    return tests;
  };
  // Node 22 writes a plan of `1..0` for each file with no matching test, and a parser would stop at the first.
  report.tests = testsIn(Parser.parse(tap.replace(/^1\.\.\d+\r?\n/gm, '')), []);
  return report;
}

/** A group stands for its tests, and counts itself only when it failed or was skipped as a whole. */
function testsOf(
  { ok, name: title, skip, todo, diag }: z.infer<typeof Point>,
  names: string[],
  children: ReportedTest[] | undefined,
): ReportedTest[] {
  const [, file, line] = /^(.+):(\d+):\d+$/.exec(diag?.location ?? '') ?? [];
  const own = { name: names.join(' '), title, ...(file && { file, line: Number(line) }) };
  if (skip || todo) {
    if (typeof skip === 'string' && LEFT_OUT.test(skip)) return [];
    return [{ ...own, status: 'skipped', ...(typeof skip === 'string' && { message: skip }) }];
  }
  if (ok) return children ?? (diag?.type === 'suite' ? [] : [{ ...own, status: 'passed' }]);
  if (children?.some(({ status }) => status === 'failed')) return children;
  const neverRan = diag?.failureType === 'hookFailed' || diag?.failureType === 'cancelledByParent';
  const message = `${neverRan ? 'failed on setup: ' : ''}${diag?.error ?? ''}`;
  return [...(children ?? []), { ...own, status: 'failed', message }];
}
