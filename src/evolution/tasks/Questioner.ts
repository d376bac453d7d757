import { randomBytes } from 'node:crypto';
import { checkReply } from '../../session/checkReply';
import type { Prompt } from '../../session/prompt';
import type { Reply, Surface } from '../../session/reply';
import { Problem } from '../../text/problem';

/**
 * Prompts that a running agent waits on. They cannot outlive its process, so they are not logged.
 * An agent may have several at once, and they are put one at a time.
 */
export class Questioner {
  private readonly waiting = new Map<Prompt, (choice: string | undefined) => void>();

  constructor(private readonly notify: () => void) {}

  get prompt(): Prompt | undefined {
    return this.waiting.keys().next().value;
  }

  ask(prompt: Omit<Prompt, 'id'>, signal: AbortSignal): Promise<string | undefined> {
    if (signal.aborted || prompt.choices.length === 0) return Promise.resolve(undefined);
    const named = { id: `permission-${randomBytes(4).toString('hex')}`, ...prompt };
    return new Promise((resolve) => {
      this.waiting.set(named, resolve);
      signal.addEventListener('abort', () => this.settle(named, undefined));
      this.notify();
    });
  }

  /** False when no such prompt is open. */
  take(reply: Reply, surface: Surface): boolean {
    const { prompt } = this;
    if (!prompt) return false;
    const input = checkReply(prompt, reply, surface);
    if (input instanceof Problem) throw input;
    this.settle(prompt, reply.choice);
    return true;
  }

  private settle(prompt: Prompt, choice: string | undefined): void {
    this.waiting.get(prompt)?.(choice);
    if (this.waiting.delete(prompt)) this.notify();
  }
}
