import { posix } from 'node:path';
import * as vscode from 'vscode';
import { buildRequest, markdownBrief } from '../../seed/exports/markdownBrief';
import { planExport, type Tool, TOOLS, writeExport } from '../../seed/files/exportSeed';
import type { Seed } from '../../seed/schema';
import { confirm } from '../confirm';
import { plainMessage } from '../plainText';
import { seedAt } from './chooseSeed';
import { projectOf, requireProject } from './seedDocuments';

const OPEN_CHAT = 'workbench.action.chat.open';

export async function exportSeed(uri: vscode.Uri): Promise<void> {
  const seed = await seedAt(uri);
  const choice = await vscode.window.showQuickPick(
    [
      { label: 'Markdown brief', description: 'wherever you choose', tool: undefined },
      ...Object.entries(TOOLS).map(([tool, { label, place }]) => ({
        label,
        description: place,
        tool: tool as Tool,
      })),
    ],
    { placeHolder: 'Export the seed to' },
  );
  if (!choice) return;
  const written = choice.tool ? await exportToTool(seed, uri, choice.tool) : await saveBrief(seed, uri);
  if (written) await vscode.window.showTextDocument(written, { preview: false });
}

/** The save dialog itself asks before it replaces a file. */
async function saveBrief(seed: Seed, uri: vscode.Uri): Promise<vscode.Uri | undefined> {
  const folder = projectOf(uri) ?? vscode.Uri.joinPath(uri, '..');
  const target = await vscode.window.showSaveDialog({
    title: 'Save the Brief',
    defaultUri: vscode.Uri.joinPath(folder, `${posix.parse(uri.path).name}.md`),
    filters: { Markdown: ['md'] },
  });
  if (target) await vscode.workspace.fs.writeFile(target, Buffer.from(markdownBrief(seed)));
  return target;
}

async function exportToTool(seed: Seed, uri: vscode.Uri, tool: Tool): Promise<vscode.Uri | undefined> {
  const project = requireProject(uri);
  const plan = planExport(seed, uri.fsPath, tool, project.fsPath);
  if (plan.conflicts.length > 0) {
    const detail = `${plan.conflicts.join('\n')}\n\nWhat is written there now will be lost.`;
    const question = `Replace the existing ${TOOLS[tool].label} files?`;
    if (!(await confirm(question, detail, 'Replace'))) return undefined;
  }
  writeExport(plan, project.fsPath, { overwrite: true });
  if (plan.note) void vscode.window.showInformationMessage(plainMessage(plan.note));
  return vscode.Uri.joinPath(project, plan.files[0]?.path ?? '');
}

/** Nothing is sent: the user reads the brief, and chooses the agent. */
export async function buildWithAgent(uri: vscode.Uri): Promise<void> {
  const query = buildRequest(await seedAt(uri));
  if (await fillChat(query)) {
    // A notification would cover the chat box and its Send button.
    vscode.window.setStatusBarMessage('$(comment) The brief is in the chat box, not yet sent', 15_000);
    return;
  }
  await vscode.env.clipboard.writeText(query);
  void vscode.window.showInformationMessage(
    'The brief is on the clipboard. Paste it into your coding agent.',
  );
}

async function fillChat(query: string): Promise<boolean> {
  const isOff = vscode.workspace.getConfiguration('chat').get<boolean>('disableAIFeatures', false);
  if (isOff || !(await vscode.commands.getCommands()).includes(OPEN_CHAT)) return false;
  return vscode.commands.executeCommand(OPEN_CHAT, { query, isPartialQuery: true }).then(
    () => true,
    () => false,
  );
}
