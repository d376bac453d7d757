import { posix } from 'node:path';
import * as vscode from 'vscode';
import { inline } from '../../seed/exports/markdown';
import { previewOf } from '../../seed/exports/preview';
import { newsOf } from '../../seed/files/seedNews';
import { messageOf } from '../../text/problem';
import { codeToCompare } from '../../verify/results';
import { onDidChangeCode } from '../verify/onDidChangeCode';
import { watchStore } from '../watchStore';
import { seedAt } from './chooseSeed';
import type { SeedDiagnostics } from './SeedDiagnostics';
import { projectOf, sourceOf } from './seedDocuments';

/** Serves a seed as Markdown to the editor's own preview, and follows its edits and results. */
export class SeedPreview implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private static readonly scheme = 'ouroboros-seed';
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly registration: vscode.Disposable;
  /** By seed: watches for new results while its page is open. */
  private readonly watchers = new Map<string, { dispose(): void }>();

  readonly onDidChange = this.changed.event;

  constructor(private readonly diagnostics: SeedDiagnostics) {
    this.registration = vscode.Disposable.from(
      vscode.workspace.registerTextDocumentContentProvider(SeedPreview.scheme, this),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (uri.scheme !== SeedPreview.scheme) return;
        this.watchers.get(uri.query)?.dispose();
        this.watchers.delete(uri.query);
      }),
    );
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
    return this.render(vscode.Uri.parse(page.query)).catch((error: unknown) => inline(messageOf(error)));
  }

  dispose(): void {
    for (const each of [this.registration, this.changed, ...this.watchers.values()]) each.dispose();
  }

  private async render(uri: vscode.Uri): Promise<string> {
    const document = await vscode.workspace.openTextDocument(uri);
    const [source, root] = [sourceOf(document), projectOf(uri)?.fsPath];
    if (!source || root === undefined) return previewOf(await seedAt(uri));
    if (!this.watchers.has(uri.toString())) {
      const refresh = () => this.refresh(uri);
      this.watchers.set(
        uri.toString(),
        vscode.Disposable.from(watchStore(root, refresh), onDidChangeCode(refresh)),
      );
    }
    const citations = await this.diagnostics.citationsOf(document);
    return previewOf(source.seed, newsOf(root, uri.fsPath, source, citations, await codeToCompare(root)));
  }

  private pageOf(seed: vscode.Uri): vscode.Uri {
    return vscode.Uri.from({
      scheme: SeedPreview.scheme,
      path: `/${posix.parse(seed.path).name}.md`,
      query: seed.toString(),
    });
  }
}
