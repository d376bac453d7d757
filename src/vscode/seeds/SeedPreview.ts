import { posix } from 'node:path';
import * as vscode from 'vscode';
import { inline } from '../../seed/exports/markdown';
import { previewOf } from '../../seed/exports/preview';
import { messageOf } from '../../text/problem';
import { seedAt } from './chooseSeed';

/** Serves a seed as Markdown to the editor's own preview, and follows its edits. */
export class SeedPreview implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private static readonly scheme = 'ouroboros-seed';
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly registration: vscode.Disposable;

  readonly onDidChange = this.changed.event;

  constructor() {
    this.registration = vscode.workspace.registerTextDocumentContentProvider(SeedPreview.scheme, this);
  }

  async show(seed: vscode.Uri): Promise<void> {
    const page = this.pageOf(seed);
    try {
      await vscode.commands.executeCommand('markdown.showPreviewToSide', page);
    } catch {
      // The editor's own Markdown support can be turned off.
      await vscode.window.showTextDocument(page, { viewColumn: vscode.ViewColumn.Beside });
    }
  }

  refresh(seed: vscode.Uri): void {
    this.changed.fire(this.pageOf(seed));
  }

  provideTextDocumentContent(page: vscode.Uri): Promise<string> {
    return seedAt(vscode.Uri.parse(page.query)).then(previewOf, (error: unknown) => inline(messageOf(error)));
  }

  dispose(): void {
    this.registration.dispose();
    this.changed.dispose();
  }

  private pageOf(seed: vscode.Uri): vscode.Uri {
    return vscode.Uri.from({
      scheme: SeedPreview.scheme,
      path: `/${posix.parse(seed.path).name}.md`,
      query: seed.toString(),
    });
  }
}
