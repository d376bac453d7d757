import * as vscode from 'vscode';
import { criterionKey } from '../../seed/criterionKey';
import type { Criterion } from '../../seed/schema';
import { shorten } from '../../text/phrases';
import { plainLabel } from '../plainText';

export interface Mark {
  status: 'passed' | 'failed';
  /** The day, as `2026-03-01`. */
  on: string;
}

/** By what the criterion says and not by its stored key, so that rewording it clears the mark. */
const storageKey = (seed: vscode.Uri, criterion: Criterion) =>
  `ouroboros.mark.v1 ${criterionKey(criterion)} ${seed.toString()}`;

export function needsPerson({ verify_command, expected_artifacts }: Criterion): boolean {
  return !verify_command && !expected_artifacts;
}

/** What a person said of a criterion that has nothing to run. */
export function markOf(
  context: vscode.ExtensionContext,
  seed: vscode.Uri,
  criterion: Criterion,
): Mark | undefined {
  return context.workspaceState.get<Mark>(storageKey(seed, criterion));
}

/** False when the user dismissed the question. */
export async function askForMark(
  context: vscode.ExtensionContext,
  seed: vscode.Uri,
  criterion: Criterion,
): Promise<boolean> {
  const answer = await vscode.window.showQuickPick(
    [
      { label: '$(pass) Passed', status: 'passed' as const },
      { label: '$(error) Failed', status: 'failed' as const },
      { label: '$(circle-large-outline) Not verified', status: undefined },
    ],
    {
      title: plainLabel(shorten(criterion.description, 200)),
      placeHolder: 'This criterion has no command. What did you find?',
      ignoreFocusOut: true,
    },
  );
  if (!answer) return false;
  const mark = answer.status && { status: answer.status, on: new Date().toLocaleDateString('sv') };
  await context.workspaceState.update(storageKey(seed, criterion), mark);
  return true;
}
