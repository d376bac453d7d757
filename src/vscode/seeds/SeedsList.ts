import { join, posix } from 'node:path';
import * as vscode from 'vscode';
import type { Feature, SeedVersion } from '../../seed/files/features';
import { type FeatureStanding, featureStandings } from '../../seed/files/featureStandings';
import type { FeatureState } from '../../seed/standing';
import { folderNote } from '../folderNote';
import { plainLabel } from '../plainText';
import { workspaceOptions } from '../settings';
import { Throttle } from '../Throttle';
import { onDidChangeCode } from '../verify/onDidChangeCode';

/** Verifying writes many results, and saving all writes many files. */
const SETTLE_MS = 500;

const ICONS: Record<FeatureState, [icon: string, colour?: string]> = {
  draft: ['edit'],
  ready: ['circle-large-outline'],
  'partly passing': ['pie-chart', 'testing.iconQueued'],
  passing: ['pass', 'testing.iconPassed'],
  proven: ['verified-filled', 'testing.iconPassed'],
  stale: ['warning', 'list.warningForeground'],
};

/** A row that opens a seed file. The commands of its menu take it as their argument. */
class SeedRow extends vscode.TreeItem {
  readonly uri: vscode.Uri;

  constructor(
    root: string,
    path: string,
    label: string,
    readonly versions: SeedRow[] = [],
  ) {
    const { Collapsed, None } = vscode.TreeItemCollapsibleState;
    super(plainLabel(label), versions.length > 0 ? Collapsed : None);
    this.uri = vscode.Uri.file(join(root, path));
    this.id = this.uri.toString();
    this.contextValue = 'seed';
    this.command = { command: 'vscode.open', title: 'Open Seed', arguments: [this.uri] };
  }
}

/** The Seeds list: each feature once, with its state, and its other versions beneath. */
export class SeedsList implements vscode.TreeDataProvider<SeedRow>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<undefined>();
  private readonly subscriptions: { dispose(): unknown }[];

  readonly onDidChangeTreeData = this.changed.event;

  /** `onDidChangeStore` fires when anything under a root's `.ouroboros` changes. */
  constructor(
    private readonly roots: () => string[],
    onDidChangeStore: vscode.Event<unknown>,
  ) {
    const updates = new Throttle(SETTLE_MS, () => this.changed.fire(undefined));
    this.subscriptions = [
      this.changed,
      updates,
      onDidChangeStore(updates.request),
      onDidChangeCode(updates.request),
      vscode.languages.onDidChangeDiagnostics(
        ({ uris }) => uris.some(({ path }) => path.includes('/.ouroboros/seeds/')) && updates.request(),
      ),
      vscode.window.registerTreeDataProvider('ouroboros.seeds', this),
    ];
  }

  async getChildren(row?: SeedRow): Promise<SeedRow[]> {
    return row ? row.versions : (await Promise.all(this.roots().map(rowsOf))).flat();
  }

  getTreeItem(row: SeedRow): vscode.TreeItem {
    return row;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}

async function rowsOf(root: string): Promise<SeedRow[]> {
  const { features, unreadable } = await featureStandings(root, workspaceOptions(vscode.Uri.file(root)));
  return [
    ...features.map((feature) => featureRow(root, feature)),
    ...unreadable.map(({ path, code, message }) =>
      Object.assign(new SeedRow(root, path, posix.basename(path)), {
        description: code === 'merge-conflict' ? 'merge conflict' : 'cannot be read',
        tooltip: message,
        iconPath: new vscode.ThemeIcon('error', new vscode.ThemeColor('list.errorForeground')),
      }),
    ),
  ];
}

function featureRow(root: string, feature: FeatureStanding): SeedRow {
  const { title, current, earlier, rivals, state, summary } = feature;
  const [icon, colour] = ICONS[state];
  const versions = earlier.map((version) => versionRow(root, feature, version));
  const branches = rivals.length > 0 ? `${rivals.length + 1} branches` : '';
  return Object.assign(new SeedRow(root, current.path, title, versions), {
    description: [summary, branches, folderNote(root)].filter(Boolean).join(' · '),
    tooltip: `${title}: ${summary}\n${current.seed.goal}\n${current.path}`,
    iconPath: new vscode.ThemeIcon(icon, colour ? new vscode.ThemeColor(colour) : undefined),
  });
}

function versionRow(root: string, { rivals }: Feature, version: SeedVersion): SeedRow {
  const { path, seed } = version;
  const isRival = rivals.includes(version);
  const kind = isRival ? 'another branch' : seed.metadata.degraded ? 'draft' : 'earlier';
  return Object.assign(new SeedRow(root, path, posix.basename(path)), {
    description: [kind, seed.metadata.created_at?.slice(0, 10)].filter(Boolean).join(' · '),
    tooltip: isRival
      ? 'This and the current version were made from the same seed. Carry over what you need, then delete one of them.'
      : seed.goal,
    iconPath: new vscode.ThemeIcon(isRival ? 'git-branch' : 'history'),
  });
}
