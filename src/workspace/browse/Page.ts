import type { LookedUp } from '../lookUp';

/** The answer to a look-up as it is put together. It keeps to its lines, and knows which files it shows. */
export class Page {
  readonly #lines: string[] = [];
  readonly #files: LookedUp['files'] = [];

  constructor(private readonly maxLines: number) {}

  get room(): number {
    return this.maxLines - this.#lines.length;
  }

  /** A line of our own. */
  say(text: string): void {
    if (this.room > 0) this.#lines.push(text);
  }

  /** Lines that show a file from one line to another. The caller makes sure that there is room. */
  show(lines: string[], shown: LookedUp['files'][number]): void {
    for (const line of lines) this.#lines.push(line);
    this.#files.push(shown);
  }

  done(): LookedUp {
    return { text: this.#lines.join('\n'), lines: this.#lines.length, files: this.#files };
  }
}

export const refusal = (refused: string): LookedUp => ({ text: '', lines: 0, files: [], refused });
