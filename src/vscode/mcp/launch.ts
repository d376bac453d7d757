import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import * as vscode from 'vscode';
import { DEFAULT_POLICY } from '../../ambiguity/policy';
import { replaceFile } from '../../store/files';
import type { Launch } from './clients';

const bundled = (context: vscode.ExtensionContext) => context.asAbsolutePath(join('dist', 'cli.js'));

/** With no folder open, global storage is scanned as the workspace. The scan skips `.ouroboros`. */
const lasting = ({ globalStorageUri }: vscode.ExtensionContext) =>
  join(globalStorageUri.fsPath, '.ouroboros', 'cli.cjs');

/** The editor's own program can act as Node. */
const EDITOR_AS_NODE = { command: process.execPath, env: { ELECTRON_RUN_AS_NODE: '1' } };

export function editorLaunch(context: vscode.ExtensionContext, folder: vscode.Uri): Launch {
  return { ...EDITOR_AS_NODE, args: argumentsFor(bundled(context), folder) };
}

/** The paths of the extension and of a remote editor change with each version, so these name neither if they can. */
export async function lastingLaunch(context: vscode.ExtensionContext, folder: vscode.Uri): Promise<Launch> {
  await copyProgram(context);
  return {
    ...(hasNode() ? { command: 'node' } : EDITOR_AS_NODE),
    args: argumentsFor(lasting(context), folder),
  };
}

export async function refreshLastingCopy(context: vscode.ExtensionContext): Promise<void> {
  if (existsSync(lasting(context))) await copyProgram(context);
}

async function copyProgram(context: vscode.ExtensionContext): Promise<void> {
  const program = await readFile(bundled(context), 'utf8');
  const copy = await readFile(lasting(context), 'utf8').catch(() => undefined);
  if (copy !== program) replaceFile(lasting(context), program);
}

/** An agent's interviews obey the same threshold and exclusions as the panel's. */
function argumentsFor(program: string, folder: vscode.Uri): string[] {
  const settings = vscode.workspace.getConfiguration('ouroboros', folder);
  const threshold = settings.get('threshold', DEFAULT_POLICY.threshold);
  // The flag is a list with commas, so one inside a pattern becomes a wildcard.
  const exclude = settings.get<string[]>('exclude', []).map((pattern) => pattern.replaceAll(',', '?'));
  return [
    ...[program, 'mcp', '--dir', folder.fsPath],
    ...(threshold === DEFAULT_POLICY.threshold ? [] : [`--threshold=${threshold}`]),
    ...(exclude.length === 0 ? [] : [`--exclude=${exclude.join(',')}`]),
  ];
}

function hasNode(): boolean {
  const name = process.platform === 'win32' ? 'node.exe' : 'node';
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
}
