import { stripVTControlCharacters } from 'node:util';

/** Enough of each stream for a runner that prints its report. */
const KEPT_FOR_READING = 16_000_000;
const KEPT_FOR_SHOWING = 8000;

/** Holds the end of a command's output, and looks for an assertion in all of it. */
export class Output {
  hasAssertion = false;
  private shown = '';
  private readonly streams = { stdout: '', stderr: '' };
  private readonly recent = { stdout: '', stderr: '' };

  constructor(private readonly assertion: string) {}

  read(text: string, stream: 'stdout' | 'stderr'): void {
    const all = this.streams[stream] + text;
    this.streams[stream] = all.length > 2 * KEPT_FOR_READING ? all.slice(-KEPT_FOR_READING) : all;
    if (this.hasAssertion || this.assertion === '') return;
    const window = this.recent[stream] + text;
    this.hasAssertion = window.includes(this.assertion) || plain(window).includes(this.assertion);
    this.recent[stream] = window.slice(-(this.assertion.length + KEPT_FOR_SHOWING));
  }

  show(text: string): void {
    this.shown = (this.shown + text).slice(-KEPT_FOR_SHOWING);
  }

  /** One stream after the other, so that no line is broken by a line of the other. */
  whole(): string {
    return plain(`${this.streams.stdout}\n${this.streams.stderr}`);
  }

  /** The end of what was shown. */
  tail(): string {
    return plain(this.shown);
  }
}

/** Colours and Windows line ends are not part of what a command says. */
export function plain(output: string): string {
  return stripVTControlCharacters(output).replaceAll('\r\n', '\n');
}
