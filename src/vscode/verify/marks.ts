import * as vscode from 'vscode';
import { criterionKey } from '../../seed/criterionKey';
import { loadSeed } from '../../seed/files/loadSeed';
import type { Criterion } from '../../seed/schema';
import { shorten } from '../../text/phrases';
import { savedResults, needsPerson, saveMark, type SeedAt } from '../../verify/results';
import { plainLabel } from '../plainText';
import { projectOf } from '../seeds/seedDocuments';

/** Asks what a person found of a criterion that has nothing to run. False when they dismissed the question. */
export async function askForMark(at: SeedAt, criterion: Criterion): Promise<boolean> {
  const answer = await vscode.window.showQuickPick(
    [
      { label: '$(pass) Passed', status: 'passed' as const },
      { label: '$(error) Failed', status: 'failed' as const },
      { label: '$(circle-large-outline) Not verified', status: undefined },
    ],
    {
      title: plainLabel(shorten(criterion.description, 200)),
      placeHolder: 'This criterion has no command. What did you find?',
      ignoreFocusOut: true,
    },
  );
  if (answer) await saveMark(at, criterion, answer.status);
  return answer !== undefined;
}

/** An earlier release kept marks in the editor's own storage. This moves them to the results. */
export async function moveStoredMarks(storage: vscode.Memento): Promise<void> {
  for (const name of storage.keys()) {
    const [, key, address] = /^ouroboros\.mark\.v1 (\S+) (.+)/.exec(name) ?? [];
    const mark = storage.get<{ status: 'passed' | 'failed'; on: string }>(name);
    if (!address || !mark) continue;
    const uri = vscode.Uri.parse(address);
    const [root, seed] = [projectOf(uri)?.fsPath, await loadSeed(uri.fsPath).catch(() => undefined)];
    const index = seed?.acceptance_criteria.findIndex((each) => criterionKey(each) === key) ?? -1;
    const criterion = seed?.acceptance_criteria[index];
    // The seed may be on another branch just now, so its mark stays for later.
    if (!root || !seed || !criterion || !needsPerson(criterion)) continue;
    const at = { root, path: uri.fsPath, seed };
    if (!savedResults(at)[index]?.at)
      await saveMark(at, criterion, mark.status, new Date(`${mark.on}T12:00`));
    await storage.update(name, undefined);
  }
}
