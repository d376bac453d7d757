import type { ParseArgsConfig } from 'node:util';

export interface Invocation {
  /** The workspace, absolute. */
  dir: string;
  json: boolean;
  operands: string[];
  /** The value of a flag that takes one. */
  option: (name: string) => string | undefined;
  /** Whether a flag that takes no value was given. */
  flag: (name: string) => boolean;
}

export interface Outcome {
  /** Printed with `--json`. */
  json: unknown;
  /** Printed otherwise, after control characters are made harmless. */
  text: string;
  /** Exit code 1. */
  failed?: boolean;
}

/** A command throws a Problem to exit with 1, or one with the code `usage` to exit with 2. */
export interface Command {
  /** Operands and flags, as `--help` shows them: `FILE [--yes]`. */
  usage: string;
  summary: string;
  /** The least and the most operands. */
  operands: [number, number];
  /** Besides `--json` and `--dir`, which every command takes. */
  options?: ParseArgsConfig['options'];
  /** Loads what it needs with `import()`, so that the other commands start quickly. */
  run(invocation: Invocation): Promise<Outcome | undefined>;
}
