import * as vscode from 'vscode';
import { criterionKey } from '../../seed/criterionKey';
import type { Criterion } from '../../seed/schema';
import { shorten } from '../../text/phrases';
import { type LatestResult, needsPerson } from '../../verify/results';
import { tagsOf } from '../../verify/tags';
import { blocks, isFlagged, labelOf, type TestResult } from '../../verify/verdict';
import { plainLabel } from '../plainText';
import type { SeedFile } from './seedFiles';

export const BY_PERSON = new vscode.TestTag('by-person');
export const HAS_COMMAND = new vscode.TestTag('has-command');
export const REWORDED = new vscode.TestTag('reworded');

export interface CriterionItem {
  item: vscode.TestItem;
  criterion: Criterion;
  /** Its place in the seed. */
  index: number;
  tag: string | undefined;
}

/** The item with this id, made if need be. The editor keeps an item's result for as long as it stays. */
export function itemIn(
  controller: vscode.TestController,
  parent: vscode.TestItemCollection,
  id: string,
  label: string,
  uri?: vscode.Uri,
): vscode.TestItem {
  const item = parent.get(id) ?? controller.createTestItem(id, '', uri);
  item.label = plainLabel(shorten(label, 200)) || 'Untitled';
  if (!parent.get(id)) parent.add(item);
  return item;
}

export function keepOnly(parent: vscode.TestItemCollection, kept: readonly vscode.TestItem[]): void {
  const ids = new Set(kept.map(({ id }) => id));
  for (const [id] of [...parent]) if (!ids.has(id)) parent.delete(id);
}

const lineRange = (line: number) => new vscode.Range(line - 1, 0, line - 1, 0);

export function criterionItems(
  controller: vscode.TestController,
  parent: vscode.TestItem,
  { uri, seed, lines }: SeedFile,
): CriterionItem[] {
  const copies = new Map<string, number>();
  const tags = seed ? tagsOf(seed) : [];
  return (seed?.acceptance_criteria ?? []).map((criterion, index) => {
    // An id that follows the content drops an old mark when the criterion changes.
    const key = criterionKey(criterion);
    copies.set(key, (copies.get(key) ?? 0) + 1);
    const item = itemIn(
      controller,
      parent.children,
      `${key}-${copies.get(key) ?? 0}`,
      criterion.description,
      uri,
    );
    item.range = lineRange(lines[index] ?? 1);
    item.sortText = String(index).padStart(6, '0');
    return { item, criterion, index, tag: tags[index] };
  });
}

const idsOf = (tests: readonly TestResult[]) =>
  tests.map(({ file, name }, at) => `${at} ${file ?? ''} ${name}`);

/** Says how a criterion stands beside its name, and puts its tests beneath it, each linked to its source. */
export function describeResult(
  controller: vscode.TestController,
  { item, criterion, tag }: CriterionItem,
  result: LatestResult,
  project: vscode.Uri | undefined,
): void {
  item.description = [result.outcome !== 'not-run' && labelOf(result), tag].filter(Boolean).join(' · ');
  item.tags = [
    ...(needsPerson(criterion) ? [BY_PERSON] : [HAS_COMMAND]),
    ...(result.formerly ? [REWORDED] : []),
  ];
  const ids = idsOf(result.tests);
  const tests = result.tests.map(({ name, file, line }, at) => {
    const uri = file && project ? vscode.Uri.joinPath(project, file) : undefined;
    const test = itemIn(controller, item.children, ids[at] ?? '', name, uri);
    test.range = uri && line ? lineRange(line) : undefined;
    test.description = plainLabel(file ?? '');
    return test;
  });
  keepOnly(item.children, tests);
}

/** Gives a criterion and its tests their marks in a run. */
export function markResult(
  run: vscode.TestRun,
  item: vscode.TestItem,
  result: LatestResult & { output?: string; durationMs?: number },
): void {
  const ids = idsOf(result.tests);
  for (const [at, { status, message = 'The test failed.' }] of result.tests.entries()) {
    const test = item.children.get(ids[at] ?? '');
    if (!test) continue;
    if (status === 'failed') run.failed(test, messageAt(test, message));
    else run[status](test);
  }

  const { status, reason, proof, output = '', durationMs } = result;
  const message = messageAt(
    item,
    isFlagged(result) ? (proof?.reason ?? '') : `${reason}\n\n${output}`.trim(),
  );
  if (!blocks(result)) {
    if (status === 'passed') run.passed(item, durationMs);
    else run.skipped(item);
  } else if (status === 'unverified') run.errored(item, message, durationMs);
  else run.failed(item, message, durationMs);
}

function messageAt({ uri, range }: vscode.TestItem, text: string): vscode.TestMessage {
  const message = new vscode.TestMessage(text);
  if (uri && range) message.location = new vscode.Location(uri, range);
  return message;
}
