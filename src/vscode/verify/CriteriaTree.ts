import * as vscode from 'vscode';
import { featureStandings } from '../../seed/files/featureStandings';
import type { Seed } from '../../seed/schema';
import type { CodeState } from '../../verify/codeState';
import { codeToCompare, type LatestResult, latestResults } from '../../verify/results';
import { RESULT_FILES } from '../../verify/resultsFile';
import { isFlagged, tally } from '../../verify/verdict';
import { reportingFailure } from '../commands';
import { findSeeds } from '../seeds/chooseSeed';
import { projectOf, SEED_FILES } from '../seeds/seedDocuments';
import { workspaceOptions } from '../settings';
import {
  type CriterionItem,
  criterionItems,
  describeResult,
  itemIn,
  keepOnly,
  markResult,
} from './criterionItems';
import { onDidChangeCode } from './onDidChangeCode';
import { featuresIn, nameOf, readSeedFile, type SeedFile } from './seedFiles';

export interface SeedItems {
  uri: vscode.Uri;
  item: vscode.TestItem;
  /** Undefined while it has an error. */
  seed: Seed | undefined;
  criteria: CriterionItem[];
  /** A later version of its feature has taken its place. */
  isEarlier: boolean;
}

const EARLIER = 'earlier';

/** Features, their criteria and the criteria's tests, as the Test Explorer and the gutter show them. */
export class CriteriaTree implements vscode.Disposable {
  readonly controller = vscode.tests.createTestController('ouroboros', 'Seed criteria');
  seeds: SeedItems[] = [];
  private readonly watchers = [SEED_FILES, RESULT_FILES].map((glob) =>
    vscode.workspace.createFileSystemWatcher(glob),
  );
  private readonly codeWatcher = onDidChangeCode(() => reportingFailure(() => this.showLatest()));
  private readonly files = new Map<string, SeedFile>();
  /** The result that each criterion's mark stands for. */
  private readonly marked = new WeakMap<vscode.TestItem, string>();
  private discovered: Promise<void> | undefined;
  private runs = 0;
  private latestShowing: Promise<void> = Promise.resolve();

  constructor() {
    this.controller.resolveHandler = this.controller.refreshHandler = () => this.discover();
    const [seeds, results] = this.watchers;
    for (const event of ['onDidCreate', 'onDidChange', 'onDidDelete'] as const) {
      seeds?.[event]((uri) => reportingFailure(() => this.load(uri)));
      results?.[event](() => reportingFailure(() => this.showLatest()));
    }
  }

  async discover(): Promise<void> {
    const known = Array.from(this.files.values(), ({ uri }) => uri);
    for (const uri of [...known, ...(await findSeeds())]) await this.read(uri);
    await this.rebuild();
  }

  /** Reads a seed afresh. Where it goes in the tree depends on the other seeds, so those are read once too. */
  async load(uri: vscode.Uri): Promise<void> {
    await (this.discovered ??= this.discover());
    if (await this.read(uri)) await this.rebuild();
  }

  /** While a run lasts its results are newer than those that are kept, so the tree holds still. */
  async during<Result>(run: () => Promise<Result>): Promise<Result> {
    this.runs += 1;
    try {
      return await run();
    } finally {
      this.runs -= 1;
      await this.rebuild();
    }
  }

  show(run: vscode.TestRun, seed: SeedItems, criterion: CriterionItem, result: LatestResult): void {
    describeResult(this.controller, criterion, result, projectOf(seed.uri));
    markResult(run, criterion.item, result);
    this.marked.set(criterion.item, signatureOf(result));
  }

  dispose(): void {
    for (const watcher of [...this.watchers, this.codeWatcher]) watcher.dispose();
    this.controller.dispose();
  }

  /** Whether the seed has changed. */
  private async read(uri: vscode.Uri): Promise<boolean> {
    const known = this.files.get(uri.toString());
    const file = await readSeedFile(uri, known);
    if (file) this.files.set(uri.toString(), file);
    else this.files.delete(uri.toString());
    return file !== known;
  }

  private async rebuild(): Promise<void> {
    if (this.runs > 0) return;
    const { controller } = this;
    this.seeds = [];
    const features = featuresIn([...this.files.values()]).map(({ title, current, earlier }) => {
      const feature = this.addSeed(controller.items, current, title, false);
      if (earlier.length === 0) {
        feature.children.delete(EARLIER);
        return feature;
      }
      const group = itemIn(controller, feature.children, EARLIER, 'Earlier versions');
      group.sortText = 'last';
      const versions = earlier.map((file) => this.addSeed(group.children, file, nameOf(file), true));
      keepOnly(group.children, versions);
      return feature;
    });
    keepOnly(controller.items, features);
    await this.showLatest();
  }

  private addSeed(parent: vscode.TestItemCollection, file: SeedFile, label: string, isEarlier: boolean) {
    const { uri, seed, error } = file;
    const item = itemIn(this.controller, parent, uri.toString(), label, uri);
    item.error = error && new vscode.MarkdownString().appendText(error);
    const criteria = criterionItems(this.controller, item, file);
    const group = item.children.get(EARLIER);
    keepOnly(item.children, [...criteria.map((criterion) => criterion.item), ...(group ? [group] : [])]);
    this.seeds.push({ uri, item, seed, criteria, isEarlier });
    return item;
  }

  /** One after the other, so that an older look at the code cannot overwrite a newer one. */
  private showLatest(): Promise<void> {
    const show = async () => {
      const roots = new Set(this.seeds.flatMap(({ uri }) => projectOf(uri)?.fsPath ?? []));
      const codes = new Map<string, CodeState | undefined>();
      for (const root of roots) codes.set(root, await codeToCompare(root));
      if (this.runs > 0) return;
      this.showResults(codes);
      for (const [root, code] of codes) await this.showStates(root, code);
    };
    return (this.latestShowing = this.latestShowing.then(show, show));
  }

  /** Also those that a terminal or the lineage brought about. */
  private showResults(codes: ReadonlyMap<string, CodeState | undefined>): void {
    const shown: [SeedItems, CriterionItem, LatestResult][] = [];
    for (const entry of this.seeds) {
      const { uri, item, seed, criteria, isEarlier } = entry;
      const project = projectOf(uri);
      const root = project?.fsPath;
      const results = root && seed ? latestResults({ root, path: uri.fsPath, seed }, codes.get(root)) : [];
      for (const criterion of criteria) {
        const result = results[criterion.index];
        if (!result) continue;
        describeResult(this.controller, criterion, result, project);
        // The editor sums marks upwards, and an earlier version's failure is not the feature's.
        if (this.marked.has(criterion.item) || (!isEarlier && (result.at ?? result.formerly))) {
          shown.push([entry, criterion, result]);
        }
      }
      item.tags = [...new Set(criteria.flatMap((criterion) => criterion.item.tags))];
    }

    if (shown.every(([, { item }, result]) => this.marked.get(item) === signatureOf(result))) return;
    // The editor's count is of the last run alone, so this one has every result.
    const items = shown.map(([, { item }]) => item);
    const inBackground = new vscode.TestRunRequest(items, [], undefined, false, true);
    const run = this.controller.createTestRun(inBackground, 'Latest results', false);
    for (const each of shown) this.show(run, ...each);
    run.appendOutput(
      `Nothing was run. The latest results are ${tally(shown.map(([, , result]) => result)).text}.\r\n`,
    );
    run.end();
  }

  /** Each feature's state, in the words of the Seeds list. */
  private async showStates(root: string, code: CodeState | undefined): Promise<void> {
    const project = vscode.Uri.file(root);
    const { features } = await featureStandings(root, workspaceOptions(project), Promise.resolve(code));
    for (const { current, summary } of features) {
      const item = this.controller.items.get(vscode.Uri.joinPath(project, current.path).toString());
      if (item) item.description = summary;
    }
  }
}

function signatureOf(result: LatestResult): string {
  return JSON.stringify([result.outcome, result.reason, isFlagged(result)]);
}
