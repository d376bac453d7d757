import { posix } from 'node:path';
import * as vscode from 'vscode';
import { Problem } from '../text/problem';

export const isSameFile = (a: vscode.Uri, b: vscode.Uri): boolean => a.toString() === b.toString();

/** The open document of a file, if its text is not yet on disk. */
export function unsavedDocument(file: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(
    ({ uri, isDirty, isUntitled }) => (isDirty || isUntitled) && isSameFile(uri, file),
  );
}

/** The engine reads from disk, and must not pass over an edit that is still in the editor. */
export async function saveIfEdited(file: vscode.Uri): Promise<void> {
  if ((await unsavedDocument(file)?.save()) !== false) return;
  throw new Problem(
    'not-saved',
    `${posix.basename(file.path)} has edits that could not be saved. Save or revert it, then try again.`,
  );
}

export function tabsOf(file: vscode.Uri): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputText && isSameFile(input.uri, file));
}
