import type * as vscode from 'vscode';
import type { Engines } from '../engines';
import type { Models } from '../models/registerModels';

export function registerEvolution(
  _context: vscode.ExtensionContext,
  _engines: Engines,
  _models: Models,
): void {}
