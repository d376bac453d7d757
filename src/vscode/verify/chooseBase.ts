import * as vscode from 'vscode';
import { Problem } from '../../text/problem';
import { type Base, findBase } from '../../verify/base/git';
import { suggestBases } from '../../verify/base/suggestBases';
import type { SeedAt } from '../../verify/results';
import { plainLabel } from '../plainText';

/** Asks for a commit from before the change. Undefined when the user dismissed the question. */
export async function chooseBase({ root, seed }: SeedAt): Promise<Base | undefined> {
  // A repository's settings can name programs for git to run.
  if (!vscode.workspace.isTrusted) {
    throw new Problem(
      'untrusted',
      'Earlier code is checked out only in a trusted workspace. To allow it, run "Workspaces: Manage Workspace Trust".',
    );
  }
  const title = 'Verify against earlier code';
  const suggested = (await suggestBases(root, seed)).map(({ name, why, subject }) => ({
    name,
    label: why,
    description: plainLabel(`${name} ${subject}`),
  }));
  const picked = await vscode.window.showQuickPick(
    [...suggested, { name: undefined, label: 'Another branch, tag or commit…' }],
    { title, placeHolder: 'Choose a commit from before the change. Tests of new behaviour must fail there.' },
  );
  if (!picked) return undefined;
  const name =
    picked.name ?? (await vscode.window.showInputBox({ title, prompt: 'A branch, tag or commit' }))?.trim();
  return name ? findBase(root, name) : undefined;
}
