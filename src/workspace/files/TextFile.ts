import { lineFinder } from '../../text/lines';
import type { Evidence } from '../evidence';
import { LIMITS } from '../limits';
import { beforeSecret } from './secrets';

const QUOTE_LENGTH = 160;

/** A decoded file whose lines all end in `\n`. */
export class TextFile {
  readonly text: string;
  #lines: string[] | undefined;
  #lineOf: ((offset: number) => number) | undefined;

  constructor(
    readonly path: string,
    text: string,
  ) {
    this.text = text.replace(/\r\n?/g, '\n');
  }

  get lines(): readonly string[] {
    return (this.#lines ??= this.text.split('\n'));
  }

  lineAt(offset: number): number {
    return (this.#lineOf ??= lineFinder(this.text))(offset);
  }

  /** Quotes a line. On a long one, as in a minified manifest, the quote starts at `near`. */
  cite(line: number, near = ''): Evidence {
    const whole = this.lines[line - 1]?.trim() ?? '';
    const start = whole.length > QUOTE_LENGTH ? startOfName(whole, near) : 0;
    const safe = beforeSecret(whole.slice(start, start + LIMITS.lineLength));
    const quote = safe.slice(0, QUOTE_LENGTH).replace(/[\ud800-\udbff]$/, '');
    return { file: this.path, line, quote: quote.trimEnd() };
  }
}

/** Only a whole name counts, since the same letters may occur inside a secret. */
function startOfName(line: string, name: string): number {
  const found = [`"${name}"`, `'${name}'`, `>${name}<`].map((delimited) => line.indexOf(delimited));
  return found.find((index) => index >= 0) ?? 0;
}
