import * as vscode from 'vscode';
import { recite, retract } from '../../seed/factEdits';
import { type Citation, likelyLines } from '../../seed/files/citations';
import { itemsIn } from '../../seed/items';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { plainLabel } from '../plainText';
import { workspaceOptions } from '../settings';
import { editOf, requireProject, sourceOf } from './seedDocuments';

/** The underscore keeps it out of the palette and the keyboard settings: it needs a fact to act on. */
export const CONFIRM_AGAIN = '_ouroboros.confirmAgain';

export function confirmAgainCommand({ uri }: vscode.TextDocument, { item }: Citation): vscode.Command {
  return { title: 'Confirm again', command: CONFIRM_AGAIN, arguments: [uri, item.entry?.id] };
}

/** Asks whether a stale fact still holds, and records the answer in the seed. */
export async function confirmAgain(uri: vscode.Uri, entryId: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const { version, isDirty } = document;
  const source = sourceOf(document);
  const item = source && itemsIn(source).find(({ entry }) => entry?.id === entryId);
  const cited = item?.entry?.evidence;
  if (!source || !item || !cited) return;

  const project = requireProject(uri);
  const candidates = await likelyLines(cited, project.fsPath, workspaceOptions(project));
  const answer = await vscode.window.showQuickPick(
    [
      ...candidates.map((evidence) => ({
        label: '$(check) Still true',
        description: plainLabel(`cite ${evidence.file}:${evidence.line}`),
        detail: plainLabel(evidence.quote),
        edits: recite(source, item, evidence),
      })),
      {
        label: '$(check) Still true',
        description: 'on my word, with no citation',
        edits: recite(source, item, undefined),
      },
      {
        label: '$(trash) No longer true',
        description: 'remove it from the seed',
        edits: retract(source, item),
      },
    ],
    {
      title: plainLabel(shorten(item.text, 120)),
      placeHolder: 'The code behind this has changed. Is it still true?',
    },
  );
  if (!answer) return;
  if (document.version !== version)
    throw new Problem('changed', 'The seed changed in the meantime. Confirm the fact again.');
  await vscode.workspace.applyEdit(editOf(document, answer.edits));
  if (!isDirty) await document.save();
}
