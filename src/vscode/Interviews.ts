import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import type { Engine } from '../interview/engine';
import type { Listing, View } from '../interview/view/view';
import { Problem } from '../text/problem';
import type { Engines, InterviewRef } from './engines';
import { watchStore } from './watchStore';

export type Listed = Listing & InterviewRef;

export const isSame = (a: InterviewRef | undefined, b: InterviewRef): boolean =>
  a?.root === b.root && a.id === b.id;

/** The interviews of every folder, whichever process writes them, and the one that the sidebar shows. */
export class Interviews implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<InterviewRef>();
  private readonly stored = new vscode.EventEmitter<void>();
  private readonly followed = new vscode.EventEmitter<void>();
  private readonly subscriptions: { dispose(): void }[];
  private watchers: { dispose(): void }[] = [];
  private current: InterviewRef | undefined;

  readonly onDidChange = this.changed.event;
  /** An interview or a seed was written or deleted, or the workspace's folders changed. */
  readonly onDidChangeStore = this.stored.event;
  /** Another interview is followed now, or the followed one has changed. */
  readonly onDidChangeFollowed = this.followed.event;

  constructor(private readonly engines: Engines) {
    this.watchFolders();
    this.subscriptions = [
      this.changed,
      this.stored,
      this.followed,
      engines.onDidChange((ref) => this.announce(ref)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => {
        this.watchFolders();
        if (this.current && !engines.forRoot(this.current.root)) this.follow(undefined);
        this.stored.fire();
      }),
    ];
  }

  get following(): InterviewRef | undefined {
    return this.current;
  }

  follow(ref: InterviewRef | undefined): void {
    this.current = ref && { root: ref.root, id: ref.id };
    this.followed.fire();
  }

  engineOf({ root }: { root: string }): Engine {
    const engine = this.engines.forRoot(root);
    if (engine) return engine;
    throw new Problem('no-folder', `The folder ${root} is not open. Add it to the workspace to go on.`);
  }

  view(ref: InterviewRef): View {
    return this.engineOf(ref).view(ref.id);
  }

  /** Undefined when it is gone or cannot be read. The panel and the list say why. */
  peek(ref: InterviewRef | undefined): View | undefined {
    try {
      return ref && this.view(ref);
    } catch {
      return undefined;
    }
  }

  /** Newest first. */
  async list(): Promise<Listed[]> {
    const lists = await Promise.all(
      this.engines
        .all()
        .map(async (engine) => (await engine.list()).map((row) => ({ ...row, root: engine.root }))),
    );
    return lists.flat().sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  }

  async delete(ref: InterviewRef): Promise<void> {
    await this.engineOf(ref).delete(ref.id);
    this.announceDeletion(ref);
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions, ...this.watchers).dispose();
  }

  private announce(ref: InterviewRef): void {
    this.changed.fire(ref);
    this.stored.fire();
    if (isSame(this.current, ref)) this.followed.fire();
  }

  private announceDeletion(ref: InterviewRef): void {
    if (isSame(this.current, ref)) this.follow(undefined);
    this.announce(ref);
  }

  private watchFolders(): void {
    for (const watcher of this.watchers) watcher.dispose();
    this.watchers = this.engines
      .all()
      .map(({ root }) => watchStore(root, (path) => this.noticeFile(root, path)));
  }

  private noticeFile(root: string, path: string): void {
    this.stored.fire();
    if (!path.endsWith('.jsonl') || basename(dirname(path)) !== 'interviews') return;
    const ref = { root, id: basename(path, '.jsonl') };
    const view = this.peek(ref);
    if (view) this.announce(ref);
    else this.announceDeletion(ref);
  }
}
