import { lineFinder } from '../text/lines';

/** Offsets into the text of a seed file. */
export interface Span {
  start: number;
  end: number;
}

export interface Fix {
  title: string;
  edits: (Span & { text: string })[];
}

export interface Flaw {
  severity: 'error' | 'warning';
  code: string;
  message: string;
  span: Span;
  /** The offset whose line is reported, where the span lies further down in the same item. */
  anchor?: number;
  fixes?: Fix[];
}

export interface Diagnostic extends Flaw {
  /** Counts from 1. */
  line: number;
}

/** Gives each finding its line, and puts them in the order of the file. */
export function withLines(text: string, findings: readonly Flaw[]): Diagnostic[] {
  const lineAt = lineFinder(text);
  return findings
    .map((finding) => ({ ...finding, line: lineAt(finding.anchor ?? finding.span.start) }))
    .sort((a, b) => a.line - b.line);
}

export function warning(code: string, message: string, { start, end }: Span, fixes: Fix[] = []): Flaw {
  return { severity: 'warning', code, message, span: { start, end }, fixes };
}

export function error(code: string, message: string, span: Span, fixes: Fix[] = []): Flaw {
  return { ...warning(code, message, span, fixes), severity: 'error' };
}

/** The first line of a value, which is enough to mark. */
export function headOf(text: string, { start, end }: Span): Span {
  return { start, end: start + (/^.*/.exec(text.slice(start, end))?.[0].trimEnd().length ?? 0) };
}

export function replacement(title: string, span: Span, text: string): Fix {
  return { title, edits: [{ start: span.start, end: span.end, text }] };
}

export function applyFix(text: string, { edits }: Fix): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}
