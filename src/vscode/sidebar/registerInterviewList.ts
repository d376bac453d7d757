import { join } from 'node:path';
import * as vscode from 'vscode';
import { folderNote } from '../folderNote';
import type { Interviews, Listed } from '../Interviews';
import { plainLabel } from '../plainText';
import { Throttle } from '../Throttle';
import { joined, scoreOf, STATUSES, statusOf } from './describeListing';

/** One reply writes many events. */
const SETTLE_MS = 200;

interface Group {
  id: string;
  heading: string;
  rows: Listed[];
}

/**
 * The Interviews list. The editor cuts a row at its end, and a title can be long. So the status and the folder
 * head a group, and the score stands before the title.
 */
export function registerInterviewList(context: vscode.ExtensionContext, interviews: Interviews): void {
  const changed = new vscode.EventEmitter<undefined>();
  const updates = new Throttle(SETTLE_MS, () => changed.fire(undefined));
  context.subscriptions.push(
    changed,
    updates,
    interviews.onDidChangeStore(updates.request),
    vscode.window.registerTreeDataProvider<Group | Listed>('ouroboros.interviews', {
      onDidChangeTreeData: changed.event,
      getChildren: async (parent) =>
        parent ? ('rows' in parent ? parent.rows : []) : groupsOf(await interviews.list()),
      getTreeItem: (node) => ('rows' in node ? groupItem(node) : interviewItem(node)),
    }),
  );
}

function groupsOf(all: Listed[]): Group[] {
  const roots = [...new Set(all.map(({ root }) => root))];
  return Object.values(STATUSES)
    .flatMap((status) =>
      roots.map((root) => ({
        id: join(root, status.words),
        heading: joined(status.words, folderNote(root)),
        rows: all.filter((row) => row.root === root && statusOf(row) === status),
      })),
    )
    .filter(({ rows }) => rows.length > 0);
}

function groupItem({ id, heading }: Group): vscode.TreeItem {
  const item = new vscode.TreeItem(plainLabel(heading), vscode.TreeItemCollapsibleState.Expanded);
  item.id = id;
  return item;
}

function interviewItem(listed: Listed): vscode.TreeItem {
  const { root, id, title, problem, ambiguity, estimate } = listed;
  const item = new vscode.TreeItem(plainLabel(joined(scoreOf(listed), title)));
  const score =
    ambiguity === null
      ? ''
      : `\nAmbiguity ${ambiguity.toFixed(2)}${estimate ? ", a checklist's estimate" : ''}`;
  item.id = join(root, id);
  item.contextValue = 'interview';
  item.tooltip = problem ?? title + score;
  item.iconPath = new vscode.ThemeIcon(statusOf(listed).icon);
  item.command = {
    command: 'ouroboros.resumeInterview',
    title: 'Resume Interview',
    arguments: [{ root, id }],
  };
  return item;
}
