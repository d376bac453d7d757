// The ways to fill the idea box.
import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { Subject } from '../../protocol';
import { refuseIfTooLong } from '../../session/checkReply';
import { decodeText } from '../../text/decode';
import { TEXT_LIMIT } from '../../text/limit';
import { Problem } from '../../text/problem';
import { saveIfEdited, unsavedDocument } from '../documents';
import type { Engines } from '../engines';
import { chooseSeed, seedAt } from '../seeds/chooseSeed';

/** No encoding takes more than four bytes for a character. */
const MOST_BYTES = 4 * TEXT_LIMIT;

export function blankIdea(engines: Engines): Subject {
  return idea(engines, vscode.window.activeTextEditor?.document.uri, '');
}

export function ideaFromSelection(engines: Engines): Subject {
  const editor = vscode.window.activeTextEditor;
  const text = editor?.selections.map((range) => editor.document.getText(range)).join('\n') ?? '';
  if (text.trim() === '')
    throw new Problem('no-selection', 'Nothing is selected. Select the text of your idea first.');
  return idea(engines, editor?.document.uri, text.trim());
}

export async function ideaFromFile(engines: Engines, argument: unknown): Promise<Subject> {
  const file = argument instanceof vscode.Uri ? argument : vscode.window.activeTextEditor?.document.uri;
  if (!file)
    throw new Problem('no-file', 'No text file is open. Open your brief, or right-click it in the Explorer.');
  const text = await textOf(file);
  if (text.trim() === '' || text.includes('\0')) {
    throw new Problem('no-text', `${basename(file.fsPath)} holds no text. Choose a text or Markdown file.`);
  }
  return idea(engines, file, text);
}

export async function ideaForRevision(engines: Engines, argument: unknown): Promise<Subject | undefined> {
  const file = await chooseSeed(argument);
  if (!file) return undefined;
  // A broken seed is refused before the user has typed anything, and hand edits count even if unsaved.
  await seedAt(file);
  await saveIfEdited(file);
  const revises = { path: file.fsPath, name: basename(file.fsPath) };
  return { kind: 'idea', root: engines.forUri(file).root, prefill: '', revises };
}

function idea(engines: Engines, source: vscode.Uri | undefined, prefill: string): Subject {
  const refusal = refuseIfTooLong(prefill);
  if (refusal) throw refusal;
  return { kind: 'idea', root: engines.forUri(source).root, prefill };
}

async function textOf(file: vscode.Uri): Promise<string> {
  const unsaved = unsavedDocument(file);
  if (unsaved) return unsaved.getText();
  if ((await vscode.workspace.fs.stat(file)).size > MOST_BYTES) {
    throw new Problem(
      'too-long',
      `${basename(file.fsPath)} is too large for an idea. Select the part that matters, and run "Interview from Selection".`,
    );
  }
  return decodeText(await vscode.workspace.fs.readFile(file), basename(file.fsPath));
}
