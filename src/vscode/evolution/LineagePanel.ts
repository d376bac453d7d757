import { posix } from 'node:path';
import * as vscode from 'vscode';
import { MOST_GENERATIONS, STABLE_SIMILARITY } from '../../evolution/lineage/signal';
import type { LineageState } from '../../protocol/lineage';
import { explain } from '../commands';
import type { Models } from '../models/registerModels';
import type { PanelFrame } from '../PanelHost';
import { onDidChangeSettings } from '../settings';
import { onDidChangeCode } from '../verify/onDidChangeCode';
import { watchStore } from '../watchStore';
import type { FolderEvolution } from './FolderEvolution';

export interface LineageServices {
  models: Models;
  /** Runs the lineage's generation in the background, where it outlives the panel. */
  run: (folder: FolderEvolution, path: string) => void;
}

/** The tab of one lineage. */
export class LineagePanel {
  startingFrom: number | null = null;
  readonly tab: vscode.WebviewPanel;
  readonly refresh: () => void;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    { tab, redraw }: PanelFrame,
    readonly folder: FolderEvolution,
    /** Names the lineage, whichever of its branches is on show. */
    readonly key: string,
    /** Any of its seeds. The branch on show is the newest through it. */
    public path: string,
    readonly services: LineageServices,
  ) {
    this.tab = tab;
    this.refresh = redraw;
    this.subscriptions = vscode.Disposable.from(
      watchStore(folder.engine.root, redraw),
      { dispose: folder.evolution.onChange(redraw) },
      services.models.onDidChange(redraw),
      onDidChangeSettings(redraw),
      onDidChangeCode(redraw),
      vscode.workspace.onDidGrantWorkspaceTrust(redraw),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  async state(): Promise<LineageState> {
    const { models } = this.services;
    const content = await this.folder
      .view(this.path)
      .catch((error: unknown) => ({ problem: explain(error) }));
    return {
      ref: { root: this.folder.engine.root, path: this.path },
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
