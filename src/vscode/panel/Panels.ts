import * as vscode from 'vscode';
import { PanelAction, Subject } from '../../protocol';
import { Problem } from '../../text/problem';
import { reportingFailure } from '../commands';
import type { InterviewRef } from '../engines';
import { isSame } from '../Interviews';
import { PanelHost } from '../PanelHost';
import { onDidChangeSettings } from '../settings';
import { carryOut, reply } from './carryOut';
import { InterviewPanel } from './InterviewPanel';
import { keyOf } from './keyOf';
import type { PanelServices } from './PanelServices';

const VIEW_TYPE = 'ouroboros.interview';

/** The open panels: at most one for each interview. */
export class Panels implements vscode.Disposable {
  private readonly host: PanelHost<InterviewPanel, PanelAction>;
  private readonly subscriptions: vscode.Disposable;
  private factAwaits = false;

  constructor(
    context: vscode.ExtensionContext,
    private readonly services: PanelServices,
  ) {
    this.host = new PanelHost(context, {
      viewType: VIEW_TYPE,
      page: 'interview',
      actions: PanelAction,
      carryOut: (action, panel) => this.carryOut(action, panel),
    });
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
      services.models.onDidChoose(() => {
        for (const panel of this.host.all()) void reportingFailure(() => panel.useChosenModel());
      }),
      vscode.workspace.onDidChangeWorkspaceFolders(refreshAll),
      onDidChangeSettings(refreshAll),
    );
  }

  open(subject: Subject): void {
    const existing = this.host.find(keyOf(subject));
    if (existing) {
      existing.tab.reveal();
      existing.show(subject);
    } else {
      this.create(subject);
    }
  }

  openInterview({ root, id }: InterviewRef): void {
    this.open({ kind: 'interview', root, id });
  }

  tabOf({ root, id }: InterviewRef): vscode.WebviewPanel | undefined {
    return this.host.find(keyOf({ kind: 'interview', root, id }))?.tab;
  }

  /** Closes an interview's panel, and drops its unsent text. */
  async discard({ root, id }: InterviewRef): Promise<void> {
    const key = keyOf({ kind: 'interview', root, id });
    this.host.find(key)?.tab.dispose();
    await this.host.forgetDrafts(key);
  }

  /** Answers the fact whose thread is given. From the palette, it is that of the followed interview. */
  async answerFact(choice: 'accept' | 'correct', argument: unknown): Promise<void> {
    const asking = this.host.all().filter(({ inline }) => inline.promptId);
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

  /** A restored tab comes to life only when first shown. By then its interview may have been opened anew. */
  private restore(tab: vscode.WebviewPanel, state: unknown): void {
    const subject = Subject.safeParse(state).data;
    if (!subject) return void tab.dispose();
    this.host.find(keyOf(subject))?.tab.dispose();
    this.create(subject, tab);
  }

  private create(subject: Subject, restored?: vscode.WebviewPanel): void {
    const { tab } = this.host.open(
      'Interview',
      (frame) => new InterviewPanel(frame, subject, this.services),
      restored,
    );
    tab.onDidDispose(() => this.offerFactCommands());
    this.offerFactCommands();
  }

  private async carryOut(action: PanelAction, panel: InterviewPanel): Promise<void> {
    const before = panel.key;
    await carryOut(action, panel);
    // The idea box has become an interview, and the next one starts empty.
    if (panel.key !== before) await this.host.forgetDrafts(before);
  }

  private refresh(concerns: (panel: InterviewPanel) => boolean): void {
    for (const panel of this.host.all()) if (concerns(panel)) panel.refresh();
    this.offerFactCommands();
  }

  private offerFactCommands(): void {
    const awaits = this.host.all().some(({ inline }) => inline.promptId);
    if (awaits !== this.factAwaits)
      void vscode.commands.executeCommand('setContext', 'ouroboros.factAwaits', awaits);
    this.factAwaits = awaits;
  }
}
