import * as vscode from 'vscode';
import { shorten } from '../../text/phrases';
import { testsStillFit } from '../../verify/anotherLook';
import { forgetRewording, savedResults } from '../../verify/results';
import { TestSources } from '../../verify/testFiles';
import { plainLabel } from '../plainText';
import { editOf, sourceOf } from '../seeds/seedDocuments';
import type { Requested } from './requested';

/** Shows each reworded criterion's test beside both wordings, and records the user's word that it still fits. */
export async function lookAgain({ items, at, criteria }: Requested): Promise<void> {
  const [latest, sources] = [savedResults(at), new TestSources(at.root)];
  for (const { criterion, index, tag } of criteria) {
    const { formerly, tests = [] } = latest[index] ?? {};
    if (!formerly) continue;
    const { file, line = 1 } = tests.find((test) => test.file) ?? (await sources.placesOf(tag))[0] ?? {};
    if (file) {
      const uri = vscode.Uri.joinPath(vscode.Uri.file(at.root), file);
      const selection = new vscode.Range(line - 1, 0, line - 1, 0);
      // A test that has moved since the last run is no reason not to ask.
      await vscode.window.showTextDocument(uri, { selection }).then(undefined, () => undefined);
    }
    const answer = await vscode.window.showQuickPick(
      [
        {
          label: 'Not yet',
          detail: plainLabel(`They were written for: ${shorten(formerly, 300)}`),
          fits: false,
        },
        {
          label: 'Its tests still fit',
          detail: plainLabel(`It now says: ${shorten(criterion.description, 300)}`),
          fits: true,
        },
      ],
      {
        title: 'This criterion was reworded',
        placeHolder: 'Do its tests check what it says now?',
        ignoreFocusOut: true,
      },
    );
    if (!answer) return;
    if (!answer.fits) continue;

    const document = await vscode.workspace.openTextDocument(items.uri);
    const source = sourceOf(document);
    // The answer was about these words, and the seed may have been edited while the question was open.
    if (source?.seed.acceptance_criteria[index]?.description !== criterion.description) continue;
    const [edits, wasSaved] = [testsStillFit(source, index), !document.isDirty];
    if (edits.length === 0) await forgetRewording(at, index);
    else if ((await vscode.workspace.applyEdit(editOf(document, edits))) && wasSaved) await document.save();
  }
}
