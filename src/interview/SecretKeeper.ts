import { findSecrets } from '../text/secrets';
import type { InterviewEvent } from './log/events';
import type { Interview } from './log/state';

/** Masks keys and passwords in one interview's texts before they reach its log. They are remembered in memory only. */
export class SecretKeeper {
  private readonly values = new Map<string, string>();

  /** The placeholders that can still be unmasked. */
  get placeholders(): string[] {
    return [...this.values.keys()];
  }

  valueOf(placeholder: string): string | undefined {
    return this.values.get(placeholder);
  }

  /** A copy of what the user sent with every text in it masked, and the event that tells them so. */
  masked<Sent>(sent: Sent, earlier: Interview['masked']): { sent: Sent; events: InterviewEvent[] } {
    const secrets: Interview['masked'] = [];
    const taken = [...earlier.map(({ placeholder }) => placeholder), ...this.values.keys()];
    let last = Math.max(0, ...taken.map((placeholder) => Number(/\d+/.exec(placeholder)?.[0])));
    const mask = (text: string) => {
      let [result, from] = ['', 0];
      for (const { start, end, kind } of findSecrets(text)) {
        const value = text.slice(start, end);
        const known = secrets.find(({ placeholder }) => this.values.get(placeholder) === value);
        const placeholder = known?.placeholder ?? `[secret ${(last += 1)}]`;
        this.values.set(placeholder, value);
        if (!known) secrets.push({ placeholder, kind });
        result += text.slice(from, start) + placeholder;
        from = end;
      }
      return result + text.slice(from);
    };
    const copy = JSON.parse(JSON.stringify(sent), (_key, value: unknown) =>
      typeof value === 'string' ? mask(value) : value,
    ) as Sent;
    return secrets.length === 0
      ? { sent, events: [] }
      : { sent: copy, events: [{ type: 'secretsMasked', secrets }] };
  }
}
