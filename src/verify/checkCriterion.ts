import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Ending } from '../processes/runCommand';
import type { Criterion } from '../seed/schema';
import { listed, shorten } from '../text/phrases';
import { whyItCannotFail } from './cannotFail';
import { whyNotInstalled } from './environment';
import { judgeTests } from './judgeTests';
import { RECIPES } from './recipes';
import { type CheckOptions, type Run, runCheck } from './runCheck';
import { callsIn } from './runners/calls';
import { tagIn } from './tags';
import type { TestSources } from './testFiles';
import { type Verdict, verdictOf } from './verdict';

export interface Check extends Verdict {
  /** The end of what the command printed, without terminal escapes. */
  output: string;
}

/** Runs one criterion's command, if it has one, and says how the criterion stands. */
export async function checkCriterion(
  criterion: Criterion,
  tag: string | undefined,
  options: CheckOptions & { sources: TestSources },
): Promise<Check> {
  const {
    verify_command: command,
    output_assertion: assertion = '',
    expected_artifacts: artifacts,
  } = criterion;
  const { root, sources } = options;
  if (!command) {
    const verdict = artifacts
      ? ((await missingArtifacts(root, artifacts)) ?? verdictOf('files-exist', 'Its files exist.'))
      : verdictOf('needs-person', criterion.verify_exemption_reason ?? 'It has nothing to run.');
    return { ...verdict, output: '' };
  }

  const calls = callsIn(command, root);
  const notInstalled = whyNotInstalled(command, calls, root);
  if (notInstalled) return { ...verdictOf('could-not-run', notInstalled), output: '' };
  const run = await runCheck({ command, assertion, calls }, options);
  const { ending } = run;
  const output = run.output.tail();
  const verdict =
    ending.how === 'exited' && calls.length > 0
      ? await judgeTests(run, ending.code, { tag, isByTag: tagIn(command) !== undefined, sources })
      : verdictOn(ending, options.timeoutSeconds);
  if (verdict.status !== 'passed') return { ...verdict, output };

  const hidden = whyItCannotFail(command);
  const objection =
    (hasAssertion(run, assertion, tag)
      ? undefined
      : verdictOf('failed', `The command did not print "${shorten(assertion, 200)}".`)) ??
    (await missingArtifacts(root, artifacts ?? [])) ??
    (hidden === undefined ? undefined : verdictOf('cannot-fail', hidden));
  return { ...(objection ?? verdict), tests: verdict.tests, output };
}

/** What a runner prints depends on the system and on who starts it, so its report is searched too. */
function hasAssertion({ output, report, calls }: Run, assertion: string, tag: string | undefined): boolean {
  if (assertion === '' || output.hasAssertion) return true;
  if (calls.length === 0) return false;
  const isMarkOfAPass = Object.values(RECIPES).some(({ run }) => run(tag ?? '').assertion === assertion);
  const passes = report?.tests.filter(({ status }) => status === 'passed') ?? [];
  return (
    isMarkOfAPass ||
    (report?.text ?? '').includes(assertion) ||
    passes.some(({ name, title }) => `✓ ${title}\n${name}`.includes(assertion))
  );
}

function verdictOn(ending: Ending, timeoutSeconds: number): Verdict {
  switch (ending.how) {
    case 'exited':
      return ending.code === 0
        ? verdictOf('command-succeeded', 'The command succeeded.')
        : verdictOf('failed', `The command exited with ${ending.code}.`);
    case 'killed':
      return verdictOf('failed', `The command was ended by ${ending.signal}.`);
    case 'timed-out':
      return verdictOf('could-not-run', `The command was stopped at the time limit of ${timeoutSeconds} s.`);
    case 'cancelled':
      return verdictOf('could-not-run', 'The run was cancelled.');
    case 'not-started':
      return verdictOf('could-not-run', `The command could not start: ${ending.cause}`);
  }
}

async function missingArtifacts(root: string, paths: readonly string[]): Promise<Verdict | undefined> {
  const found = await Promise.allSettled(paths.map((path) => stat(join(root, path))));
  const missing = paths.filter((_, index) => found[index]?.status === 'rejected');
  if (missing.length === 0) return undefined;
  return verdictOf('failed', `${listed(missing)} ${missing.length === 1 ? 'does' : 'do'} not exist.`);
}
