import * as vscode from 'vscode';
import type * as z from 'zod';
import { Drafts } from './Drafts';
import type { PageName } from './pageHtml';
import { PageLink } from './PageLink';
import { showPage } from './showPage';

/** What the host gives a panel. */
export interface PanelFrame {
  tab: vscode.WebviewPanel;
  /** Sends the panel's state to its page again, soon. */
  redraw: () => void;
}

/** What fills one editor tab. */
interface Panel extends vscode.Disposable {
  readonly tab: vscode.WebviewPanel;
  /** Equal for two panels that would show the same thing. Unsent text is kept under it. */
  readonly key: string;
  state(drafts: Record<string, string>): unknown;
  /** Whether the state changes with what is typed into that field. */
  watchesDraft?(field: string): boolean;
}

interface PanelKind<Content, Action> {
  viewType: string;
  page: PageName;
  actions: z.ZodType<Action>;
  /** What it throws goes back to the page as a refusal. */
  carryOut: (action: Action, panel: Content) => Promise<unknown>;
}

/** The open tabs of one kind: interviews, or lineages. It links each to its page, and keeps its unsent text. */
export class PanelHost<Content extends Panel, Action> {
  private readonly panels = new Set<Content>();
  private readonly drafts: Drafts;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly kind: PanelKind<Content, Action>,
  ) {
    this.drafts = new Drafts(context.workspaceState);
  }

  all(): Content[] {
    return [...this.panels];
  }

  find(key: string): Content | undefined {
    return this.all().find((panel) => panel.key === key);
  }

  /** Fills a new tab, or the one that the editor has restored after a reload. */
  open(title: string, create: (frame: PanelFrame) => Content, restored?: vscode.WebviewPanel): Content {
    const { viewType, page, actions, carryOut } = this.kind;
    const tab = restored ?? vscode.window.createWebviewPanel(viewType, title, vscode.ViewColumn.Active);
    const link = new PageLink(tab.webview, {
      actions,
      state: (): unknown => panel.state(this.drafts.of(panel.key)),
      act: (action): Promise<unknown> => carryOut(action, panel).finally(() => link.refresh()),
      drafts: {
        read: () => ({ key: panel.key, texts: this.drafts.of(panel.key) }),
        keep: async (key, field, text) => {
          // A late key from the idea box must not land in the interview that it has become.
          if (key !== panel.key) return;
          await this.drafts.keep(key, field, text);
          if (panel.watchesDraft?.(field)) link.refresh();
        },
      },
    });
    const panel: Content = create({ tab, redraw: () => link.refresh() });
    this.panels.add(panel);
    tab.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'media', 'icon.png');
    tab.onDidDispose(() => {
      this.panels.delete(panel);
      link.dispose();
      panel.dispose();
    });
    showPage(tab.webview, this.context.extensionUri, page);
    return panel;
  }

  forgetDrafts(key: string): Thenable<void> {
    return this.drafts.forget(key);
  }
}
