import { posix } from 'node:path';
import * as vscode from 'vscode';
import { type CurrentVersion, currentVersionOf } from '../../seed/files/currentVersion';
import { seedFrom } from '../../seed/files/loadSeed';
import type { Seed } from '../../seed/schema';
import { Problem } from '../../text/problem';
import { plainLabel, plainMessage } from '../plainText';
import { isSeed, SEED_FILES } from './seedDocuments';

export async function findSeeds(): Promise<vscode.Uri[]> {
  const seeds = await vscode.workspace.findFiles(SEED_FILES, '**/node_modules/**');
  return seeds.sort((a, b) => a.path.localeCompare(b.path));
}

/** The seed that a command is about: its argument, the open one, the only one, or the user's pick. */
export async function chooseSeed(argument: unknown): Promise<vscode.Uri | undefined> {
  if (argument instanceof vscode.Uri) return argument;
  // A row of the Seeds list.
  if (argument instanceof vscode.TreeItem && 'uri' in argument) return chooseSeed(argument.uri);
  const active = vscode.window.activeTextEditor?.document;
  if (active && isSeed(active)) return active.uri;
  const seeds = await findSeeds();
  if (seeds.length === 0)
    throw new Problem('no-seed', 'There is no seed here yet. Run "Ouroboros: Interview" to make one.');
  if (seeds.length === 1) return seeds[0];
  const items = seeds.map((uri) => ({
    uri,
    label: plainLabel(posix.basename(uri.path)),
    description: plainLabel(posix.dirname(vscode.workspace.asRelativePath(uri))),
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Choose a seed' }))?.uri;
}

/** The seed as the user sees it, unsaved edits included. Throws a Problem with the line of its first error. */
export async function seedAt(uri: vscode.Uri): Promise<Seed> {
  return seedFrom((await vscode.workspace.openTextDocument(uri)).getText(), posix.basename(uri.path));
}

/** The current version of a seed's feature, which alone is handed on. The user is told if that is another file. */
export async function currentSeedAt(uri: vscode.Uri): Promise<CurrentVersion> {
  const current = await currentVersionOf(uri.fsPath, await seedAt(uri));
  if (!current.note) return current;
  void vscode.window.showInformationMessage(plainMessage(current.note));
  return { ...current, seed: await seedAt(vscode.Uri.file(current.path)) };
}
