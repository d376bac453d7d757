import * as vscode from 'vscode';
import { citedFact } from '../../seed/citedFact';
import type { Fix } from '../../seed/diagnostic';
import { recite, retract } from '../../seed/factEdits';
import { type Citation, evidenceOf, likelyLines } from '../../seed/files/citations';
import { itemsIn, type SeedItem, type SeedSource } from '../../seed/items';
import { shorten, typedText } from '../../text/phrases';
import { Problem } from '../../text/problem';
import type { Evidence } from '../../workspace/evidence';
import { plainLabel } from '../plainText';
import { workspaceOptions } from '../settings';
import { editOf, requireProject, sourceOf } from './seedDocuments';

/** The underscore keeps it out of the palette and the keyboard settings: it needs a fact to act on. */
export const CONFIRM_AGAIN = '_ouroboros.confirmAgain';

export function confirmAgainCommand({ uri }: vscode.TextDocument, { item }: Citation): vscode.Command {
  return { title: 'Confirm again', command: CONFIRM_AGAIN, arguments: [uri, item.text] };
}

/** Asks whether a stale fact still holds, and records the answer in the seed. */
export async function confirmAgain(uri: vscode.Uri, wording: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const { version, isDirty } = document;
  const source = sourceOf(document);
  const item = source && itemsIn(source).find(({ text }) => text === wording);
  const cited = item && evidenceOf(item);
  if (!source || !item || !cited) return;

  const project = requireProject(uri);
  const candidates = await likelyLines(cited, project.fsPath, workspaceOptions(project));
  const edits = await askAbout(source, item, candidates);
  if (!edits) return;
  if (document.version !== version)
    throw new Problem('changed', 'The seed changed in the meantime. Confirm the fact again.');
  await vscode.workspace.applyEdit(editOf(document, edits));
  if (!isDirty) await document.save();
}

async function askAbout(
  source: SeedSource,
  item: SeedItem,
  candidates: Evidence[],
): Promise<Fix['edits'] | undefined> {
  const { sentence } = citedFact(item.text);
  const title = plainLabel(shorten(sentence, 120));
  const citing = (label: string) => [
    ...candidates.map((evidence) => ({
      label,
      description: plainLabel(`cite ${evidence.file}:${evidence.line}`),
      detail: plainLabel(evidence.quote),
      evidence,
    })),
    { label, description: 'on my word, with no citation', evidence: undefined },
  ];
  const reword = { label: '$(edit) Reword it', description: 'say what is true now', evidence: undefined };
  const drop = {
    label: '$(trash) No longer true',
    description: 'remove it from the seed',
    evidence: undefined,
  };
  const answer = await vscode.window.showQuickPick([...citing('$(check) Still true'), reword, drop], {
    title,
    placeHolder: 'The code behind this has changed. Is it still true?',
  });
  if (answer === drop) return retract(source, item);
  if (answer !== reword) return answer && recite(source, item, answer.evidence);

  const rewording = typedText(
    await vscode.window.showInputBox({
      title,
      prompt: 'What is true now?',
      value: sentence,
      ignoreFocusOut: true,
    }),
  );
  if (rewording === undefined) return undefined;
  const basis =
    candidates.length === 0
      ? { evidence: undefined }
      : await vscode.window.showQuickPick(citing('$(check) Save'), {
          title: plainLabel(shorten(rewording, 120)),
          placeHolder: 'Which code shows this?',
          ignoreFocusOut: true,
        });
  return basis && recite(source, item, basis.evidence, rewording);
}
