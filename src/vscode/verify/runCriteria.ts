import { stripVTControlCharacters } from 'node:util';
import * as vscode from 'vscode';
import { visibleCommand } from '../../seed/visibleCommand';
import { counted, oneLine } from '../../text/phrases';
import type { Base } from '../../verify/base/git';
import { EARLY_PASS, earlyPassFinder } from '../../verify/earlyPasses';
import { labelOf, tally } from '../../verify/verdict';
import { type CriterionResult, verifySeed } from '../../verify/verifySeed';
import { plainMessage } from '../plainText';
import { setting } from '../settings';
import type { CriteriaTree } from './CriteriaTree';
import type { Requested } from './requested';

export interface Job extends Requested {
  base?: Base | undefined;
}

/** Checks criteria whose commands the user has approved, as one run of the Test Explorer. */
export function runCriteria(
  tree: CriteriaTree,
  request: vscode.TestRunRequest,
  jobs: readonly Job[],
  signal: AbortSignal,
): Promise<CriterionResult[]> {
  return tree.during(async () => {
    const run = tree.controller.createTestRun(request);
    const cancelled = new AbortController();
    run.token.onCancellationRequested(() => cancelled.abort());
    signal.addEventListener('abort', () => cancelled.abort(), { signal: cancelled.signal });
    try {
      for (const { item } of jobs.flatMap(({ criteria }) => criteria)) run.enqueued(item);
      const results: CriterionResult[] = [];
      for (const job of jobs) results.push(...(await runJob(tree, run, job, cancelled.signal)));
      run.appendOutput(`${tally(results).text}\r\n`);
      return results;
    } finally {
      cancelled.abort();
      run.end();
    }
  });
}

async function runJob(
  tree: CriteriaTree,
  run: vscode.TestRun,
  { items, at, criteria, base }: Job,
  signal: AbortSignal,
): Promise<CriterionResult[]> {
  const isEarlyPass = await earlyPassFinder(at);
  let earlyPasses = 0;
  let endsLine = true;
  const print = (text: string, index: number) => {
    endsLine = text.endsWith('\n');
    const harmless = stripVTControlCharacters(text).replace(/[^\P{Cc}\t\r\n]/gu, '');
    run.appendOutput(harmless.replace(/\r?\n/g, '\r\n'), undefined, items.criteria[index]?.item);
  };
  const say = (lines: (string | false | undefined)[], index: number) =>
    print(`${endsLine ? '' : '\n'}${lines.filter(Boolean).join('\n')}\n`, index);

  const results = await verifySeed(at, {
    only: criteria.map(({ index }) => index),
    base,
    signal,
    timeoutSeconds: setting('verify.timeoutSeconds', items.uri),
    onOutput: print,
    onStart({ description, verify_command: command }, index, where) {
      const item = items.criteria[index]?.item;
      if (item) run.started(item);
      say(
        [`${oneLine(description)}${where ? ` (${where})` : ''}`, command && visibleCommand(command)],
        index,
      );
    },
    onResult(result, index) {
      const isEarly = isEarlyPass(result, index);
      earlyPasses += Number(isEarly);
      say([`${labelOf(result)}: ${result.reason}`, result.proof?.reason, isEarly && EARLY_PASS, ' '], index);
      const criterion = items.criteria[index];
      if (criterion) tree.show(run, items, criterion, result);
    },
    onNotSaved: (message) =>
      void vscode.window.showWarningMessage(plainMessage(`The results were not kept. ${message}`)),
  });
  if (earlyPasses > 0) {
    void vscode.window.showWarningMessage(
      `${counted(earlyPasses, 'criterion', 'criteria')} passed although no code has changed since the seed was written. Check that each command tests its criterion.`,
    );
  }
  return results;
}
