import { posix } from 'node:path';
import * as vscode from 'vscode';
import { markdownBrief } from '../../seed/exports/markdownBrief';
import { planExport, type Tool, TOOLS } from '../../seed/files/planExport';
import { writeExport } from '../../seed/files/writeExport';
import { confirm } from '../confirm';
import { plainMessage } from '../plainText';
import { currentSeedAt, type SeedToHandOn } from './chooseSeed';
import { projectOf, requireProject } from './seedDocuments';

export async function exportSeed(uri: vscode.Uri): Promise<void> {
  const current = await currentSeedAt(uri);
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
  const written = choice.tool ? await exportToTool(current, uri, choice.tool) : await saveBrief(current, uri);
  if (written) await vscode.window.showTextDocument(written, { preview: false });
}

/** The save dialog itself asks before it replaces a file. */
async function saveBrief(
  { seed, staleness }: SeedToHandOn,
  uri: vscode.Uri,
): Promise<vscode.Uri | undefined> {
  const folder = projectOf(uri) ?? vscode.Uri.joinPath(uri, '..');
  const target = await vscode.window.showSaveDialog({
    title: 'Save the Brief',
    defaultUri: vscode.Uri.joinPath(folder, `${posix.parse(uri.path).name}.md`),
    filters: { Markdown: ['md'] },
  });
  if (target) await vscode.workspace.fs.writeFile(target, Buffer.from(markdownBrief(seed, staleness)));
  return target;
}

async function exportToTool(
  current: SeedToHandOn,
  uri: vscode.Uri,
  tool: Tool,
): Promise<vscode.Uri | undefined> {
  const project = requireProject(uri);
  const plan = planExport(current, tool, project.fsPath, current.staleness);
  if (plan.conflicts.length > 0) {
    const detail = `${plan.conflicts.join('\n')}\n\nAnything that was changed there by hand will be lost.`;
    const question = `Replace this feature's ${TOOLS[tool].label} files?`;
    if (!(await confirm(question, detail, 'Replace'))) return undefined;
  }
  writeExport(plan, project.fsPath, { overwrite: true });
  if (plan.note) void vscode.window.showInformationMessage(plainMessage(plan.note));
  return vscode.Uri.joinPath(project, plan.files[0]?.path ?? '');
}
