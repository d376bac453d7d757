import { posix } from 'node:path';
import * as vscode from 'vscode';
import { type CurrentVersion, currentVersionOf } from '../../seed/files/currentVersion';
import { seedFrom } from '../../seed/files/loadSeed';
import { type Staleness, stalenessOf } from '../../seed/files/staleness';
import type { Seed } from '../../seed/schema';
import { Problem } from '../../text/problem';
import { plainLabel, plainMessage } from '../plainText';
import { workspaceOptions } from '../settings';
import { featuresIn, readSeedFile } from '../verify/seedFiles';
import { isSeed, projectOf, SEED_FILES } from './seedDocuments';

export async function findSeeds(): Promise<vscode.Uri[]> {
  const seeds = await vscode.workspace.findFiles(SEED_FILES, '**/node_modules/**');
  return seeds.sort((a, b) => a.path.localeCompare(b.path));
}

/** The seed that a command is about: its argument, the open one, or the current version of a feature. */
export async function chooseSeed(argument: unknown): Promise<vscode.Uri | undefined> {
  if (argument instanceof vscode.Uri) return argument;
  // A row of the Seeds list.
  if (argument instanceof vscode.TreeItem && 'uri' in argument) return chooseSeed(argument.uri);
  const active = vscode.window.activeTextEditor?.document;
  if (active && isSeed(active)) return active.uri;
  const files = await Promise.all((await findSeeds()).map((uri) => readSeedFile(uri)));
  const items = featuresIn(files.filter((file) => file !== undefined)).map(({ title, current: { uri } }) => ({
    uri,
    label: plainLabel(title),
    description: plainLabel(vscode.workspace.asRelativePath(uri)),
  }));
  if (items.length === 0)
    throw new Problem('no-seed', 'There is no seed here yet. Run "Ouroboros: Interview" to make one.');
  if (items.length === 1) return items[0]?.uri;
  const options = { placeHolder: 'Choose a seed', matchOnDescription: true };
  return (await vscode.window.showQuickPick(items, options))?.uri;
}

/** The seed as the user sees it, unsaved edits included. Throws a Problem with the line of its first error. */
export async function seedAt(uri: vscode.Uri): Promise<Seed> {
  return seedFrom((await vscode.workspace.openTextDocument(uri)).getText(), posix.basename(uri.path));
}

export interface SeedToHandOn extends CurrentVersion {
  staleness: Staleness | undefined;
}

/** The current version of a seed's feature, which alone is handed on. The user is told if that is another file. */
export async function currentSeedAt(uri: vscode.Uri): Promise<SeedToHandOn> {
  const current = await currentVersionOf(uri.fsPath, await seedAt(uri));
  if (current.note) void vscode.window.showInformationMessage(plainMessage(current.note));
  const seed = current.note ? await seedAt(vscode.Uri.file(current.path)) : current.seed;
  const project = projectOf(uri);
  const staleness = project && (await stalenessOf(seed, project.fsPath, workspaceOptions(project)));
  return { ...current, seed, staleness };
}
