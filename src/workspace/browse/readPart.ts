import { shorten } from '../../text/phrases';
import { languageOf } from '../catalogue/languages';
import { maskedLines } from '../files/maskedLines';
import type { TextFile } from '../files/TextFile';
import type { LookUp } from '../lookUp';
import { forEachPaced, type Pause } from '../pace';
import { type Block, blockAt, outlineOf } from './outlineOf';
import type { Page } from './Page';

interface Range {
  from: number;
  to: number;
}

/** The most lines that are added at either end of a range to make a function whole. */
const CHEAP_WIDENING = 40;
const AROUND_A_MENTION = 8;
const MOST_NAMESAKES = 4;

/** Shows the named declaration, or the lines asked for, or the whole file, or else its outline. */
export async function readPart(file: TextFile, request: LookUp, page: Page, pause: Pause): Promise<void> {
  const reader = new Reader(file, page, pause);
  const outline = await outlineOf(file, pause);
  const name = request.text.trim().slice(0, 200);
  const hasRange = request.from >= 1 || request.to >= 1;
  const declared = name === '' ? [] : declarationsNamed(name, outline);
  const named = declared.length > 0 || hasRange || name === '' ? declared : reader.mentionsOf(name, outline);
  const heading = `${file.path} (${reader.length} lines)`;

  if (named.length > 0) {
    page.say(heading);
    const asked = named.filter(({ from, to }) => from <= request.to && request.from <= to);
    for (const range of (asked.length > 0 ? asked : named).slice(0, MOST_NAMESAKES)) await reader.show(range);
  } else if (hasRange && request.from <= reader.length) {
    page.say(heading);
    const from = Math.max(1, Math.floor(request.from) || 1);
    const to = request.to >= from ? Math.min(Math.floor(request.to), reader.length) : reader.length;
    const wider = widened({ from, to }, outline);
    await reader.show(reader.fits(wider) ? wider : { from, to });
  } else {
    const missing = hasRange ? `line ${request.from}` : name && `"${shorten(name, 80)}"`;
    page.say(missing ? `${heading} has no ${missing}.` : heading);
    const whole = { from: 1, to: reader.length };
    if (outline.length > 1 && (missing || !reader.fits(whole))) reader.showOutline(outline);
    else await reader.show(whole);
  }
}

/** `Server.start`, `func start()` and `start` all ask for `start`. */
function declarationsNamed(written: string, outline: Block[]): Range[] {
  const asked = written.split(/[|,]/).map((name) => name.trim());
  return asked.flatMap((name) => {
    const words = name.replace(/\([^()]*\)?$/, '').match(/[\p{L}\d_$#]+/gu) ?? [];
    const [last = '', owner] = words.reverse();
    const namesakes = [
      outline.filter((block) => block.name === name),
      outline.filter((block) => block.name === last),
      outline.filter((block) => [name, last].some((each) => each.toLowerCase() === block.name.toLowerCase())),
    ].find((blocks) => blocks.length > 0);
    const owned = namesakes?.filter(({ line }) =>
      outline.some((outer) => outer.name === owner && outer.line < line && line <= outer.to),
    );
    return owned?.length ? owned : (namesakes ?? []);
  });
}

function widened({ from, to }: Range, outline: Block[]): Range {
  const cutAt = (line: number) => outline.filter((block) => block.from <= line && line <= block.to);
  return {
    from: cutAt(from).find((block) => from - block.from <= CHEAP_WIDENING)?.from ?? from,
    to: cutAt(to).find((block) => block.to - to <= CHEAP_WIDENING)?.to ?? to,
  };
}

/** Puts lines of one file on the page. Blank lines are left out, and each step of indentation becomes a tab. */
class Reader {
  readonly length: number;
  readonly #masked: (line: number) => string;
  readonly #step: string;
  readonly #shown = new Set<number>();

  constructor(
    private readonly file: TextFile,
    private readonly page: Page,
    private readonly pause: Pause,
  ) {
    this.length = file.lines.length - Number(file.lines.at(-1) === '');
    this.#masked = maskedLines(file);
    this.#step = (languageOf(file.path) && /^ {2,4}(?=[^\s*])/m.exec(file.text)?.[0]) ?? '\t';
  }

  fits(range: Range): boolean {
    return this.#linesIn(range).length <= this.page.room;
  }

  async show(range: Range): Promise<void> {
    const all = this.#linesIn(range);
    const numbers = this.fits(range) ? all : all.slice(0, Math.max(0, this.page.room - 1));
    const lines: string[] = [];
    await forEachPaced(numbers, this.pause, (line) => {
      this.#shown.add(line);
      const text = this.#masked(line).trimEnd();
      lines.push(`${line}: ${text.replace(/^ +/, (spaces) => spaces.replaceAll(this.#step, '\t'))}`);
    });
    const [from, to, next] = [numbers[0], numbers.at(-1), all[numbers.length]];
    if (from && to) this.page.show(lines, { file: this.file.path, from, to });
    if (next) this.page.say(`(lines ${next} to ${range.to} did not fit)`);
  }

  /** Where there is too little room, the longest declarations are kept. */
  showOutline(outline: Block[]): void {
    const kept = outline
      .toSorted((a, b) => b.to - b.line - (a.to - a.line))
      .slice(0, Math.max(0, this.page.room - 1))
      .sort((a, b) => a.line - b.line);
    const count = kept.length < outline.length ? `${kept.length} of its ${outline.length}` : 'its';
    this.page.say(`An outline of ${count} declarations. Read one by its name or its lines.`);
    for (const { line, to } of kept) {
      const text = `${line}-${to}: ${shorten(this.#masked(line), 110)}`;
      this.page.show([text], { file: this.file.path, from: line, to: line });
    }
  }

  /** For a name that nothing declares in a known way: the code around its first few mentions. */
  mentionsOf(name: string, outline: Block[]): Range[] {
    const { lines } = this.file;
    const wanted = name.toLowerCase();
    const ranges: Range[] = [];
    for (let line = 1; line <= this.length && ranges.length < MOST_NAMESAKES; line++) {
      if (!lines[line - 1]?.toLowerCase().includes(wanted)) continue;
      if (!this.#masked(line).toLowerCase().includes(wanted)) continue;
      const to = Math.max(blockAt(lines, lines, line - 1).to, line + AROUND_A_MENTION);
      const range = widened({ from: Math.max(1, line - AROUND_A_MENTION), to }, outline);
      ranges.push(range);
      line = range.to;
    }
    return ranges;
  }

  #linesIn({ from, to }: Range): number[] {
    return this.file.lines
      .slice(from - 1, to)
      .flatMap((text, index) => (text.trim() === '' || this.#shown.has(from + index) ? [] : from + index));
  }
}
