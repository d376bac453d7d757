import type * as vscode from 'vscode';
import type * as z from 'zod';
import { FromPage, type PageDrafts, type ToPage } from '../protocol/page';
import { explain } from './commands';
import { Throttle } from './Throttle';

/** Streamed text changes the state far more often than anyone can read it. */
const FRAME_MS = 16;

interface Page<State, Action> {
  actions: z.ZodType<Action>;
  state: () => State | Promise<State>;
  /** What it throws goes back to the page as a refusal. */
  act: (action: Action) => unknown;
  /** Where unsent text is kept. A page with no fields needs none. */
  drafts?: {
    read: () => PageDrafts;
    keep: (key: string, field: string, text: string | undefined) => unknown;
  };
}

/** The extension's end of a webview. The page's end is `webview/host.ts`. */
export class PageLink<State, Action> implements vscode.Disposable {
  private readonly listener: vscode.Disposable;
  private readonly frames = new Throttle(FRAME_MS, () => this.sendState());
  private revision = 0;
  private disposed = false;

  constructor(
    private readonly webview: vscode.Webview,
    private readonly page: Page<State, Action>,
  ) {
    this.listener = webview.onDidReceiveMessage((message) => this.receive(message));
  }

  /** Sends the state again, soon. */
  refresh(): void {
    this.frames.request();
  }

  dispose(): void {
    this.disposed = true;
    this.frames.dispose();
    this.listener.dispose();
  }

  private async receive(raw: unknown): Promise<void> {
    const message = FromPage.safeParse(raw).data;
    if (message?.type === 'ready') await this.sendState();
    if (message?.type === 'draft') await this.page.drafts?.keep(message.key, message.field, message.text);
    if (message?.type !== 'action') return;
    let refusal: string | undefined;
    try {
      await this.page.act(this.page.actions.parse(message.action));
    } catch (error) {
      refusal = explain(error);
    }
    this.post({ type: 'settled', request: message.request, refusal });
  }

  private async sendState(): Promise<void> {
    if (this.disposed) return;
    const revision = ++this.revision;
    const drafts = this.page.drafts?.read();
    this.post({ type: 'state', revision, drafts, state: await this.page.state() });
  }

  private post(message: ToPage<State>): void {
    if (!this.disposed) void this.webview.postMessage(message);
  }
}
