import type * as vscode from 'vscode';

/** Unsent text. It lives in the workspace's state, so it outlives a panel that is hidden, closed or reloaded. */
export class Drafts {
  constructor(private readonly memento: vscode.Memento) {}

  of(page: string): Record<string, string> {
    return this.memento.get(slotOf(page), {});
  }

  /** Undefined forgets that field. */
  keep(page: string, field: string, text: string | undefined): Thenable<void> {
    const others = Object.entries(this.of(page)).filter(([name]) => name !== field);
    const texts = text === undefined ? others : [...others, [field, text]];
    return this.memento.update(slotOf(page), texts.length > 0 ? Object.fromEntries(texts) : undefined);
  }

  forget(page: string): Thenable<void> {
    return this.memento.update(slotOf(page), undefined);
  }
}

const slotOf = (page: string) => `drafts.v1.${page}`;
