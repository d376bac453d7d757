import * as vscode from 'vscode';
import { ambiguityLabel } from '../ambiguityLabel';
import type { Interviews } from '../Interviews';
import { isOpen } from '../isOpen';

/** Shows the followed interview's ambiguity until its seed is written. */
export function registerStatusItem(context: vscode.ExtensionContext, interviews: Interviews): void {
  const item = vscode.window.createStatusBarItem('ambiguity', vscode.StatusBarAlignment.Left);
  item.name = 'Ouroboros Ambiguity';

  function update(): void {
    const ref = interviews.following;
    const view = interviews.peek(ref);
    if (!view || !isOpen(view)) {
      item.hide();
      return;
    }
    const label = ambiguityLabel(view);
    const icon = view.score?.ready ? 'pass' : view.driver === 'agent' ? 'hubot' : 'dashboard';
    item.text = `$(${icon}) ${label ? `Ambiguity ${label}${view.score?.estimate ? ' (estimate)' : ''}` : 'Interview'}`;
    item.tooltip = `${view.title}\n${view.next}`;
    item.command = { command: 'ouroboros.resumeInterview', title: 'Resume Interview', arguments: [ref] };
    item.show();
  }

  context.subscriptions.push(item, interviews.onDidChangeFollowed(update));
}
