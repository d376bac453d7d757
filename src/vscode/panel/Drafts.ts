import { createHash } from 'node:crypto';
import type * as vscode from 'vscode';
import type { Subject } from '../../protocol';

/** Equal for two panels that would show the same thing. */
export function keyOf(subject: Subject): string {
  const identity =
    subject.kind === 'interview' ? [subject.root, subject.id] : [subject.prefill, subject.revises?.path];
  return `${subject.kind}.${createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16)}`;
}

/** Unsent text. It lives in the workspace's state, so it outlives a panel that is hidden, closed or reloaded. */
export class Drafts {
  constructor(private readonly memento: vscode.Memento) {}

  of(subject: Subject): Record<string, string> {
    return this.memento.get(slotOf(subject), {});
  }

  /** Undefined forgets that field. */
  keep(subject: Subject, field: string, text: string | undefined): Thenable<void> {
    const others = Object.entries(this.of(subject)).filter(([name]) => name !== field);
    const texts = text === undefined ? others : [...others, [field, text]];
    return this.memento.update(slotOf(subject), texts.length > 0 ? Object.fromEntries(texts) : undefined);
  }

  forget(subject: Subject): Thenable<void> {
    return this.memento.update(slotOf(subject), undefined);
  }
}

const slotOf = (subject: Subject) => `drafts.v1.${keyOf(subject)}`;
