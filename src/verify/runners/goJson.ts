import * as z from 'zod';
import type { Report, ReportedTest } from './runner';

const Event = z.object({
  Action: z.string(),
  Package: z.string().default(''),
  Test: z.string().optional(),
  Output: z.string().default(''),
});

const STATUS: Record<string, ReportedTest['status']> = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const COMPILER_ERROR = /^\S+\.go:\d+:\d+: .*/m;

/** Reads the events of `go test -json`. `module` is the name in the go.mod of the folder that it ran in. */
export function readGoJson(output: string, module: string | undefined): Report | undefined {
  const events = output.split('\n').flatMap(eventIn);
  if (events.length === 0) return undefined;
  const text = events.map(({ Output }) => Output).join('');
  const found = new Map<string, { inPackage: string; test: ReportedTest }>();
  const groups = new Set<string>();
  for (const { Action, Package, Test, Output } of events) {
    if (Test === undefined) continue;
    const id = `${Package} ${Test}`;
    const [title = Test] = Test.split('/');
    // A test that never ends took its package down with it.
    const test: ReportedTest = found.get(id)?.test ?? { name: Test, title, status: 'failed' };
    found.set(id, { inPackage: Package, test });
    if (Test.includes('/')) groups.add(id.slice(0, id.lastIndexOf('/')));
    test.status = STATUS[Action] ?? test.status;
    if (Output && !/^\s*(===|---) [A-Z]+/.test(Output))
      test.message = (test.message ?? '') + Output.trimStart();
  }

  const failed = [...found].filter(([, { test }]) => test.status === 'failed');
  // A test with subtests counts itself only when it failed and none of them did.
  const tests = [...found]
    .filter(
      ([id, { test }]) =>
        !groups.has(id) ||
        (test.status !== 'passed' && !failed.some(([other]) => other.startsWith(`${id}/`))),
    )
    .map(([, { test }]) => test);
  const unreached = events
    .filter(({ Action, Test }) => Action === 'fail' && Test === undefined)
    .filter(({ Package }) => failed.every(([, { inPackage }]) => inPackage !== Package))
    .map(({ Package }) => ({
      file: module && `${Package}/`.startsWith(`${module}/`) ? `.${Package.slice(module.length)}` : undefined,
      message:
        COMPILER_ERROR.exec(`${text}\n${output}`)?.[0] ?? `The package ${Package} failed outside its tests.`,
    }));
  return { tests, unreached, text };
}

function eventIn(line: string): z.infer<typeof Event>[] {
  try {
    return line.startsWith('{') ? [Event.parse(JSON.parse(line))] : [];
  } catch {
    return [];
  }
}
