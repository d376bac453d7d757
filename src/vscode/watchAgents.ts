import * as vscode from 'vscode';
import type { View } from '../interview/view/view';
import { mayTurnToAgent } from './agentAttention';
import { reportingFailure } from './commands';
import type { InterviewRef } from './engines';
import { type Interviews, isSame } from './Interviews';
import type { Panels } from './panel/Panels';
import { plainMessage } from './plainText';

const OPEN_REVIEW = 'Open the Review';

/** Shows a coding agent's interview in the sidebar, and offers its review to the person. */
export function watchAgents(context: vscode.ExtensionContext, interviews: Interviews, panels: Panels): void {
  /** By interview id. */
  const lastChange = new Map<string, number>();
  const offered = new Set<string>();

  function follow(ref: InterviewRef): void {
    const { following } = interviews;
    if (isSame(following, ref)) return;
    const view = interviews.peek(following);
    const followed = following &&
      view && {
        view,
        hasTab: panels.tabOf(following) !== undefined,
        idleMs: Date.now() - (lastChange.get(view.id) ?? -Infinity),
      };
    if (mayTurnToAgent(followed)) interviews.follow(ref);
  }

  async function offerReview(ref: InterviewRef, { title, prompt }: View): Promise<void> {
    const review = [ref.id, prompt?.id].join();
    if (prompt?.kind !== 'restate' || offered.has(review)) return;
    offered.add(review);
    if (panels.tabOf(ref)?.visible) return;
    const message = plainMessage(`A coding agent has a specification ready for your review: ${title}`);
    if (await vscode.window.showInformationMessage(message, OPEN_REVIEW)) panels.openInterview(ref);
  }

  context.subscriptions.push(
    interviews.onDidChange((ref) => {
      const view = interviews.peek(ref);
      if (view?.driver !== 'agent') return;
      lastChange.set(ref.id, Date.now());
      follow(ref);
      void reportingFailure(() => offerReview(ref, view));
    }),
  );
}
