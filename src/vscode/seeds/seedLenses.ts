import * as vscode from 'vscode';
import { standingOf } from '../../seed/standing';
import { confirmAgainCommand } from './confirmAgain';
import type { SeedDiagnostics } from './SeedDiagnostics';
import { isSeed, rangeOf, sourceOf } from './seedDocuments';

const ACTIONS = [
  { title: 'Preview', command: 'ouroboros.previewSeed', tooltip: 'Read the seed as a document' },
  {
    title: 'Build with Agent',
    command: 'ouroboros.buildWithAgent',
    tooltip: 'Put the brief in a new chat, unsent',
  },
  { title: 'Verify', command: 'ouroboros.verifySeed', tooltip: 'Check the criteria' },
  { title: 'Revise', command: 'ouroboros.reviseSeed', tooltip: 'Add a need, without starting again' },
  {
    title: 'Evolve',
    command: 'ouroboros.evolveSeed',
    tooltip: 'Ask what is still unknown, and make the next generation',
  },
  { title: 'Export', command: 'ouroboros.exportSeed', tooltip: 'Markdown, Spec Kit, Kiro or OpenSpec' },
];

export function seedLenses(diagnostics: SeedDiagnostics): vscode.CodeLensProvider {
  return {
    onDidChangeCodeLenses: (listener) => diagnostics.onDidCheck(() => void listener()),
    async provideCodeLenses(document) {
      if (!isSeed(document)) return [];
      const seed = sourceOf(document)?.seed;
      const top = new vscode.Range(0, 0, 0, 0);
      // The row stays while the seed has errors, so that the text does not jump during typing.
      const standing = {
        title: seed ? standingOf(seed) : 'Not valid',
        command: seed ? '' : 'workbench.actions.view.problems',
      };
      const stale = (await diagnostics.citationsOf(document)).filter(({ now }) => !now);
      return [
        new vscode.CodeLens(top, standing),
        ...ACTIONS.map((action) => new vscode.CodeLens(top, { ...action, arguments: [document.uri] })),
        ...stale.map(
          (citation) =>
            new vscode.CodeLens(rangeOf(document, citation.item.node), {
              ...confirmAgainCommand(document, citation),
              title: 'Stale: Confirm again',
            }),
        ),
      ];
    },
  };
}
