import * as vscode from 'vscode';
import { MOST_GENERATIONS } from '../../evolution/lineage/signal';
import type { EvolutionView } from '../../evolution/view/view';
import type { Engine } from '../../interview/engine';
import { LineageAction, LineageRef } from '../../protocol/lineage';
import { Problem } from '../../text/problem';
import { reportingFailure } from '../commands';
import type { Engines } from '../engines';
import type { Models } from '../models/registerModels';
import { PanelHost } from '../PanelHost';
import { plainMessage } from '../plainText';
import { Throttle } from '../Throttle';
import { carryOut } from './carryOut';
import { FolderEvolution } from './FolderEvolution';
import { LineagePanel, type LineageServices, titleFor } from './LineagePanel';

/** An agent's progress comes word by word. */
const CHECK_MS = 500;

/** The open lineage tabs, at most one for each lineage, and the runs behind them. */
export class LineagePanels {
  private readonly folders = new Map<Engine, FolderEvolution>();
  /** A tab's key is the address of its lineage's first seed. */
  private readonly host: PanelHost<LineagePanel, LineageAction>;
  private readonly announced = new Set<string>();
  private readonly services: LineageServices;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly engines: Engines,
    private readonly models: Models,
    viewType: string,
  ) {
    const run = (folder: FolderEvolution, path: string) =>
      void reportingFailure(() => this.run(folder, path));
    this.services = { models, run };
    this.host = new PanelHost(context, { viewType, page: 'lineage', actions: LineageAction, carryOut });
  }

  /** To `evolve` offers the next generation, or resumes the one that is in progress. */
  async open(seed: vscode.Uri, { evolve }: { evolve: boolean }): Promise<void> {
    if (!vscode.workspace.workspaceFolders?.length || seed.scheme === 'untitled')
      throw new Problem(
        'no-folder',
        'A lineage is kept beside its project. Open that folder and save the seed in it, then try again.',
      );
    const folder = this.folderOf(this.engines.forUri(seed));
    const path = await folder.evolution.bringIn(seed.fsPath);
    const { panel, view } = await this.show(folder, path);
    if (evolve && view?.phase === 'idle' && view.generation < MOST_GENERATIONS)
      panel.startingFrom = view.generation;
    if (evolve && view && view.phase !== 'idle' && !view.prompt && !view.working)
      this.services.run(folder, path);
    panel.refresh();
  }

  /** Nothing runs on a reload: the page offers to resume. */
  async restore(tab: vscode.WebviewPanel, stored: unknown): Promise<void> {
    const ref = LineageRef.safeParse(stored).data;
    const engine = ref && this.engines.forRoot(ref.root);
    if (engine) await this.show(this.folderOf(engine), ref.path, tab);
    else tab.dispose();
  }

  dispose(): void {
    for (const folder of this.folders.values()) folder.dispose();
  }

  private folderOf(engine: Engine): FolderEvolution {
    const folder = this.folders.get(engine) ?? new FolderEvolution(engine, this.context, this.models);
    this.folders.set(engine, folder);
    return folder;
  }

  private async show(folder: FolderEvolution, path: string, restored?: vscode.WebviewPanel) {
    // The page explains a lineage that cannot be read.
    const view = await folder.evolution.view(path).catch(() => undefined);
    const first = view?.generations[0]?.path ?? path;
    const key = folder.uriOf(first).toString();
    let panel = this.host.find(key);
    if (panel) {
      restored?.dispose();
      panel.path = path;
      panel.tab.reveal();
    } else {
      panel = this.host.open(
        titleFor(first),
        (frame) => new LineagePanel(frame, folder, key, path, this.services),
        restored,
      );
    }
    return { panel, view };
  }

  private async run(folder: FolderEvolution, path: string): Promise<void> {
    const { evolution } = folder;
    // An agent that waits for a permission would otherwise wait unseen.
    const checks = new Throttle(CHECK_MS, async () => {
      const view = await evolution.view(path).catch(() => undefined);
      if (view?.phase === 'permitting') this.announce(folder, path, view);
    });
    const unwatch = evolution.onChange(checks.request);
    this.announce(folder, path, await evolution.run(path).finally(unwatch));
  }

  /** Tells of a prompt or an ending that the user cannot see. */
  private announce(
    folder: FolderEvolution,
    path: string,
    { generations, prompt, headline, explanation, generation, seed }: EvolutionView,
  ): void {
    const key = folder.uriOf(generations[0]?.path ?? path).toString();
    const news = [key, seed, generation, prompt?.id].join();
    if (this.host.find(key)?.tab.visible || this.announced.has(news)) return;
    this.announced.add(news);
    void reportingFailure(async () => {
      if (
        await vscode.window.showInformationMessage(
          plainMessage(prompt?.text ?? `${headline}. ${explanation}`),
          'Show Lineage',
        )
      )
        await this.show(folder, path);
    });
  }
}
