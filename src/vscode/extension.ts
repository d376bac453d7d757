import * as vscode from 'vscode';
import { Engines } from './engines';
import { registerEvolution } from './evolution/registerEvolution';
import { registerMcp } from './mcp/registerMcp';
import { registerModels } from './models/registerModels';
import { registerInterviews } from './registerInterviews';
import { registerSeeds } from './seeds/registerSeeds';

export function activate(context: vscode.ExtensionContext): void {
  const output = vscode.window.createOutputChannel('Ouroboros', { log: true });
  const models = registerModels(context, output);
  const engines = new Engines(context, models);
  context.subscriptions.push(output, engines);

  registerInterviews(context, engines, models);
  registerSeeds(context);
  registerEvolution(context, engines, models);
  registerMcp(context);
}
