import { createHash } from 'node:crypto';
import * as vscode from 'vscode';
import { visibleCommand } from '../../seed/visibleCommand';
import { counted } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { confirm } from '../confirm';
import { tabsOf } from '../documents';

const APPROVED = 'ouroboros.approvedCommands.v1';
const MOST_REMEMBERED = 2000;
/** What a dialog shows without cutting it or growing off the screen. */
const DIALOG = { characters: 1200, lines: 14 };
/** The question hangs over the top of the editor, and must hide no command. */
const LINES_UNDER_PICKER = 5;

/**
 * Shows the commands that the user has not yet agreed to run in this folder, and asks. An approval is
 * for the exact text, and is kept in the editor's storage, where no repository can plant one.
 * Throws a Problem in Restricted Mode.
 */
export async function approveCommands(
  context: vscode.ExtensionContext,
  root: string,
  commands: readonly string[],
): Promise<boolean> {
  if (commands.length === 0) return true;
  if (!vscode.workspace.isTrusted) {
    throw new Problem(
      'untrusted',
      'A seed\'s commands run only in a trusted workspace. To allow them, run "Workspaces: Manage Workspace Trust".',
    );
  }
  const fingerprint = (command: string) =>
    createHash('sha256')
      .update(JSON.stringify([root, command]))
      .digest('base64');
  const approved = () => context.workspaceState.get<string[]>(APPROVED, []);
  const unseen = [...new Set(commands)].filter((command) => !approved().includes(fingerprint(command)));
  if (unseen.length === 0) return true;
  if (!(await ask(unseen, root))) return false;
  await context.workspaceState.update(
    APPROVED,
    [...approved(), ...unseen.map(fingerprint)].slice(-MOST_REMEMBERED),
  );
  return true;
}

async function ask(commands: string[], root: string): Promise<boolean> {
  const question = `Run ${counted(commands.length, 'command')} from this seed?`;
  const terms = `Commands run in ${root}, with your permissions. You are asked again when one changes.`;
  const listing = commands.map(visibleCommand).join('\n');
  if (listing.length <= DIALOG.characters && listing.split('\n').length <= DIALOG.lines) {
    return confirm(question, `${listing}\n\n${terms}`, 'Run');
  }

  // A modal dialog would keep the user from scrolling through them.
  const page = vscode.Uri.from({
    scheme: `ouroboros-commands-${Date.now()}`,
    path: '/Commands to approve.txt',
  });
  const provider = vscode.workspace.registerTextDocumentContentProvider(page.scheme, {
    provideTextDocumentContent: () => `${'\n'.repeat(LINES_UNDER_PICKER)}${listing}\n`,
  });
  try {
    await vscode.window.showTextDocument(page, { viewColumn: vscode.ViewColumn.Beside });
    const choices = [{ label: 'Cancel' }, { label: 'Run', detail: terms }];
    const answer = await vscode.window.showQuickPick(choices, {
      title: question,
      placeHolder: 'Read them in the editor first',
      ignoreFocusOut: true,
    });
    return answer?.label === 'Run';
  } finally {
    await vscode.window.tabGroups.close(tabsOf(page));
    provider.dispose();
  }
}
