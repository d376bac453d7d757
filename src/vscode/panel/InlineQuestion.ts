import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { Engine } from '../../engine/engine';
import type { Evidence } from '../../interview/facts';
import type { Prompt } from '../../interview/view';
import { oneLine } from '../../text/phrases';
import { plainLabel } from '../plainText';
import { locationOf, showBeside } from '../showBeside';

const MARK: vscode.DecorationRenderOptions = {
  isWholeLine: true,
  backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
  border: '1px dotted',
  borderColor: new vscode.ThemeColor('contrastActiveBorder'),
  overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.findMatchForeground'),
};

interface Asked {
  promptId: string;
  /** What to undo once it is answered. */
  undo: vscode.Disposable[];
  thread?: vscode.CommentThread;
}

/** Puts a fact's question at the line that it cites, beside the panel. */
export class InlineQuestion {
  private readonly token = randomUUID();
  private asked: Asked | undefined;

  constructor(
    private readonly comments: vscode.CommentController,
    private readonly tab: vscode.WebviewPanel,
  ) {}

  get promptId(): string | undefined {
    return this.asked?.promptId;
  }

  /** Whether a command's argument names this question: its thread, or the token in its links. */
  isNamedBy(argument: unknown): boolean {
    return this.asked !== undefined && (argument === this.asked.thread || argument === this.token);
  }

  ask(engine: Engine, prompt: Prompt): void {
    if (this.asked?.promptId === prompt.id) return;
    this.close();
    const asked = (this.asked = { promptId: prompt.id, undo: [] });
    const [evidence] = prompt.evidence;
    // If the line is gone, the panel still asks, with the quote.
    if (evidence) this.place(asked, engine, prompt, evidence).catch(() => undefined);
  }

  close(): void {
    for (const step of this.asked?.undo ?? []) step.dispose();
    this.asked = undefined;
  }

  private async place(asked: Asked, engine: Engine, prompt: Prompt, evidence: Evidence): Promise<void> {
    const { uri, range } = await locationOf(engine, evidence);
    if (this.asked !== asked) return;

    const thread = this.comments.createCommentThread(uri, range, [this.commentFor(prompt)]);
    thread.canReply = false;
    thread.label = 'Confirm a fact';
    thread.collapsibleState = vscode.CommentThreadCollapsibleState.Expanded;
    asked.thread = thread;

    const mark = vscode.window.createTextEditorDecorationType(MARK);
    const paint = (editors: readonly vscode.TextEditor[]) => {
      for (const editor of editors)
        if (isFile(editor.document.uri, uri)) editor.setDecorations(mark, [range]);
    };
    paint(vscode.window.visibleTextEditors);
    asked.undo.push(thread, mark, vscode.window.onDidChangeVisibleTextEditors(paint));

    const wasOpen = tabsOf(uri).length > 0;
    const editor = await showBeside(this.tab.viewColumn, uri, { preserveFocus: true, preview: true });
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    if (wasOpen) return;
    // A file that the user has since edited or pinned is no longer a preview, and stays.
    const closeFile = () =>
      vscode.window.tabGroups.close(
        tabsOf(uri).filter(({ isPreview }) => isPreview),
        true,
      );
    if (this.asked === asked) asked.undo.push({ dispose: closeFile });
    else await closeFile();
  }

  /** A thread's own buttons show only under a reply box, so the two answers are links in its text. */
  private commentFor({ text }: Prompt): vscode.Comment {
    const argument = encodeURIComponent(JSON.stringify([this.token]));
    const body = new vscode.MarkdownString('', true)
      .appendMarkdown(escapeMarkdown(text))
      .appendMarkdown(`\n\n[$(check) **Yes, correct**](command:ouroboros.confirmFact?${argument}) &emsp; `)
      .appendMarkdown(`[$(edit) **No, let me correct**](command:ouroboros.correctFact?${argument})`);
    body.isTrusted = { enabledCommands: ['ouroboros.confirmFact', 'ouroboros.correctFact'] };
    return { author: { name: 'Ouroboros' }, body, mode: vscode.CommentMode.Preview };
  }
}

/** `appendText` would do, but its spaces do not break. */
function escapeMarkdown(text: string): string {
  return plainLabel(oneLine(text)).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

const isFile = (a: vscode.Uri, b: vscode.Uri) => a.toString() === b.toString();

function tabsOf(file: vscode.Uri): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputText && isFile(input.uri, file));
}
