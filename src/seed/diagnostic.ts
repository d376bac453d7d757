/** Offsets into the text of a seed file. */
export interface Span {
  start: number;
  end: number;
}

export interface Fix {
  title: string;
  edits: (Span & { text: string })[];
}

export interface Finding {
  severity: 'error' | 'warning' | 'info';
  code: string;
  message: string;
  span: Span;
  fixes?: Fix[];
}

export interface Diagnostic extends Finding {
  /** Counts from 1. */
  line: number;
}

/** Gives each finding its line, and puts them in the order of the file. */
export function withLines(text: string, findings: readonly Finding[]): Diagnostic[] {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  let next = breaks.exec(text);
  return findings
    .toSorted((a, b) => a.span.start - b.span.start)
    .map((finding) => {
      for (; next && breaks.lastIndex <= finding.span.start; next = breaks.exec(text)) line += 1;
      return { ...finding, line };
    });
}

export function replacement(title: string, span: Span, text: string): Fix {
  return { title, edits: [{ start: span.start, end: span.end, text }] };
}

export function applyFix(text: string, { edits }: Fix): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}
