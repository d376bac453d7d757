// Briefs come from Word, Jira, terminals and chat boxes as well as in Markdown. Each of those marks its structure
// at the start of a line, so rewriting only the starts of lines lets one parser read them all, and changes no word.

import { sectionNamed } from '../../../language/briefs';
import { continuesLine } from '../../../language/wrappedLines';
import { lineFinder } from '../../../text/lines';
import { HIDDEN, hideMarkup, visibleText } from '../../../text/markup';
import { unfencedCode } from './unfencedCode';

export interface Markdown {
  text: string;
  /** Offsets at which the text can be cut, and each part parsed on its own. */
  blockStarts: number[];
  /** Where an offset of the Markdown lies in the text as typed. */
  typedOffset: (offset: number) => number;
}

/** A line of the Markdown, and the range of the typed line that it came from. Their ends correspond. */
interface Line {
  text: string;
  start: number;
  end: number;
  startsBlock?: boolean;
}

const FENCE = /^\s*(?:(`{3,}|~{3,})[^`]*|\{(?:code|noformat)(?::[^}]*)?\}\s*)$/;
const LIST_ITEM = /^\s*(?:[-*+]|\d{1,9}[.)])\s/;
const NUMBERED = /^(\d{1,2})(?:\.\d{1,2})*[.)]?\s+(?=\S)/;
const WORD_BULLETS = [/^\s*[•●·–—\uf0b7]\s+/, /^\s*(?:[◦○]\s+|o\t)/, /^\s*[▪■§\uf0a7]\t/];

export function asMarkdown(typed: string): Markdown {
  const visible = hideMarkup(typed);
  const typedLines = Array.from(visible.matchAll(/(?<=^|\n|\r(?!\n))[^\r\n]*/g), ({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  const lines = markdownLines(typedLines, /^\ufeff?h[1-6]\. /m.test(typed));
  const text = lines.map((line) => line.text).join('\n');
  const lineNumberAt = lineFinder(text);
  let length = -1;
  const ends = lines.map((line) => (length += line.text.length + 1));
  return {
    text,
    blockStarts: lines.flatMap((line, at) => (line.startsBlock ? (ends[at] ?? 0) - line.text.length : [])),
    typedOffset: (offset) => {
      const at = lineNumberAt(offset) - 1;
      const { start = 0, end = 0 } = lines[at] ?? {};
      return Math.max(start, end - ((ends[at] ?? 0) - offset));
    },
  };
}

function markdownLines(typedLines: Line[], isJira: boolean): Line[] {
  const codeStartingAt = unfencedCode(typedLines.map(({ text }) => text));
  const isNumberedHeading = numberedHeadings();
  const lines: Line[] = [];
  const insert = (text: string, at: number) => lines.push({ text, start: at, end: at });
  let openFence: string | undefined;
  let previous = '';
  for (let at = 0, line = typedLines[0]; line; line = typedLines[(at += 1)]) {
    const fence = FENCE.exec(line.text);
    if (fence || openFence) {
      const marks = fence && (fence[1] ?? '```');
      lines.push(fence && !fence[1] ? { ...line, text: '```'.padEnd(line.text.length) } : line);
      if (marks && (!openFence || marks.startsWith(openFence))) openFence = openFence ? undefined : marks;
      continue;
    }
    const code = codeStartingAt(at);
    if (code) {
      insert(`~~~~${code.language}`, line.start);
      for (const codeLine of typedLines.slice(at, at + code.length)) lines.push(codeLine);
      insert('~~~~', lines.at(-1)?.end ?? 0);
      at += code.length - 1;
      continue;
    }
    const marked = withMarkdownStart(line.text, isJira);
    const text = isNumberedHeading(marked) ? `## ${marked.replace(NUMBERED, '')}` : marked;
    const words = visibleText(text);
    // Markdown would run two typed lines together, and swallow a heading into the list item above it.
    if (!staysWith(previous, words) && previous !== '') insert('', line.start);
    const startsBlock = lines.at(-1)?.text === '' && words !== '' && /^\S/.test(text);
    lines.push({ ...line, text: words === '' ? '' : text, startsBlock });
    const headerCells = isJira && line.text.startsWith('||') ? words.split('|').length - 2 : 0;
    if (headerCells > 0) insert(`|${'-|'.repeat(headerCells)}`, line.end);
    previous = words;
  }
  return lines;
}

function staysWith(previous: string, line: string): boolean {
  if (line === '' || /^(?:={3,}|-{3,})$/.test(line)) return true;
  if (line.includes('|') && previous.includes('|')) return true;
  return !LIST_ITEM.test(line) && !sectionNamed(line) && continuesLine(previous, line);
}

function withMarkdownStart(line: string, isJira: boolean): string {
  const unquoted = line.replace(
    new RegExp(`^${HIDDEN}+(?=#|h[1-6][.] | *[-*+•] )|^(?:> ?)+(?! ?[\\d=])`),
    '',
  );
  const bullet = (depth: number) => `${'    '.repeat(depth)}- `;
  const depth = WORD_BULLETS.findIndex((pattern) => pattern.test(unquoted));
  const text = isJira
    ? unquoted
        .replace(/^ ?([*#]{1,6}) /, (_, marks: string) => bullet(marks.length - 1))
        .replace(/^h([1-6])\. /, (_, level: string) => `${'#'.repeat(Number(level))} `)
        .replaceAll(/\|\|/g, (bars, at: number) => (!line.startsWith('||') ? bars : at === 0 ? '| ' : ' |'))
    : unquoted.replace(WORD_BULLETS[depth] ?? /^$/, depth < 0 ? '' : bullet(depth));
  // One line opens one list item. Each further mark would be a level of nesting for the parser.
  return text.replace(/^(\s*(?:[-*+]|\d{1,9}[.)])[ \t]+)(?=(?:[-*+]|\d{1,9}[.)])\s)/, `$1${HIDDEN}`);
}

/** Word numbers its headings like a list. Once one has a known name, the next number is a heading too. */
function numberedHeadings(): (line: string) => boolean {
  let lastNumber: number | undefined;
  return (line) => {
    const number = Number(NUMBERED.exec(line)?.[1] ?? NaN);
    if (Number.isNaN(number)) return false;
    const name = visibleText(line.replace(NUMBERED, ''));
    const isNext = number - 1 === lastNumber && name.split(' ').length <= 4 && !/[.!?]$/.test(name);
    const isHeading = isNext || sectionNamed(name) !== undefined;
    if (isHeading) lastNumber = number;
    return isHeading;
  };
}
