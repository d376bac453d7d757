import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import type { Engines } from '../engines';
import type { Models } from '../models/registerModels';
import { chooseSeed } from '../seeds/chooseSeed';
import type { LineagePanels } from './LineagePanels';

const VIEW_TYPE = 'ouroboros.lineage';

/** Everything behind the two commands is loaded on first use. */
export function registerEvolution(context: vscode.ExtensionContext, engines: Engines, models: Models): void {
  let loading: Promise<LineagePanels> | undefined;
  const panels = () =>
    (loading ??= import('./LineagePanels').then(({ LineagePanels }) => {
      const loaded = new LineagePanels(context, engines, models, VIEW_TYPE);
      context.subscriptions.push(loaded);
      return loaded;
    }));
  const open = (evolve: boolean) => async (argument: unknown) => {
    const seed = await chooseSeed(argument);
    if (seed) await (await panels()).open(seed, { evolve });
  };

  registerCommand(context, 'ouroboros.evolveSeed', open(true));
  registerCommand(context, 'ouroboros.showLineage', open(false));
  context.subscriptions.push(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (tab, state) => (await panels()).restore(tab, state),
    }),
  );
}
