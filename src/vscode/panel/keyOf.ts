import { createHash } from 'node:crypto';
import type { Subject } from '../../protocol';

/** Equal for two panels that would show the same thing. */
export function keyOf(subject: Subject): string {
  const identity =
    subject.kind === 'interview' ? [subject.root, subject.id] : [subject.prefill, subject.revises?.path];
  return `${subject.kind}.${createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16)}`;
}
