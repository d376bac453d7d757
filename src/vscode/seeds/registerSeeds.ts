import type * as vscode from 'vscode';
import type { Engines } from '../engines';

export function registerSeeds(_context: vscode.ExtensionContext, _engines: Engines): void {}
