import { stripVTControlCharacters } from 'node:util';
import * as vscode from 'vscode';
import { visibleCommand } from '../../seed/visibleCommand';
import { counted, oneLine } from '../../text/phrases';
import { EARLY_PASS, isNothingBuilt } from '../../verify/earlyPasses';
import {
  commandsOf,
  type CriterionResult,
  DEFAULT_TIMEOUT_SECONDS,
  tally,
  verifyCriteria,
} from '../../verify/verifyCriteria';
import { setting } from '../settings';
import { approveCommands } from './approveCommands';
import { seedAt } from './chooseSeed';
import type { CriteriaTree, SeedTests } from './CriteriaTree';
import { askForMark, markOf, needsPerson } from './marks';
import { requireProject } from './seedDocuments';

type Status = Pick<CriterionResult, 'status' | 'reason'>;

/**
 * Runs what a request names, after the user's approval. `asksPerson` asks about each criterion that has
 * nothing to run; otherwise that happens only when one is run alone. Undefined when nothing was run.
 */
export async function runCriteria(
  context: vscode.ExtensionContext,
  tree: CriteriaTree,
  request: vscode.TestRunRequest,
  { asksPerson, signal }: { asksPerson: boolean; signal: AbortSignal },
): Promise<Status[] | undefined> {
  const seeds = await requested(tree, request, asksPerson);
  const isAlone = request.include?.length === 1 && request.include[0]?.parent !== undefined;
  for (const { uri, tests } of seeds) {
    const criteria = tests.map(({ criterion }) => criterion);
    if (!(await approveCommands(context, requireProject(uri).fsPath, commandsOf(criteria)))) return undefined;
    for (const criterion of asksPerson || isAlone ? criteria.filter(needsPerson) : []) {
      if (!(await askForMark(context, uri, criterion))) return undefined;
    }
  }

  const run = tree.controller.createTestRun(request);
  const cancelled = new AbortController();
  run.token.onCancellationRequested(() => cancelled.abort());
  signal.addEventListener('abort', () => cancelled.abort(), { signal: cancelled.signal });
  try {
    for (const { item } of seeds.flatMap(({ tests }) => tests)) run.enqueued(item);
    const results: Status[] = [];
    for (const seed of seeds) results.push(...(await runSeed(context, run, seed, cancelled.signal)));
    run.appendOutput(`${tally(results).text}\r\n`);
    return results;
  } finally {
    cancelled.abort();
    run.end();
  }
}

async function requested(
  tree: CriteriaTree,
  { include, exclude }: vscode.TestRunRequest,
  byPerson: boolean,
): Promise<SeedTests[]> {
  if (!include) await tree.discover();
  const wanted = include ?? Array.from(tree.controller.items, ([, item]) => item);
  const isIn = (items: readonly vscode.TestItem[], item: vscode.TestItem) =>
    items.some((each) => each === item || each === item.parent);
  const seeds: SeedTests[] = [];
  for (const { uri } of new Set(wanted.map((item) => item.parent ?? item))) {
    const loaded = uri && (await tree.load(uri));
    // Reading it again throws the error that keeps it from running. Run All just leaves it out.
    if (uri && !loaded && include) await seedAt(uri);
    const tests = loaded?.tests.filter(
      ({ item, criterion }) =>
        isIn(wanted, item) && !isIn(exclude ?? [], item) && (!byPerson || needsPerson(criterion)),
    );
    if (loaded && tests?.length) seeds.push({ ...loaded, tests });
  }
  return seeds;
}

async function runSeed(
  context: vscode.ExtensionContext,
  run: vscode.TestRun,
  { uri, seed, tests }: SeedTests,
  signal: AbortSignal,
): Promise<Status[]> {
  const root = requireProject(uri).fsPath;
  const isEarly = await isNothingBuilt(seed, root);
  const print = (text: string, index: number) =>
    run.appendOutput(
      stripVTControlCharacters(text)
        .replace(/\r?\n/g, '\r\n')
        .replace(/[^\P{Cc}\t\r\n]/gu, ''),
      undefined,
      tests[index]?.item,
    );
  const statuses: Status[] = [];
  let earlyPasses = 0;
  await verifyCriteria(
    tests.map(({ criterion }) => criterion),
    {
      root,
      signal,
      timeoutSeconds: setting('verify.timeoutSeconds', uri) ?? DEFAULT_TIMEOUT_SECONDS,
      onOutput: print,
      onStart({ description, verify_command }, index) {
        const item = tests[index]?.item;
        if (item) run.started(item);
        print(
          `${oneLine(description)}\n${verify_command ? `${visibleCommand(verify_command)}\n` : ''}`,
          index,
        );
      },
      onResult(result, index) {
        const { item, criterion } = tests[index] ?? {};
        if (!item || !criterion) return;
        const mark = needsPerson(criterion) ? markOf(context, uri, criterion) : undefined;
        const { status, reason } = mark ? { ...mark, reason: `Marked by a person on ${mark.on}.` } : result;
        const isEarlyPass = isEarly && status === 'passed' && criterion.verify_command !== undefined;
        earlyPasses += Number(isEarlyPass);
        print(
          `${/[^\n]$/.test(result.output) ? '\n' : ''}${status}: ${isEarlyPass ? EARLY_PASS : reason}\n\n`,
          index,
        );
        statuses.push({ status, reason });
        if (status === 'passed') run.passed(item, result.durationMs);
        else if (status === 'unverified') run.skipped(item);
        else run.failed(item, failureOf(item, `${reason}\n\n${result.output}`.trim()), result.durationMs);
      },
    },
  );
  if (earlyPasses > 0) {
    void vscode.window.showWarningMessage(
      `${counted(earlyPasses, 'criterion', 'criteria')} passed although no code has changed since the seed was written. Check that each command tests its criterion.`,
    );
  }
  return statuses;
}

function failureOf({ uri, range }: vscode.TestItem, text: string): vscode.TestMessage {
  const message = new vscode.TestMessage(text);
  if (uri && range) message.location = new vscode.Location(uri, range);
  return message;
}
