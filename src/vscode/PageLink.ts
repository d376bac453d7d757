import type * as vscode from 'vscode';
import type * as z from 'zod';
import { FromPage, type ToPage } from '../protocol';
import { explain } from './commands';

/** Streamed text changes the state far more often than anyone can read it. */
const FRAME_MS = 16;

/** A webview now and then stays blank. One that has not announced itself by these times is loaded again. */
const RELOAD_AFTER_MS = [20_000, 50_000];

interface Page<State, Action> {
  actions: z.ZodType<Action>;
  state: () => State | Promise<State>;
  /** What it throws goes back to the page as a refusal. */
  act: (action: Action) => unknown;
}

/** The extension's end of a webview. The page's end is `webview/host.ts`. */
export class PageLink<State, Action> implements vscode.Disposable {
  private readonly listener: vscode.Disposable;
  private readonly reloads: NodeJS.Timeout[];
  private revision = 0;
  private timer: NodeJS.Timeout | undefined;
  private disposed = false;

  constructor(
    private readonly webview: vscode.Webview,
    private readonly page: Page<State, Action>,
  ) {
    this.listener = webview.onDidReceiveMessage((message) => this.receive(message));
    this.reloads = RELOAD_AFTER_MS.map((delay) => setTimeout(() => (webview.html += '\n'), delay));
  }

  /** Sends the state again, soon. */
  refresh(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.sendState();
    }, FRAME_MS);
  }

  dispose(): void {
    this.disposed = true;
    for (const timer of [this.timer, ...this.reloads]) clearTimeout(timer);
    this.listener.dispose();
  }

  private async receive(raw: unknown): Promise<void> {
    const message = FromPage.safeParse(raw).data;
    if (message?.type === 'ready') {
      for (const timer of this.reloads) clearTimeout(timer);
      await this.sendState();
    }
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
    this.post({ type: 'state', revision, state: await this.page.state() });
  }

  private post(message: ToPage<State>): void {
    if (!this.disposed) void this.webview.postMessage(message);
  }
}
