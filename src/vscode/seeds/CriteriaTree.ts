import { posix } from 'node:path';
import * as vscode from 'vscode';
import { criterionKey } from '../../seed/criterionKey';
import { readSeedText } from '../../seed/files/loadSeed';
import { itemsIn } from '../../seed/items';
import { readSeed } from '../../seed/readSeed';
import type { Criterion, Seed } from '../../seed/schema';
import { lineFinder } from '../../text/lines';
import { shorten } from '../../text/phrases';
import { reportingFailure } from '../commands';
import { unsavedDocument } from '../documents';
import { plainLabel } from '../plainText';
import { findSeeds } from './chooseSeed';
import { needsPerson } from './marks';
import { SEED_FILES } from './seedDocuments';

export const BY_PERSON = new vscode.TestTag('by-person');

export interface SeedTests {
  uri: vscode.Uri;
  seed: Seed;
  tests: { item: vscode.TestItem; criterion: Criterion }[];
}

/** Seeds and their criteria, as the Test Explorer and the gutter show them. */
export class CriteriaTree implements vscode.Disposable {
  readonly controller = vscode.tests.createTestController('ouroboros', 'Seed criteria');
  private readonly watcher = vscode.workspace.createFileSystemWatcher(SEED_FILES);

  constructor() {
    const { controller, watcher } = this;
    controller.resolveHandler = controller.refreshHandler = () => this.discover();
    watcher.onDidCreate((uri) => reportingFailure(() => this.load(uri)));
    watcher.onDidChange((uri) => reportingFailure(() => this.load(uri)));
    watcher.onDidDelete((uri) => controller.items.delete(uri.toString()));
  }

  async discover(): Promise<void> {
    const known = Array.from(this.controller.items, ([, { uri }]) => uri).filter((uri) => uri !== undefined);
    const all = new Map([...known, ...(await findSeeds())].map((uri) => [uri.toString(), uri]));
    for (const uri of all.values()) await this.load(uri);
  }

  /** Reads a seed afresh, unsaved edits included, and brings its items up to date. */
  async load(uri: vscode.Uri): Promise<SeedTests | undefined> {
    const id = uri.toString();
    const text = unsavedDocument(uri)?.getText() ?? (await readSeedText(uri.fsPath).catch(() => undefined));
    if (text === undefined) {
      this.controller.items.delete(id);
      return undefined;
    }

    const { seed, root, diagnostics } = readSeed(text);
    const file =
      this.controller.items.get(id) ??
      this.controller.createTestItem(id, plainLabel(posix.basename(uri.path)), uri);
    this.controller.items.add(file);
    const error = diagnostics.find(({ severity }) => severity === 'error');
    file.error = error && new vscode.MarkdownString().appendText(`Line ${error.line}: ${error.message}`);
    if (!seed || !root) return undefined;

    const copies = new Map<string, number>();
    const lineAt = lineFinder(text);
    const tests = itemsIn({ text, seed, root }).flatMap(({ criterion, node }, index) => {
      if (!criterion) return [];
      // An id that follows the content drops an old result when the criterion changes.
      const key = criterionKey(criterion);
      copies.set(key, (copies.get(key) ?? 0) + 1);
      const childId = `${key}-${copies.get(key) ?? 0}`;
      const label = plainLabel(shorten(criterion.description, 200)) || 'Empty criterion';
      const item = file.children.get(childId) ?? this.controller.createTestItem(childId, label, uri);
      const line = lineAt(node.start) - 1;
      item.range = new vscode.Range(line, 0, line, 0);
      item.sortText = String(index).padStart(6, '0');
      item.description = needsPerson(criterion) ? 'checked by a person' : '';
      item.tags = needsPerson(criterion) ? [BY_PERSON] : [];
      return [{ item, criterion }];
    });
    file.children.replace(tests.map(({ item }) => item));
    file.tags = tests.some(({ criterion }) => needsPerson(criterion)) ? [BY_PERSON] : [];
    return { uri, seed, tests };
  }

  dispose(): void {
    this.watcher.dispose();
    this.controller.dispose();
  }
}
