import type * as vscode from 'vscode';

export function registerMcp(_context: vscode.ExtensionContext): void {}
