import { join, posix } from 'node:path';
import * as vscode from 'vscode';
import type { Flaw } from '../../seed/diagnostic';
import { type Citation, followCitations, staleFindings } from '../../seed/files/citations';
import { goneFileFindings } from '../../seed/files/goneFiles';
import { reportingFailure } from '../commands';
import { workspaceOptions } from '../settings';
import { CitedFiles } from './CitedFiles';
import { confirmAgainCommand } from './confirmAgain';
import { editOf, isSeed, projectOf, rangeOf, readingOf, sourceOf } from './seedDocuments';

const TYPING_PAUSE_MS = 300;
const FILES_SETTLED_MS = 800;

/** Keeps the problems of open seeds up to date, as they are edited and as the code that they cite changes. */
export class SeedDiagnostics implements vscode.CodeActionProvider, vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('ouroboros');
  private readonly followed = new Map<
    vscode.TextDocument,
    { version: number; citations: Promise<Citation[]> }
  >();
  private readonly polled = new Map<vscode.TextDocument, CitedFiles>();
  private readonly timers = new Map<vscode.TextDocument, NodeJS.Timeout>();
  private readonly checked = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly subscriptions: { dispose(): unknown }[];

  readonly onDidCheck = this.checked.event;

  constructor() {
    const { workspace } = vscode;
    const files = workspace.createFileSystemWatcher('**/*');
    this.subscriptions = [
      this.collection,
      this.checked,
      files,
      files.onDidChange((uri) => this.codeChanged(uri)),
      files.onDidCreate((uri) => this.codeChanged(uri)),
      files.onDidDelete((uri) => this.codeChanged(uri)),
      workspace.onDidOpenTextDocument((document) => this.schedule(document, 0)),
      workspace.onDidChangeTextDocument(({ document }) => this.schedule(document, TYPING_PAUSE_MS)),
      // A watcher misses changes in excluded folders and on some network drives.
      vscode.window.onDidChangeActiveTextEditor((editor) => editor && this.lookAgain(editor.document)),
      workspace.onDidCloseTextDocument((document) => this.forget(document)),
    ];
    for (const document of workspace.textDocuments) this.schedule(document, 0);
  }

  /** Where the code that this version of the document cites stands now. */
  citationsOf(document: vscode.TextDocument): Promise<Citation[]> {
    const known = this.followed.get(document);
    if (known?.version === document.version) return known.citations;
    const [source, project] = [sourceOf(document), projectOf(document.uri)];
    if (!source || !project) return Promise.resolve([]);
    const citations = followCitations(source, project.fsPath, workspaceOptions(project));
    this.followed.set(document, { version: document.version, citations });
    return citations;
  }

  /** Drops what is known of the cited code. */
  lookAgain(document: vscode.TextDocument, delay = 0): void {
    this.followed.delete(document);
    this.schedule(document, delay);
  }

  async provideCodeActions(document: vscode.TextDocument, range: vscode.Range): Promise<vscode.CodeAction[]> {
    if (!isSeed(document)) return [];
    const isHere = ({ span }: Flaw) => {
      const { start, end } = rangeOf(document, span);
      return start.line <= range.end.line && range.start.line <= end.line;
    };
    const quickFix = (title: string, finding: Flaw, effect: Partial<vscode.CodeAction>) =>
      Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), effect, {
        diagnostics: [diagnosticOf(document, finding)],
      });
    const { text, diagnostics } = readingOf(document);
    const citations = await this.citationsOf(document);
    const fixes = [...diagnostics, ...goneFilesIn(document, citations)]
      .filter(isHere)
      .flatMap((finding) =>
        (finding.fixes ?? [])
          .filter(({ edits }) => edits.length > 0)
          .map(({ title, edits }) => quickFix(title, finding, { edit: editOf(document, edits) })),
      );
    const confirmations = citations.flatMap((citation) =>
      staleFindings(text, [citation])
        .filter(isHere)
        .map((finding) =>
          quickFix('Confirm again', finding, { command: confirmAgainCommand(document, citation) }),
        ),
    );
    return [...confirmations, ...fixes];
  }

  dispose(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    for (const watcher of [...this.subscriptions, ...this.polled.values()]) watcher.dispose();
  }

  private schedule(document: vscode.TextDocument, delay: number): void {
    if (!this.collection.has(document.uri) && !isSeed(document)) return;
    clearTimeout(this.timers.get(document));
    this.timers.set(
      document,
      setTimeout(() => void reportingFailure(() => this.check(document)), delay),
    );
  }

  private async check(document: vscode.TextDocument): Promise<void> {
    if (!isSeed(document)) {
      this.forget(document);
      return;
    }
    const { version } = document;
    const { text, diagnostics } = readingOf(document);
    const citations = await this.citationsOf(document);
    if (document.isClosed || document.version !== version) return;
    this.poll(document, citations);
    const stale = [...staleFindings(text, citations), ...goneFilesIn(document, citations)];
    this.collection.set(
      document.uri,
      [...diagnostics, ...stale].map((finding) => diagnosticOf(document, finding)),
    );
    this.checked.fire(document);
  }

  private poll(document: vscode.TextDocument, citations: readonly Citation[]): void {
    const root = projectOf(document.uri)?.fsPath;
    const files = this.polled.get(document) ?? new CitedFiles(() => this.lookAgain(document));
    this.polled.set(document, files);
    // Only code that was found: a seed could name any path.
    for (const { now } of citations) if (root && now) files.add(join(root, now.file));
  }

  /** A build writes thousands of files, and only those that a seed cites can make a fact stale. */
  private codeChanged({ path }: vscode.Uri): void {
    for (const [document, { citations }] of this.followed) {
      void citations.then(
        (all) => {
          const project = projectOf(document.uri)?.path ?? '';
          const touches = (file: string) => `${project}/${file}/`.startsWith(`${path}/`);
          // Lost code may turn up again in any file of its kind.
          const matters = ({ cited, now }: Citation) =>
            touches((now ?? cited).file) || (!now && posix.extname(path) === posix.extname(cited.file));
          const references = sourceOf(document)?.seed.brownfield_context.context_references ?? [];
          if (all.some(matters) || references.some((each) => touches(each.path)))
            this.lookAgain(document, FILES_SETTLED_MS);
        },
        () => this.followed.delete(document),
      );
    }
  }

  private forget(document: vscode.TextDocument): void {
    clearTimeout(this.timers.get(document));
    this.timers.delete(document);
    this.followed.delete(document);
    this.polled.get(document)?.dispose();
    this.polled.delete(document);
    this.collection.delete(document.uri);
  }
}

function goneFilesIn(document: vscode.TextDocument, citations: readonly Citation[]): Flaw[] {
  const [source, project] = [sourceOf(document), projectOf(document.uri)];
  return source && project ? goneFileFindings(source, project.fsPath, citations) : [];
}

function diagnosticOf(
  document: vscode.TextDocument,
  { span, message, severity, code }: Flaw,
): vscode.Diagnostic {
  const level = vscode.DiagnosticSeverity[severity === 'error' ? 'Error' : 'Warning'];
  return Object.assign(new vscode.Diagnostic(rangeOf(document, span), message, level), {
    code,
    source: 'Ouroboros',
  });
}
