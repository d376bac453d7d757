import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { Engine } from '../interview/engine';
import type { EngineOptions } from '../interview/options';
import type { Models } from './models/registerModels';
import { setting, workspaceOptions } from './settings';

/** Names an interview among all the folders of a window. It is plain data, so it can be stored. */
export interface InterviewRef {
  root: string;
  id: string;
}

/** One live engine for each workspace folder, or one on global storage when no folder is open. */
export class Engines implements vscode.Disposable {
  private readonly byRoot = new Map<string, Engine>();
  private readonly changed = new vscode.EventEmitter<InterviewRef>();
  private readonly folderWatch = vscode.workspace.onDidChangeWorkspaceFolders(({ removed }) => {
    for (const { uri } of removed) {
      this.byRoot.get(uri.fsPath)?.dispose();
      this.byRoot.delete(uri.fsPath);
    }
  });

  /** Fires for what happens in this window. Other processes' writes need a file watcher. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly models: Models,
  ) {}

  /** In the order of the workspace's folders. Never empty. */
  all(): Engine[] {
    const folders = vscode.workspace.workspaceFolders ?? [];
    return folders.length > 0 ? folders.map(({ uri }) => this.forFolder(uri)) : [this.withoutFolder()];
  }

  /** The engine of the folder that holds the file. A file outside every folder gets the first engine. */
  forUri(uri: vscode.Uri | undefined): Engine {
    const folder =
      (uri && vscode.workspace.getWorkspaceFolder(uri)) ?? vscode.workspace.workspaceFolders?.[0];
    return folder ? this.forFolder(folder.uri) : this.withoutFolder();
  }

  /** Undefined once that folder has left the workspace. */
  forRoot(root: string): Engine | undefined {
    return this.all().find((engine) => engine.root === root);
  }

  dispose(): void {
    this.folderWatch.dispose();
    this.changed.dispose();
    for (const engine of this.byRoot.values()) engine.dispose();
  }

  private forFolder(folder: vscode.Uri): Engine {
    return this.open(folder, { workspace: () => workspaceOptions(folder) });
  }

  private withoutFolder(): Engine {
    return this.open(this.context.globalStorageUri, {
      workspace: () => ({ trusted: false }),
      chooseSeedPath,
    });
  }

  private open(folder: vscode.Uri, options: Pick<EngineOptions, 'workspace' | 'chooseSeedPath'>): Engine {
    const root = folder.fsPath;
    const existing = this.byRoot.get(root);
    if (existing) return existing;
    const engine = new Engine({
      ...options,
      root,
      live: true,
      model: () => this.models.interviewer(),
      advice: () => setting('advice'),
    });
    engine.onChange((id) => this.changed.fire({ root, id }));
    this.byRoot.set(root, engine);
    return engine;
  }
}

async function chooseSeedPath(fileName: string): Promise<string | undefined> {
  const chosen = await vscode.window.showSaveDialog({
    title: 'Save the Seed',
    defaultUri: vscode.Uri.joinPath(vscode.Uri.file(homedir()), fileName),
    filters: { YAML: ['yaml', 'yml'] },
  });
  return chosen?.fsPath;
}
