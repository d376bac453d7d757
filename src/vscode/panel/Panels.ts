import * as vscode from 'vscode';
import { Subject } from '../../protocol';
import { Problem } from '../../text/problem';
import type { InterviewRef } from '../engines';
import { isSame } from '../Interviews';
import { onDidChangeSettings } from '../settings';
import { reply } from './carryOut';
import { InterviewPanel, type PanelServices } from './InterviewPanel';
import { keyOf } from './keyOf';

const VIEW_TYPE = 'ouroboros.interview';

/** The open panels: at most one for each interview. */
export class Panels implements vscode.Disposable {
  private readonly panels = new Set<InterviewPanel>();
  private readonly subscriptions: vscode.Disposable;
  private factAwaits = false;

  constructor(private readonly services: PanelServices) {
    const refreshAll = () => this.refresh(() => true);
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (tab, state) => {
          this.restore(tab, state);
          return Promise.resolve();
        },
      }),
      services.interviews.onDidChange((ref) => this.refresh((panel) => isSame(panel.ref, ref))),
      services.models.onDidChange(refreshAll),
      vscode.workspace.onDidChangeWorkspaceFolders(refreshAll),
      onDidChangeSettings(refreshAll),
    );
  }

  open(subject: Subject): void {
    const existing = this.showing(subject);
    if (existing) {
      existing.tab.reveal();
      existing.show(subject);
    } else {
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Interview', vscode.ViewColumn.Active), subject);
    }
  }

  openInterview({ root, id }: InterviewRef): void {
    this.open({ kind: 'interview', root, id });
  }

  /** Closes an interview's panel, and drops its unsent text. */
  async discard({ root, id }: InterviewRef): Promise<void> {
    const subject = { kind: 'interview', root, id } as const;
    this.showing(subject)?.tab.dispose();
    await this.services.drafts.forget(keyOf(subject));
  }

  /** Answers the fact whose thread is given. From the palette, it is that of the followed interview. */
  async answerFact(choice: 'accept' | 'correct', argument: unknown): Promise<void> {
    const asking = [...this.panels].filter(({ inline }) => inline.promptId);
    const panel = argument
      ? asking.find(({ inline }) => inline.thread === argument)
      : (asking.find(({ ref }) => ref && isSame(this.services.interviews.following, ref)) ?? asking[0]);
    const promptId = panel?.inline.promptId;
    if (!promptId)
      throw new Problem('stale-prompt', 'That fact is already settled. The interview has moved on.');
    panel.tab.reveal();
    await reply({ promptId, choice }, 'inline', panel);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private showing(subject: Subject): InterviewPanel | undefined {
    const key = keyOf(subject);
    return [...this.panels].find((panel) => keyOf(panel.subject) === key);
  }

  /** A restored tab comes to life only when first shown. By then its interview may have been opened anew. */
  private restore(tab: vscode.WebviewPanel, state: unknown): void {
    const subject = Subject.safeParse(state).data;
    if (!subject) return void tab.dispose();
    this.showing(subject)?.tab.dispose();
    this.adopt(tab, subject);
  }

  private adopt(tab: vscode.WebviewPanel, subject: Subject): void {
    const panel = new InterviewPanel(tab, subject, this.services);
    this.panels.add(panel);
    tab.onDidDispose(() => {
      panel.dispose();
      this.panels.delete(panel);
      this.offerFactCommands();
    });
    this.offerFactCommands();
  }

  private refresh(concerns: (panel: InterviewPanel) => boolean): void {
    for (const panel of this.panels) if (concerns(panel)) panel.refresh();
    this.offerFactCommands();
  }

  private offerFactCommands(): void {
    const awaits = [...this.panels].some(({ inline }) => inline.promptId);
    if (awaits !== this.factAwaits)
      void vscode.commands.executeCommand('setContext', 'ouroboros.factAwaits', awaits);
    this.factAwaits = awaits;
  }
}
