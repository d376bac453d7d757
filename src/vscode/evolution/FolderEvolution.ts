import { resolve } from 'node:path';
import * as vscode from 'vscode';
import type { Agent } from '../../agents/presets';
import { Evolution } from '../../evolution/evolution';
import type { EvolutionView } from '../../evolution/view/view';
import type { Engine } from '../../interview/engine';
import type { Models } from '../models/registerModels';
import { approveCommands } from '../seeds/approveCommands';
import { setting } from '../settings';
import { chooseAgent } from './chooseAgent';
import { ReportMarks } from './ReportMarks';

/** One folder's lineages, with the editor's settings, dialogs and model behind them. */
export class FolderEvolution {
  readonly evolution: Evolution;
  private readonly marks: ReportMarks;
  private agent: Agent | undefined;

  constructor(
    readonly engine: Engine,
    context: vscode.ExtensionContext,
    models: Models,
  ) {
    const { root, workspace } = engine;
    this.marks = new ReportMarks(workspace, (path) => this.uriOf(path));
    this.evolution = new Evolution({
      root,
      workspace,
      model: () => models.chatModel(),
      approveCommands: (commands) => approveCommands(context, root, commands),
      agent: async () => (this.agent ??= await chooseAgent()),
      stagnationWindow: () => setting('evolution.stagnationWindow', this.uriOf('.')),
      timeoutSeconds: () => setting('verify.timeoutSeconds', this.uriOf('.')),
    });
  }

  /** The lineage as its page shows it. Its reports are marked in the code as well. */
  async view(path: string): Promise<EvolutionView> {
    const view = await this.evolution.view(path);
    if (!view.working) await this.marks.show(view);
    return view;
  }

  dispose(): void {
    this.marks.dispose();
    void this.evolution.dispose();
  }

  uriOf(path: string): vscode.Uri {
    return vscode.Uri.file(resolve(this.engine.root, path));
  }

  /** The user is asked once for each run, and again after the agent has failed. */
  forgetAgent(): void {
    this.agent = undefined;
  }
}
