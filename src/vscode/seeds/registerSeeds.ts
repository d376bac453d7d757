import * as vscode from 'vscode';
import { registerCommand, reportingFailure } from '../commands';
import { registerVerify } from '../verify/registerVerify';
import { buildWithAgent } from './buildWithAgent';
import { chooseSeed } from './chooseSeed';
import { CONFIRM_AGAIN, confirmAgain } from './confirmAgain';
import { exportSeed } from './exportSeed';
import { keyCompletions } from './keyCompletions';
import { factLinks, seedHovers } from './provenance';
import { SeedDiagnostics } from './SeedDiagnostics';
import { MAYBE_SEED } from './seedDocuments';
import { seedLenses } from './seedLenses';
import { SeedPreview } from './SeedPreview';

export function registerSeeds(context: vscode.ExtensionContext): void {
  const { languages } = vscode;
  const diagnostics = new SeedDiagnostics();
  const preview = new SeedPreview(diagnostics);
  context.subscriptions.push(
    diagnostics,
    preview,
    diagnostics.onDidCheck(({ uri }) => preview.refresh(uri)),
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
  registerVerify(context, diagnostics.onDidCheck);
}
