import { resolve } from 'node:path';
import * as vscode from 'vscode';
import type { Amendment, PanelState, Subject } from '../../protocol';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { explain, reportingFailure } from '../commands';
import type { InterviewRef } from '../engines';
import { isOpen } from '../isOpen';
import type { PanelFrame } from '../PanelHost';
import { showBeside } from '../showBeside';
import { InlineQuestion } from './InlineQuestion';
import { keyOf } from './keyOf';
import type { PanelServices } from './PanelServices';
import { screenOf } from './screenOf';

/** One editor tab. It begins as the idea box, and becomes the interview. */
export class InterviewPanel implements vscode.Disposable {
  readonly inline: InlineQuestion;
  readonly tab: vscode.WebviewPanel;
  /** Why the engine stopped, when it could not even record that. */
  private stoppage: string | undefined;
  private wasOpen = false;
  private disposed = false;

  constructor(
    private readonly frame: PanelFrame,
    public subject: Subject,
    readonly services: PanelServices,
  ) {
    this.tab = frame.tab;
    this.inline = new InlineQuestion(services.comments, frame.tab);
    frame.tab.onDidChangeViewState(() => this.followIfActive());
    this.show(subject);
  }

  get key(): string {
    return keyOf(this.subject);
  }

  /** Undefined while it is the idea box. */
  get ref(): InterviewRef | undefined {
    return this.subject.kind === 'interview' ? this.subject : undefined;
  }

  show(subject: Subject): void {
    this.subject = subject;
    this.resume();
  }

  /** Lets the engine work until it needs a person. An agent's interview is run by that agent's server. */
  resume(): void {
    this.stoppage = undefined;
    this.followIfActive();
    const { interviews } = this.services;
    const view = interviews.peek(this.ref);
    if (view && view.driver !== 'agent') {
      interviews
        .engineOf(this.subject)
        .run(view.id)
        .catch((error: unknown) => {
          this.stoppage = explain(error);
          this.refresh();
        });
    }
    this.refresh();
  }

  refresh(): void {
    if (this.disposed) return;
    this.frame.redraw();
    const { subject, services } = this;
    const view = services.interviews.peek(this.ref);
    if (subject.kind === 'idea')
      this.tab.title = subject.revises ? `Revise ${subject.revises.name}` : 'New Interview';
    if (!view) {
      this.inline.close();
      return;
    }
    this.tab.title = shorten(view.title, 40);

    const inHand = view.driver !== 'agent';
    if (inHand && view.prompt?.kind === 'confirm-fact')
      this.inline.ask(services.interviews.engineOf(subject), view.prompt);
    else this.inline.close();
    if (inHand && this.wasOpen && !isOpen(view)) void reportingFailure(() => this.openSeed());
    this.wasOpen = isOpen(view);
  }

  state(drafts: Record<string, string>): PanelState {
    const { subject, services, stoppage } = this;
    return {
      subject,
      screen: stoppage ? { name: 'problem', message: stoppage } : screenOf(subject, drafts['idea'], services),
    };
  }

  /** The idea's language decides who is offered to interview. */
  watchesDraft(field: string): boolean {
    return field === 'idea';
  }

  async amend(change: Amendment): Promise<void> {
    if (this.ref) await this.services.interviews.engineOf(this.ref).amend(this.ref.id, change, 'panel');
    this.resume();
  }

  /** An interview that the user is holding takes up the model that they have just chosen. */
  async useChosenModel(): Promise<void> {
    const view = this.services.interviews.peek(this.ref);
    if (view && view.driver !== 'agent' && isOpen(view)) await this.amend({ type: 'use-model' });
  }

  seedFile(): vscode.Uri {
    const seed = this.services.interviews.peek(this.ref)?.seed;
    if (!seed) throw new Problem('no-seed', 'This interview has no seed yet. Finish it first.');
    return vscode.Uri.file(resolve(this.subject.root, seed));
  }

  async openSeed(): Promise<void> {
    await showBeside(this.tab.viewColumn, this.seedFile(), { preview: false });
  }

  dispose(): void {
    this.disposed = true;
    this.inline.close();
  }

  private followIfActive(): void {
    if (!this.disposed && this.tab.active && this.ref) this.services.interviews.follow(this.ref);
  }
}
