import * as vscode from 'vscode';
import { SidebarAction, type SidebarState } from '../../protocol';
import { ambiguityLabel } from '../ambiguityLabel';
import { explain, reportingFailure } from '../commands';
import { folderNote } from '../folderNote';
import type { Interviews } from '../Interviews';
import { isOpen } from '../isOpen';
import { PageLink } from '../PageLink';
import type { Panels } from '../panel/Panels';
import { showPage } from '../showPage';

/** The Ambiguity view, which shows the followed interview, or else the newest. */
export function registerAmbiguity(
  context: vscode.ExtensionContext,
  interviews: Interviews,
  panels: Panels,
): void {
  async function state(): Promise<SidebarState> {
    try {
      if (!interviews.following) await followNewest();
      if (!interviews.following) return null;
      const view = interviews.view(interviews.following);
      const { title, score, driver, next, prompt, decisions, missing, revisable } = view;
      return {
        title,
        score,
        driver,
        next,
        decisions,
        missing,
        revisable,
        isOpen: isOpen(view),
        folder: folderNote(interviews.following.root),
        ambiguity: ambiguityLabel(view),
        question: prompt?.text ?? null,
      };
    } catch (error) {
      return { problem: explain(error) };
    }
  }

  async function followNewest(): Promise<void> {
    const newest = (await interviews.list()).find(({ status }) => status !== 'damaged');
    if (newest && !interviews.following) interviews.follow(newest);
  }

  async function act(action: SidebarAction): Promise<void> {
    const ref = interviews.following;
    if (!ref) return;
    if (action.type !== 'open') await interviews.engineOf(ref).amend(ref.id, action, 'panel');
    if (action.type !== 'hand-back') panels.openInterview(ref);
  }

  const provider: vscode.WebviewViewProvider = {
    resolveWebviewView({ webview, onDidDispose }) {
      const link = new PageLink(webview, {
        actions: SidebarAction,
        state,
        act: (action) => reportingFailure(() => act(action)),
      });
      const listener = interviews.onDidChangeFollowed(() => link.refresh());
      onDidDispose(() => void vscode.Disposable.from(link, listener).dispose());
      showPage(webview, context.extensionUri, 'score');
    },
  };
  // The page is small, and on a busy machine the editor can take many seconds to make a new frame for it.
  const options = { webviewOptions: { retainContextWhenHidden: true } };
  context.subscriptions.push(
    vscode.window.registerWebviewViewProvider('ouroboros.ambiguity', provider, options),
  );
}
