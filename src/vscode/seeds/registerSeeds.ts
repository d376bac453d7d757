import * as vscode from 'vscode';
import { Problem } from '../../text/problem';
import { tally } from '../../verify/verifyCriteria';
import { registerCommand, reportingFailure } from '../commands';
import { buildWithAgent } from './buildWithAgent';
import { chooseSeed, seedAt } from './chooseSeed';
import { CONFIRM_AGAIN, confirmAgain } from './confirmAgain';
import { BY_PERSON, CriteriaTree } from './CriteriaTree';
import { exportSeed } from './exportSeed';
import { keyCompletions } from './keyCompletions';
import { factLinks, seedHovers } from './provenance';
import { runCriteria } from './runCriteria';
import { SeedDiagnostics } from './SeedDiagnostics';
import { MAYBE_SEED } from './seedDocuments';
import { seedLenses } from './seedLenses';
import { SeedPreview } from './SeedPreview';

export function registerSeeds(context: vscode.ExtensionContext): void {
  const { languages } = vscode;
  const diagnostics = new SeedDiagnostics();
  const preview = new SeedPreview(diagnostics);
  const tree = new CriteriaTree();
  context.subscriptions.push(
    diagnostics,
    preview,
    tree,
    diagnostics.onDidCheck(({ uri }) => {
      preview.refresh(uri);
      void reportingFailure(() => tree.load(uri));
    }),
    languages.registerCodeActionsProvider(MAYBE_SEED, diagnostics, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    languages.registerHoverProvider(MAYBE_SEED, seedHovers(diagnostics)),
    languages.registerDocumentLinkProvider(MAYBE_SEED, factLinks(diagnostics)),
    languages.registerCodeLensProvider(MAYBE_SEED, seedLenses(diagnostics)),
    languages.registerCompletionItemProvider(MAYBE_SEED, keyCompletions),
    vscode.commands.registerCommand(CONFIRM_AGAIN, (uri: vscode.Uri, wording: string) =>
      reportingFailure(() => confirmAgain(uri, wording)),
    ),
  );

  const onSeed = (action: (uri: vscode.Uri) => Promise<void>) => async (argument: unknown) => {
    const uri = await chooseSeed(argument);
    if (uri) await action(uri);
  };
  registerCommand(
    context,
    'ouroboros.previewSeed',
    onSeed((uri) => preview.show(uri)),
  );
  registerCommand(context, 'ouroboros.exportSeed', onSeed(exportSeed));
  registerCommand(context, 'ouroboros.buildWithAgent', onSeed(buildWithAgent));
  registerCommand(context, 'ouroboros.verifySeed', onSeed(registerVerifying(context, tree)));
}

/** Adds the Test Explorer's run buttons, and gives what the Verify command does. */
function registerVerifying(
  context: vscode.ExtensionContext,
  tree: CriteriaTree,
): (uri: vscode.Uri) => Promise<void> {
  const closing = new AbortController();
  const { signal } = closing;
  context.subscriptions.push({ dispose: () => closing.abort() });
  const addProfile = (label: string, asksPerson: boolean) =>
    tree.controller.createRunProfile(
      label,
      vscode.TestRunProfileKind.Run,
      async (request) => {
        await reportingFailure(() => runCriteria(context, tree, request, { asksPerson, signal }));
      },
      !asksPerson,
      asksPerson ? BY_PERSON : undefined,
    );
  const profile = addProfile('Verify', false);
  addProfile('Mark as Passed or Failed', true);

  return async (uri) => {
    if ((await seedAt(uri)).acceptance_criteria.length === 0) {
      throw new Problem('no-criteria', 'This seed has no criteria to verify. Add some, or revise it.');
    }
    await tree.load(uri);
    const file = tree.controller.items.get(uri.toString());
    if (!file) return;
    const request = new vscode.TestRunRequest([file], [], profile, false, false);
    const results = await runCriteria(context, tree, request, { asksPerson: false, signal });
    if (results) vscode.window.setStatusBarMessage(`$(beaker) ${tally(results).text}`, 15_000);
  };
}
