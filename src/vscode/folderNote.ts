import * as vscode from 'vscode';

/** The folder's name, where the window has several to tell apart. */
export function folderNote(root: string): string | null {
  const folders = vscode.workspace.workspaceFolders ?? [];
  return folders.length > 1 ? (folders.find(({ uri }) => uri.fsPath === root)?.name ?? null) : null;
}
