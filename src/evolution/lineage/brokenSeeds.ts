import { Problem } from '../../text/problem';

/** A file among the seeds that is not a valid one. */
export interface BrokenSeed {
  path: string;
  text: string;
  /** What the reader said of it. */
  cause: string;
}

export function hasConflictMarkers(text: string): boolean {
  return /^(?:<{7}|>{7})(?: |\r?$)/m.test(text);
}

/** The ids that a file names as its parent. With conflict markers it may name two. */
export function parentsNamedIn({ text }: BrokenSeed): string[] {
  return text.match(/(?<=\bparent_seed_id["']?: {0,8}["']?)[^\s"',}]+/g) ?? [];
}

export function problemWith({ path, text, cause }: BrokenSeed): Problem {
  if (hasConflictMarkers(text))
    return new Problem(
      'merge-conflict',
      `${path} has merge-conflict markers, as when two people have evolved or edited the same seed. Keep one side. To keep the other too, save it under another name: it then shows as a branch.`,
    );
  return new Problem(
    'invalid-seed',
    `${path} belongs to this lineage, and cannot be read. Mend it, or delete it to go on without it. ${cause}`,
  );
}
