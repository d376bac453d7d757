/** The seed from whose writing a change is counted. */
export interface SeedOrigin {
  /** From the root of the workspace. */
  path: string;
  /** In ISO 8601, where the seed says. */
  writtenAt: string | undefined;
  /** It describes a new project, so a first commit that came after it is part of its build. */
  beforeAnyCode: boolean;
}

export interface ChangedFile {
  file: string;
  how: 'added' | 'changed' | 'deleted';
  /** Marked `+` and `-`, with the numbers of today's lines and with secrets masked. Empty for a deleted file. */
  diff: string;
}

/** What differs between the files as they are, committed or not, and the code that a seed was written for. */
export interface CodeChange {
  /** The starting point in words, such as "commit 1a2b3c4". */
  since: string;
  /** The product's code comes first. */
  files: ChangedFile[];
  /** The changed files that were too many or too long to be given whole. */
  leftOut: string[];
  /** Reasons why the starting point may be wrong. */
  doubts: string[];
  /** The same for as long as no file changes. */
  fingerprint: string;
}

export interface NoCodeChange {
  /** Why the change cannot be known, with the remedy. */
  unavailable: string;
}
