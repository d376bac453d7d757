import * as vscode from 'vscode';
import type { Engine } from '../interview/engine';
import { Problem } from '../text/problem';
import type { Evidence } from '../workspace/evidence';

/** The cited line as it is now, which may have moved. */
export async function locationOf(engine: Engine, evidence: Evidence): Promise<vscode.Location> {
  // The workspace finds only what it may read, so a citation cannot open a secret or leave the folder.
  const found = await engine.workspace.locate(evidence);
  if (!found) {
    throw new Problem(
      'stale-citation',
      `${evidence.file} no longer has the cited line. Revise or remove the fact that rests on it.`,
    );
  }
  const file = vscode.Uri.joinPath(vscode.Uri.file(engine.root), found.file);
  const document = await vscode.workspace.openTextDocument(file);
  // A place that the search found has a line, and no quote to find it by.
  const line = evidence.quote === '' ? evidence.line : found.line;
  return new vscode.Location(
    file,
    document.lineAt(Math.min(Math.max(line, 1), document.lineCount) - 1).range,
  );
}

/** Opens a file without covering the panel: in another group if there is one, else in a new one. */
export function showBeside(
  panelColumn: vscode.ViewColumn | undefined,
  file: vscode.Uri,
  options: vscode.TextDocumentShowOptions,
): Thenable<vscode.TextEditor> {
  const other = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn !== panelColumn);
  return vscode.window.showTextDocument(file, {
    ...options,
    viewColumn: other?.viewColumn ?? vscode.ViewColumn.Beside,
  });
}

export async function showCitation(
  panelColumn: vscode.ViewColumn | undefined,
  engine: Engine,
  evidence: Evidence,
): Promise<void> {
  const { uri, range } = await locationOf(engine, evidence);
  await showBeside(panelColumn, uri, { selection: range });
}
