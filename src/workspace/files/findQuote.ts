import { MASK } from './maskedLines';
import type { TextFile } from './TextFile';

/** A stretch of one line. Lines count from 1, and columns from 0. */
interface Found {
  line: number;
  start: number;
  end: number;
}

/** `12: `, `12| ` or `src/a.ts:12: `, as a look-up or an editor shows them. */
const LINE_NUMBER = /^[ \t]{0,20}(?:[^\s:]{1,300}:)?\d{1,7}(?:[:|\t]| \|)/gm;
const LONGEST_QUOTE = 4000;
/** Of a quote over several lines, a shorter piece, such as `} else {`, would not be found again. */
const DISTINCTIVE_LENGTH = 12;

const squashed = (text: string) => text.replace(/\s+/g, '');

/** Finds the occurrence of a quote that is nearest to a line. The words must be the file's, but not their layout. */
export function findQuote(file: TextFile, quote: string, near: number): Found | undefined {
  const exact = quote.trim();
  const asWritten = file.lines.flatMap((text, index) => {
    const start = text.indexOf(exact);
    return start < 0 ? [] : { line: index + 1, start, end: start + exact.length };
  });
  if (asWritten.length > 0) return nearest(asWritten, near);

  const [beforeMask = ''] = exact.slice(0, LONGEST_QUOTE).split(MASK);
  const undecorated = beforeMask
    .replace(LINE_NUMBER, '')
    .trim()
    .replace(/^(?:`+|\.{3}|…)|(?:`+|\.{3}|…)$/g, '');
  const lines = file.lines.map(squashed);
  for (const wanted of new Set([beforeMask, undecorated].map(squashed))) {
    const found = wanted === '' ? undefined : nearest(occurrences(file, lines, wanted), near);
    if (found) return found;
  }
  return undefined;
}

function nearest(all: Found[], near: number): Found | undefined {
  const distance = ({ line }: Found) => Math.abs(line - near);
  return all.reduce<Found | undefined>(
    (best, found) => (best && !(distance(found) < distance(best)) ? best : found),
    undefined,
  );
}

/** Where `wanted` stands in the file without its white space, at most once for each line that it starts on. */
function occurrences(file: TextFile, lines: string[], wanted: string): Found[] {
  const whole = lines.join('');
  const found: Found[] = [];
  let next = whole.indexOf(wanted);
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    if (next < 0) break;
    const column = next - offset;
    offset += line.length;
    if (next >= offset) continue;
    const pieces = piecesOf(lines, index, column, wanted.length);
    const piece = pieces.find(({ start, end }) => end - start >= DISTINCTIVE_LENGTH) ?? pieces[0];
    if (piece) found.push(withWhiteSpace(piece, file.lines[piece.line - 1] ?? ''));
    next = whole.indexOf(wanted, offset);
  }
  return found;
}

function piecesOf(lines: string[], first: number, column: number, length: number): Found[] {
  const pieces: Found[] = [];
  for (let [index, start, left] = [first, column, length]; left > 0 && index < lines.length; index++) {
    const end = Math.min(lines[index]?.length ?? 0, start + left);
    pieces.push({ line: index + 1, start, end });
    left -= end - start;
    start = 0;
  }
  return pieces;
}

function withWhiteSpace({ line, start, end }: Found, text: string): Found {
  const columns = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  return { line, start: columns[start] ?? 0, end: (columns[end - 1] ?? 0) + 1 };
}
