import * as vscode from 'vscode';
import { buildRequest } from '../../seed/exports/markdownBrief';
import { Problem } from '../../text/problem';
import { currentSeedAt } from './chooseSeed';
import { projectOf } from './seedDocuments';

const NEW_CHAT_TAB = 'workbench.action.openChat';

/** Nothing is sent: the user reads the brief, and chooses the agent. */
export async function buildWithAgent(uri: vscode.Uri): Promise<void> {
  const { seed, path, staleness } = await currentSeedAt(uri);
  const request = [buildRequest(seed, staleness), await feedbackOn(uri, path)].filter(Boolean).join('\n');
  if (await fillNewChat(request)) {
    // A notification would cover the chat box and its Send button.
    vscode.window.setStatusBarMessage('$(comment) The brief is in a new chat, not yet sent', 15_000);
    return;
  }
  await vscode.env.clipboard.writeText(request);
  void vscode.window.showInformationMessage(
    'The brief is on the clipboard. Paste it into your coding agent.',
  );
}

/** What Evolve sent back to the builder, and what fails. A broken lineage does not hold up the brief. */
async function feedbackOn(uri: vscode.Uri, path: string): Promise<string> {
  const root = projectOf(uri)?.fsPath;
  if (root === undefined) return '';
  const { feedbackFor } = await import('../../evolution/feedbackFor');
  return feedbackFor(root, path).catch((error: unknown) => {
    if (error instanceof Problem) return '';
    throw error;
  });
}

/** An extension can overwrite the chat box but cannot read it, so the brief gets a chat of its own. */
async function fillNewChat(text: string): Promise<boolean> {
  const isOff = vscode.workspace.getConfiguration('chat').get<boolean>('disableAIFeatures', false);
  if (isOff || !(await vscode.commands.getCommands()).includes(NEW_CHAT_TAB)) return false;
  const activeTab = () => vscode.window.tabGroups.activeTabGroup.activeTab;
  const before = activeTab();
  try {
    await vscode.commands.executeCommand(NEW_CHAT_TAB);
    // `paste` writes wherever the focus is, which must never be one of the user's files.
    if (activeTab() === before || activeTab()?.input instanceof vscode.TabInputText) return false;
    // A new chat may start with the user's unsent words. They stay, in sight above the brief.
    await vscode.commands.executeCommand('cursorBottom');
    await vscode.commands.executeCommand('paste', { text: `\n${text}` });
    await vscode.commands.executeCommand('cursorTop');
    return true;
  } catch {
    return false;
  }
}
