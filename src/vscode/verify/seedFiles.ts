import { posix } from 'node:path';
import type * as vscode from 'vscode';
import { featuresOf } from '../../seed/files/features';
import { readSeedText } from '../../seed/files/loadSeed';
import { itemsIn } from '../../seed/items';
import { readSeed } from '../../seed/readSeed';
import type { Seed } from '../../seed/schema';
import { lineFinder } from '../../text/lines';
import { unsavedDocument } from '../documents';

export interface SeedFile {
  uri: vscode.Uri;
  text: string;
  /** Undefined while it has an error. */
  seed: Seed | undefined;
  error: string | undefined;
  /** Where each criterion begins. */
  lines: number[];
}

/** A seed as the user sees it, unsaved edits included. Undefined when it is gone. */
export async function readSeedFile(uri: vscode.Uri, known?: SeedFile): Promise<SeedFile | undefined> {
  const text = unsavedDocument(uri)?.getText() ?? (await readSeedText(uri.fsPath).catch(() => undefined));
  if (text === undefined) return undefined;
  if (text === known?.text) return known;
  const { seed, root, diagnostics } = readSeed(text);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const lineAt = lineFinder(text);
  const items = seed && root ? itemsIn({ text, seed, root }) : [];
  const lines = items.flatMap(({ criterion, node }) => (criterion ? lineAt(node.start) : []));
  return { uri, text, seed, error: error && `Line ${error.line}: ${error.message}`, lines };
}

export const nameOf = ({ uri }: SeedFile): string => posix.basename(uri.path);

/** A seed with an error is a feature of its own, under its file's name. */
export function featuresIn(
  files: readonly SeedFile[],
): { title: string; current: SeedFile; earlier: SeedFile[] }[] {
  const folderOf = ({ uri }: SeedFile) => posix.dirname(uri.toString());
  const valid = [...new Set(files.map(folderOf))].flatMap((folder) =>
    featuresOf(
      files.flatMap((file) => {
        const path = `.ouroboros/seeds/${nameOf(file)}`;
        return file.seed && folderOf(file) === folder ? { ...file, seed: file.seed, path } : [];
      }),
    ),
  );
  const invalid = files.filter(({ seed }) => !seed);
  return [...valid, ...invalid.map((file) => ({ title: nameOf(file), current: file, earlier: [] }))];
}
