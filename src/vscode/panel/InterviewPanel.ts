import { resolve } from 'node:path';
import * as vscode from 'vscode';
import { PanelAction, type PanelState, type Subject } from '../../protocol';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { explain, reportingFailure } from '../commands';
import type { Drafts } from '../Drafts';
import type { InterviewRef } from '../engines';
import type { Interviews } from '../Interviews';
import type { Models } from '../models/registerModels';
import { PageLink } from '../PageLink';
import { showBeside } from '../showBeside';
import { showPage } from '../showPage';
import { carryOut } from './carryOut';
import { InlineQuestion } from './InlineQuestion';
import { keyOf } from './keyOf';
import { screenOf } from './screenOf';

export interface PanelServices {
  extensionUri: vscode.Uri;
  interviews: Interviews;
  models: Models;
  drafts: Drafts;
  comments: vscode.CommentController;
}

/** One editor tab. It begins as the idea box, and becomes the interview. */
export class InterviewPanel implements vscode.Disposable {
  readonly inline: InlineQuestion;
  private readonly link: PageLink<PanelState, PanelAction>;
  /** Why the engine stopped, when it could not even record that. */
  private stoppage: string | undefined;
  private wasOpen = false;
  private disposed = false;

  constructor(
    readonly tab: vscode.WebviewPanel,
    public subject: Subject,
    readonly services: PanelServices,
  ) {
    this.inline = new InlineQuestion(services.comments, tab);
    this.link = new PageLink(tab.webview, {
      actions: PanelAction,
      state: () => this.state(),
      act: (action) => carryOut(action, this),
    });
    tab.iconPath = vscode.Uri.joinPath(services.extensionUri, 'media', 'icon.png');
    tab.onDidChangeViewState(() => this.followIfActive());
    showPage(tab.webview, services.extensionUri, { page: 'interview', title: 'Ouroboros interview' });
    this.show(subject);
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
    this.link.refresh();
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
    const isOpen = view.prompt !== null || view.working !== null;
    if (inHand && view.prompt?.kind === 'confirm-fact')
      this.inline.ask(services.interviews.engineOf(subject), view.prompt);
    else this.inline.close();
    if (inHand && this.wasOpen && !isOpen) void reportingFailure(() => this.openSeed());
    this.wasOpen = isOpen;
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
    this.link.dispose();
    this.inline.close();
  }

  private followIfActive(): void {
    if (!this.disposed && this.tab.active && this.ref) this.services.interviews.follow(this.ref);
  }

  private state(): PanelState {
    const { subject, services, stoppage } = this;
    return {
      subject,
      key: keyOf(subject),
      drafts: services.drafts.of(keyOf(subject)),
      screen: stoppage ? { name: 'problem', message: stoppage } : screenOf(subject, services),
    };
  }
}
