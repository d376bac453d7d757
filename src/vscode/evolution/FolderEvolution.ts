import { resolve } from 'node:path';
import * as vscode from 'vscode';
import type { Agent } from '../../agents/presets';
import { Evolution } from '../../evolution/evolution';
import type { Engine } from '../../interview/engine';
import type { Models } from '../models/registerModels';
import { approveCommands } from '../seeds/approveCommands';
import { markOf } from '../seeds/marks';
import { setting } from '../settings';
import { chooseAgent } from './chooseAgent';

/** One folder's lineages, with the editor's settings, dialogs and model behind them. */
export class FolderEvolution {
  readonly evolution: Evolution;
  private agent: Agent | undefined;

  constructor(
    readonly engine: Engine,
    context: vscode.ExtensionContext,
    models: Models,
  ) {
    const { root, workspace } = engine;
    this.evolution = new Evolution({
      root,
      workspace,
      model: () => models.chatModel(),
      approveCommands: (commands) => approveCommands(context, root, commands),
      agent: async () => (this.agent ??= await chooseAgent()),
      markOf: (path, criterion) => markOf(context, this.uriOf(path), criterion)?.status,
      stagnationWindow: () => setting('evolution.stagnationWindow', this.uriOf('.')),
      timeoutSeconds: () => setting('verify.timeoutSeconds', this.uriOf('.')),
    });
  }

  uriOf(path: string): vscode.Uri {
    return vscode.Uri.file(resolve(this.engine.root, path));
  }

  /** The user is asked once for each run, and again after the agent has failed. */
  forgetAgent(): void {
    this.agent = undefined;
  }
}
