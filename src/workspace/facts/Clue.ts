import type { Evidence } from '../evidence';
import type { Fact } from '../survey';

/** How well a file supports a clue. From `stated` up, the fact can be exact. */
export const SUPPORT = {
  /** Counts only beside other clues: a tool that CI sets up, or that a script calls. */
  mentioned: 0,
  /** The usual choice where nothing names another: npm for a `package.json`. */
  assumed: 1,
  /** Read from code, a container file or an optional dependency. */
  implied: 2,
  stated: 3,
  /** A lock file, or a tool's own settings. */
  configured: 4,
  /** A version file, or a field that picks one tool. */
  pinned: 5,
} as const;

export type Support = keyof typeof SUPPORT;

/** One file's word on a fact. Clues are weighed against each other before any becomes a fact. */
export interface Clue {
  kind: Fact['kind'];
  value: string;
  version?: string | undefined;
  /** The version is the lower end of a range. */
  atLeast?: boolean;
  support: Support;
  /** Orders clues of equal support. */
  weight?: number;
  /** The folder that the clue speaks for. */
  folder: string;
  evidence: Evidence;
  /** It counts only where the product has source files with one of these extensions. */
  needs?: string | undefined;
  /** A development dependency: it counts only if the product's code imports this package. */
  ifImported?: string;
  /** For a command: it is the name of a script, to be run by the folder's package manager. */
  isScript?: boolean;
  /** It is about the scripts of a folder that is mostly written in another language. */
  isMinor?: boolean;
}

export const isStated = (clue: Clue): boolean => SUPPORT[clue.support] >= SUPPORT.stated;

/** The same finding, but never exact. */
export const doubted = (clue: Clue): Clue => (isStated(clue) ? { ...clue, support: 'implied' } : clue);

export const isCommand = ({ kind }: Clue): boolean => kind.endsWith('Command');

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
