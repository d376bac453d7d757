import type { Fact } from '../survey';

/** A line of code that gives a technology away. */
export interface Signal {
  kind: Fact['kind'];
  value: string;
  /** The languages whose files are searched for it. */
  in: string;
  line: RegExp;
  /** How plainly the line shows it. The heaviest line is the one cited. */
  weight: number;
  /** The file's path or the lines around must match this. */
  near?: RegExp;
  /** And must not match this. */
  unless?: RegExp;
}

export const SCRIPT = 'javascript typescript';
export const JVM = 'java kotlin scala';

type Row = [languages: string, weight: number, line: RegExp, more?: Pick<Signal, 'near' | 'unless'>];

export function signalsOf(kind: Fact['kind'], rows: Record<string, Row[]>): Signal[] {
  return Object.entries(rows).flatMap(([value, own]) =>
    own.map(([languages, weight, line, more]) => ({ kind, value, in: languages, weight, line, ...more })),
  );
}
