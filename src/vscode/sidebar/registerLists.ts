import { join, resolve } from 'node:path';
import * as vscode from 'vscode';
import { interviewIds } from '../../interview/log/interviewLogs';
import type { Engines } from '../engines';
import type { Interviews, Listed } from '../Interviews';
import { plainLabel } from '../plainText';
import { Throttle } from '../Throttle';
import { describeListing, folderNote, STATUSES } from './describeListing';

/** One reply writes many events. */
const SETTLE_MS = 200;

/** The lists of interviews and seeds. The editor asks for their rows only while they show. */
export function registerLists(
  context: vscode.ExtensionContext,
  engines: Engines,
  interviews: Interviews,
): void {
  const changed = new vscode.EventEmitter<undefined>();
  const seeds = () =>
    engines
      .all()
      .flatMap((engine) => engine.seeds().map((path) => vscode.Uri.file(resolve(engine.root, path))));

  function update(): void {
    // This reads no log, so that many saved interviews do not slow the editor's start.
    const hasInterviews = engines.all().some(({ root }) => interviewIds(root).length > 0);
    void vscode.commands.executeCommand('setContext', 'ouroboros.hasInterviews', hasInterviews);
    void vscode.commands.executeCommand('setContext', 'ouroboros.hasSeeds', seeds().length > 0);
    changed.fire(undefined);
  }

  const updates = new Throttle(SETTLE_MS, update);
  context.subscriptions.push(
    changed,
    interviews.onDidChangeStore(updates.request),
    updates,
    vscode.window.registerTreeDataProvider<Listed>('ouroboros.interviews', {
      onDidChangeTreeData: changed.event,
      getChildren: () => interviews.list(),
      getTreeItem: interviewItem,
    }),
    vscode.window.registerTreeDataProvider<vscode.Uri>('ouroboros.seeds', {
      onDidChangeTreeData: changed.event,
      getChildren: seeds,
      getTreeItem: (seed) => seedItem(seed, engines.forUri(seed).root),
    }),
  );
  update();
}

function interviewItem(listed: Listed): vscode.TreeItem {
  const { root, id, title, status, problem } = listed;
  const item = new vscode.TreeItem(plainLabel(title));
  item.id = join(root, id);
  item.description = describeListing(listed);
  item.tooltip = problem ?? title;
  item.iconPath = new vscode.ThemeIcon(STATUSES[status].icon);
  item.command = {
    command: 'ouroboros.resumeInterview',
    title: 'Resume Interview',
    arguments: [{ root, id }],
  };
  return item;
}

function seedItem(seed: vscode.Uri, root: string): vscode.TreeItem {
  const item = new vscode.TreeItem(seed);
  item.contextValue = 'seed';
  item.description = folderNote(root);
  item.command = { command: 'vscode.open', title: 'Open Seed', arguments: [seed] };
  return item;
}
