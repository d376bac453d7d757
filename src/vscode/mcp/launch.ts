import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type * as vscode from 'vscode';
import { findProgram } from '../../agents/findProgram';
import { DEFAULT_POLICY } from '../../ambiguity/policy';
import { replaceFile } from '../../store/files';
import { setting } from '../settings';
import type { Launch } from './clients';

const ENTRY_PIECE = 'main.cjs';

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
    ...(findProgram('node', [folder.fsPath], '.exe') ? { command: 'node' } : EDITOR_AS_NODE),
    args: argumentsFor(lasting(context), folder),
  };
}

export async function refreshLastingCopy(context: vscode.ExtensionContext): Promise<void> {
  if (existsSync(lasting(context))) await copyProgram(context);
}

/** Pieces are named by their content, and old ones stay, so a server that is running keeps working. */
async function copyProgram(context: vscode.ExtensionContext): Promise<void> {
  const piecesBeside = (program: string) => join(dirname(program), 'commands');
  const [from, to] = [piecesBeside(bundled(context)), piecesBeside(lasting(context))];
  const pieces = (await readdir(from)).filter((name) => name !== ENTRY_PIECE && !existsSync(join(to, name)));
  for (const name of [...pieces, ENTRY_PIECE]) await copyIfChanged(join(from, name), join(to, name));
  await copyIfChanged(bundled(context), lasting(context));
}

async function copyIfChanged(from: string, to: string): Promise<void> {
  const text = await readFile(from, 'utf8');
  if (text !== (await readFile(to, 'utf8').catch(() => undefined))) replaceFile(to, text);
}

/** An agent's interviews obey the same threshold and exclusions as the panel's. */
function argumentsFor(program: string, folder: vscode.Uri): string[] {
  const threshold = setting('threshold', folder);
  // The flag is a list with commas, so one inside a pattern becomes a wildcard.
  const exclude = setting('exclude', folder).map((pattern) => pattern.replaceAll(',', '?'));
  return [
    ...[program, 'mcp', '--dir', folder.fsPath],
    ...(threshold === DEFAULT_POLICY.threshold ? [] : [`--threshold=${threshold}`]),
    ...(exclude.length === 0 ? [] : [`--exclude=${exclude.join(',')}`]),
  ];
}
