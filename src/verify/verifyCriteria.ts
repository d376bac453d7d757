import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Ending, runCommand } from '../processes/runCommand';
import type { Criterion } from '../seed/schema';
import { listed, shorten } from '../text/phrases';

export const DEFAULT_TIMEOUT_SECONDS = 300;
const KEPT_OUTPUT = 8000;

export interface CriterionResult {
  description: string;
  key: string;
  status: 'passed' | 'failed' | 'unverified';
  /** One sentence on how the status came about. */
  reason: string;
  /** A command that had to run did not finish: it timed out, was cancelled or could not start. */
  unfinished: boolean;
  /** The end of what the command printed, without terminal escapes. */
  output: string;
  durationMs: number;
}

export interface VerifyOptions {
  /** The workspace, absolute. Commands run there, and artifacts are looked for there. */
  root: string;
  /** For each command. */
  timeoutSeconds?: number | undefined;
  signal?: AbortSignal | undefined;
  onStart?: (criterion: Criterion, index: number) => void;
  /** Output as it comes. It is someone else's text, so make it harmless before showing it. */
  onOutput?: (text: string, index: number) => void;
  onResult?: (result: CriterionResult, index: number) => void;
}

/** The distinct commands that verifying would run. A person must have seen them first. */
export function commandsOf(criteria: readonly Criterion[]): string[] {
  return [...new Set(criteria.flatMap(({ verify_command }) => verify_command ?? []))];
}

/** Checks criteria one after another. The caller has the user's approval for `commandsOf(criteria)`. */
export async function verifyCriteria(
  criteria: readonly Criterion[],
  options: VerifyOptions,
): Promise<CriterionResult[]> {
  const results: CriterionResult[] = [];
  for (const [index, criterion] of criteria.entries()) {
    if (!options.signal?.aborted) options.onStart?.(criterion, index);
    const began = performance.now();
    const verdict = await judge(criterion, options, (text) => options.onOutput?.(text, index));
    const durationMs = Math.round(performance.now() - began);
    const result = {
      description: criterion.description,
      key: criterion.semantic_ac_key,
      unfinished: false,
      output: '',
      ...verdict,
      durationMs,
    };
    results.push(result);
    options.onResult?.(result, index);
  }
  return results;
}

type Verdict = Pick<CriterionResult, 'status' | 'reason'> & Partial<CriterionResult>;

async function judge(
  criterion: Criterion,
  options: VerifyOptions,
  onOutput: (text: string) => void,
): Promise<Verdict> {
  const {
    verify_command: command,
    output_assertion: assertion = '',
    expected_artifacts: artifacts,
  } = criterion;
  const { root, signal, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  if (!command) {
    if (artifacts)
      return (await missingArtifacts(root, artifacts)) ?? { status: 'passed', reason: 'Its files exist.' };
    return { status: 'unverified', reason: criterion.verify_exemption_reason ?? 'It has nothing to run.' };
  }

  const watcher = new OutputWatcher(assertion);
  const ending = await runCommand(command, {
    cwd: root,
    timeoutMs: timeoutSeconds * 1000,
    signal,
    onOutput(text, stream) {
      watcher.read(text, stream);
      onOutput(text);
    },
  });
  const output = watcher.output();
  if (ending.how !== 'exited' || ending.code !== 0) return { ...verdictOn(ending, timeoutSeconds), output };
  if (assertion && !watcher.found) {
    return { status: 'failed', reason: `The command did not print "${shorten(assertion, 200)}".`, output };
  }
  const missing = await missingArtifacts(root, artifacts ?? []);
  return { status: 'passed', reason: 'The command succeeded.', ...missing, output };
}

function verdictOn(ending: Ending, timeoutSeconds: number): Verdict {
  const unfinished = (reason: string): Verdict => ({ status: 'unverified', reason, unfinished: true });
  switch (ending.how) {
    case 'exited':
      return { status: 'failed', reason: `The command exited with ${ending.code}.` };
    case 'killed':
      return { status: 'failed', reason: `The command was ended by ${ending.signal}.` };
    case 'timed-out':
      return unfinished(`The command was stopped at the time limit of ${timeoutSeconds} s.`);
    case 'cancelled':
      return unfinished('The run was cancelled.');
    case 'not-started':
      return unfinished(`The command could not start: ${ending.cause}`);
  }
}

async function missingArtifacts(root: string, paths: readonly string[]): Promise<Verdict | undefined> {
  const found = await Promise.allSettled(paths.map((path) => stat(join(root, path))));
  const missing = paths.filter((_, index) => found[index]?.status === 'rejected');
  if (missing.length === 0) return undefined;
  return {
    status: 'failed',
    reason: `${listed(missing)} ${missing.length === 1 ? 'does' : 'do'} not exist.`,
  };
}

/** Looks for the assertion in output of any length, while holding only its end. */
class OutputWatcher {
  found = false;
  private tail = '';
  private readonly recent = { stdout: '', stderr: '' };

  constructor(private readonly assertion: string) {}

  read(text: string, stream: 'stdout' | 'stderr'): void {
    this.tail = (this.tail + text).slice(-KEPT_OUTPUT);
    if (this.found || this.assertion === '') return;
    const window = this.recent[stream] + text;
    this.found = window.includes(this.assertion) || plain(window).includes(this.assertion);
    this.recent[stream] = window.slice(-(this.assertion.length + KEPT_OUTPUT));
  }

  output(): string {
    return plain(this.tail);
  }
}

/** Colours and Windows line ends are not part of what a command says. */
function plain(output: string): string {
  return stripVTControlCharacters(output).replaceAll('\r\n', '\n');
}

/** "2 passed, 1 failed, 0 unverified" */
export function tally(results: readonly Pick<CriterionResult, 'status'>[]) {
  const count = (status: CriterionResult['status']) =>
    results.filter((result) => result.status === status).length;
  const counts = { passed: count('passed'), failed: count('failed'), unverified: count('unverified') };
  return {
    counts,
    text: Object.entries(counts)
      .map(([status, number]) => `${number} ${status}`)
      .join(', '),
  };
}
