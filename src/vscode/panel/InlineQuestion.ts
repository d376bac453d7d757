import * as vscode from 'vscode';
import type { Engine } from '../../interview/engine';
import type { Prompt } from '../../session/prompt';
import type { Evidence } from '../../workspace/evidence';
import { isSameFile, tabsOf } from '../documents';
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
  undo: { dispose(): unknown }[];
  thread?: vscode.CommentThread;
}

/** Puts a fact's question at the line that it cites, beside the panel. */
export class InlineQuestion {
  private asked: Asked | undefined;

  constructor(
    private readonly comments: vscode.CommentController,
    private readonly tab: vscode.WebviewPanel,
  ) {}

  get promptId(): string | undefined {
    return this.asked?.promptId;
  }

  get thread(): vscode.CommentThread | undefined {
    return this.asked?.thread;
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

    // The question stands where the author's name would. A comment with a body makes the editor open
    // its Comments view over the user's terminal. The two answers are in the thread's title menu.
    const question = { author: { name: prompt.text }, body: '', mode: vscode.CommentMode.Preview };
    const thread = this.comments.createCommentThread(uri, range, [question]);
    thread.canReply = false;
    thread.label = 'Ouroboros';
    thread.collapsibleState = vscode.CommentThreadCollapsibleState.Expanded;
    asked.thread = thread;

    const mark = vscode.window.createTextEditorDecorationType(MARK);
    const paint = (editors: readonly vscode.TextEditor[]) => {
      for (const editor of editors)
        if (isSameFile(editor.document.uri, uri)) editor.setDecorations(mark, [range]);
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
}
