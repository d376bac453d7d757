import { posix } from 'node:path';
import * as vscode from 'vscode';
import { MOST_GENERATIONS, STABLE_SIMILARITY } from '../../evolution/lineage/signal';
import { LineageAction, type LineageState } from '../../protocol/lineage';
import { explain } from '../commands';
import type { Drafts } from '../Drafts';
import type { Models } from '../models/registerModels';
import { PageLink } from '../PageLink';
import { onDidChangeSettings } from '../settings';
import { showPage } from '../showPage';
import { watchStore } from '../watchStore';
import { carryOut } from './carryOut';
import type { FolderEvolution } from './FolderEvolution';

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

  constructor(
    readonly tab: vscode.WebviewPanel,
    readonly folder: FolderEvolution,
    /** Names the lineage, whichever of its branches is on show. */
    readonly key: string,
    /** Any of its seeds. The branch on show is the newest through it. */
    public path: string,
    readonly services: LineageServices,
  ) {
    this.link = new PageLink(tab.webview, {
      actions: LineageAction,
      state: () => this.state(),
      act: (action) => carryOut(action, this).finally(() => action.type !== 'keep-draft' && this.refresh()),
    });
    const refresh = () => this.refresh();
    const subscriptions = vscode.Disposable.from(
      this.link,
      watchStore(folder.engine.root, refresh),
      { dispose: folder.evolution.onChange(refresh) },
      services.models.onDidChange(refresh),
      onDidChangeSettings(refresh),
      vscode.workspace.onDidGrantWorkspaceTrust(refresh),
    );
    tab.iconPath = vscode.Uri.joinPath(services.extensionUri, 'media', 'icon.png');
    tab.onDidDispose(() => void subscriptions.dispose());
    showPage(tab.webview, services.extensionUri, { page: 'lineage', title: 'Lineage' });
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
      drafts: drafts.of(this.key),
      startingFrom: this.startingFrom,
      model: models.name(),
      trusted: vscode.workspace.isTrusted,
      limits: { similarity: STABLE_SIMILARITY, generations: MOST_GENERATIONS },
      content,
    };
  }
}

export function titleFor(firstSeed: string): string {
  return `Lineage: ${posix.basename(firstSeed).replace(/(\.draft)?\.ya?ml$/, '')}`;
}
