import { join } from 'node:path';
import * as vscode from 'vscode';
import { interviewIds } from '../../interview/log/interviewLogs';
import type { Engines } from '../engines';
import type { Interviews, Listed } from '../Interviews';
import { plainLabel } from '../plainText';
import { SeedsList } from '../seeds/SeedsList';
import { Throttle } from '../Throttle';
import { describeListing, STATUSES } from './describeListing';

/** One reply writes many events. */
const SETTLE_MS = 200;

/** The lists of interviews and seeds. The editor asks for their rows only while they show. */
export function registerLists(
  context: vscode.ExtensionContext,
  engines: Engines,
  interviews: Interviews,
): void {
  const changed = new vscode.EventEmitter<undefined>();

  function update(): void {
    // This reads no log, so that many saved interviews do not slow the editor's start.
    const hasInterviews = engines.all().some(({ root }) => interviewIds(root).length > 0);
    const hasSeeds = engines.all().some((engine) => engine.seeds().length > 0);
    void vscode.commands.executeCommand('setContext', 'ouroboros.hasInterviews', hasInterviews);
    void vscode.commands.executeCommand('setContext', 'ouroboros.hasSeeds', hasSeeds);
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
    new SeedsList(() => engines.all().map(({ root }) => root), interviews.onDidChangeStore),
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
