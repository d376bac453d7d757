import * as vscode from 'vscode';
import type { EvolutionView, ReportView } from '../../evolution/view/view';
import type { Workspace } from '../../workspace/port';

/** Shows the unsettled reports of a folder's lineages at their lines, and among the editor's problems. */
export class ReportMarks {
  private readonly collections = new Map<string, vscode.DiagnosticCollection>();

  constructor(
    private readonly workspace: Workspace,
    private readonly uriOf: (path: string) => vscode.Uri,
  ) {}

  async show({ lineageId, reports }: EvolutionView): Promise<void> {
    const marks: [vscode.Uri, vscode.Diagnostic[]][] = [];
    for (const report of reports) {
      // The code may have moved since it was read. Once its line is gone, the page alone shows the report.
      const place = await this.workspace.locate(report.evidence);
      if (place) marks.push([this.uriOf(place.file), [markFor(report, place.line)]]);
    }
    const collection = this.collections.get(lineageId) ?? vscode.languages.createDiagnosticCollection();
    this.collections.set(lineageId, collection);
    collection.clear();
    collection.set(marks);
  }

  dispose(): void {
    for (const collection of this.collections.values()) collection.dispose();
  }
}

function markFor({ kind, title, status, text }: ReportView, line: number): vscode.Diagnostic {
  const { Information, Warning } = vscode.DiagnosticSeverity;
  const wholeLine = new vscode.Range(line - 1, 0, line - 1, Number.MAX_SAFE_INTEGER);
  const message = `${title}${status === 'sent-back' ? ', sent back' : ''}: ${text}`;
  const mark = new vscode.Diagnostic(wholeLine, message, kind === 'decision' ? Information : Warning);
  mark.source = 'Ouroboros';
  return mark;
}
