import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { type Ending, runCommand } from '../processes/runCommand';
import { runnerEnvironment } from './environment';
import { Output } from './Output';
import type { Call } from './runners/calls';
import { mergedReports } from './runners/reportFiles';
import type { Report, Request } from './runners/runner';

export interface CheckOptions {
  /** The project, absolute and with no link in it. */
  root: string;
  timeoutSeconds: number;
  signal?: AbortSignal | undefined;
  env?: NodeJS.ProcessEnv | undefined;
  onOutput: (text: string) => void;
}

/** All that is known of one run of a criterion's command. */
export interface Run {
  ending: Ending;
  calls: Call[];
  /** Its paths start from the root. Undefined unless every runner in the command left one. */
  report: Report | undefined;
  output: Output;
}

/** Runs a command, with the options added that make each of its runners write a report. */
export async function runCheck(
  { command, assertion, calls }: { command: string; assertion: string; calls: Call[] },
  { root, timeoutSeconds, signal, env: given, onOutput }: CheckOptions,
): Promise<Run> {
  const scratch = calls.length > 0 ? await mkdtemp(join(tmpdir(), 'ouroboros-report-')) : undefined;
  try {
    const env = { ...runnerEnvironment(calls, root), ...given };
    const asked: { call: Call; request: Request }[] = [];
    let line = command;
    // From the right, so that an insertion moves no other slot.
    for (const [index, call] of [...calls.entries()].toReversed()) {
      const folder = join(scratch ?? '', String(index));
      await mkdir(folder);
      const request = call.runner.request?.({ ...call, scratch: folder });
      const longer = request && withRequest(line, env, call, request);
      if (!request || longer === undefined) continue;
      line = longer;
      asked.unshift({ call, request });
    }

    const output = new Output(assertion);
    const show = (text: string) => {
      output.show(text);
      onOutput(text);
    };
    const hidesStdout = asked.some(({ request }) => request.printsReport);
    const ending = await runCommand(line, {
      cwd: root,
      env,
      timeoutMs: timeoutSeconds * 1000,
      signal,
      onOutput(text, stream) {
        output.read(text, stream);
        if (stream === 'stderr' || !hidesStdout) show(text);
      },
    });

    const reports: Report[] = [];
    for (const { call, request } of asked) {
      const report = await request.read(output.whole());
      if (report) reports.push(fromRoot(report, call.cwd, root));
      if (report?.text && request.replacesOutput) show(report.text);
    }
    const hasFailure = reports.some(({ tests }) => tests.some(({ status }) => status === 'failed'));
    const isWhole = calls.length > 0 && (reports.length === calls.length || hasFailure);
    return { ending, calls, output, report: isWhole ? mergedReports(reports) : undefined };
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The command with a request's options, which may go into `env` instead. Undefined if they fit nowhere. */
function withRequest(line: string, env: NodeJS.ProcessEnv, call: Call, request: Request): string | undefined {
  const { args = [], leads, variable, replacesOutput } = request;
  if (args.length === 0) return line;
  if (replacesOutput && call.isPiped) return undefined;
  // Double quotes and forward slashes mean the same to `sh` and to `cmd.exe`.
  const options = args.map((arg) => ` "${arg.replaceAll(sep, '/')}"`).join('');
  const slot = leads ? call.slots.leading : call.slots.trailing;
  if (slot !== undefined) return line.slice(0, slot) + call.separator + options + line.slice(slot);
  if (!variable || env[variable] !== undefined) return undefined;
  env[variable] = `${process.env[variable] ?? ''}${options}`;
  return line;
}

function fromRoot(report: Report, cwd: string, root: string): Report {
  const moved = <Item extends { file?: string | undefined }>(item: Item): Item =>
    item.file ? { ...item, file: relative(root, resolve(cwd, item.file)).replaceAll(sep, '/') } : item;
  return { ...report, tests: report.tests.map(moved), unreached: report.unreached.map(moved) };
}
