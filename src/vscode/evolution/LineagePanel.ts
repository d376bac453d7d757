import { posix } from 'node:path';
import * as vscode from 'vscode';
import { MOST_GENERATIONS, STABLE_SIMILARITY } from '../../evolution/signal';
import { BUILT_IN } from '../../interview/state';
import { explain } from '../commands';
import type { Models } from '../models/registerModels';
import { PageLink } from '../PageLink';
import type { Drafts } from '../panel/Drafts';
import { showPage } from '../showPage';
import { carryOut } from './carryOut';
import type { FolderEvolution } from './FolderEvolution';
import { LineageAction, type LineageState } from './messages';

export interface LineageServices {
  extensionUri: vscode.Uri;
  models: Models;
  drafts: Drafts;
  /** Runs the lineage's generation in the background, where it outlives the panel. */
  run: (folder: FolderEvolution, path: string) => void;
}

/** The tab of one lineage. */
export class LineagePanel {
  startingFrom: number | null = null;
  private readonly link: PageLink<LineageState, LineageAction>;

  /** `path` is any seed of the lineage. The branch on show is the newest through it. */
  constructor(
    readonly tab: vscode.WebviewPanel,
    readonly folder: FolderEvolution,
    public path: string,
    readonly services: LineageServices,
  ) {
    this.link = new PageLink(tab.webview, {
      actions: LineageAction,
      state: () => this.state(),
      act: (action) => carryOut(action, this).finally(() => action.type !== 'keep-draft' && this.refresh()),
    });
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder.uriOf('.'), '.ouroboros/{seeds,generations}/*'),
    );
    const refresh = () => this.refresh();
    const subscriptions = vscode.Disposable.from(
      this.link,
      watcher,
      { dispose: folder.evolution.onChange(refresh) },
      ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) => event(refresh)),
      services.models.onDidChange(refresh),
      vscode.workspace.onDidChangeConfiguration(refresh),
      vscode.workspace.onDidGrantWorkspaceTrust(refresh),
    );
    tab.onDidDispose(() => void subscriptions.dispose());
    showPage(tab.webview, services.extensionUri, { page: 'lineage', title: 'Lineage' });
  }

  /** Unsent text is kept in the same store as an interview's. */
  get draftKey() {
    return { kind: 'interview', root: this.folder.engine.root, id: this.path } as const;
  }

  refresh(): void {
    this.link.refresh();
  }

  private async state(): Promise<LineageState> {
    const { models, drafts } = this.services;
    const content = await this.folder.evolution
      .view(this.path)
      .catch((error: unknown) => ({ problem: explain(error) }));
    return {
      ref: { root: this.folder.engine.root, path: this.path },
      drafts: drafts.of(this.draftKey),
      startingFrom: this.startingFrom,
      model: models.name() === BUILT_IN ? null : models.name(),
      trusted: vscode.workspace.isTrusted,
      limits: { similarity: STABLE_SIMILARITY, generations: MOST_GENERATIONS },
      content,
    };
  }
}

export function titleFor(firstSeed: string): string {
  return `Lineage: ${posix.basename(firstSeed).replace(/(\.draft)?\.ya?ml$/, '')}`;
}
