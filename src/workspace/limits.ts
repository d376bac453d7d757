const KB = 1024;

/** Past any of these, the scan says what it left out. docs/workspace.md lists them. */
export const LIMITS = {
  files: 500_000,
  folderDepth: 40,
  manifests: 2_000,
  /** Source files opened to look for login and database code. */
  codeFiles: 400,
  /** Source files opened by one search, and their characters in all. */
  searchedFiles: 2_000,
  searchedCharacters: 16_000 * KB,
  /** Files opened when a model searches for a literal. */
  literalSearchFiles: 30_000,
  /** The commits that a search learns from, and how long it waits for git to name them. */
  commits: 2_000,
  historyMs: 3_000,
  fileBytes: 512 * KB,
  /** A parser cannot pause, so each gets no more than it can finish in a few frames. */
  parsedCharacters: { JSON: 256 * KB, XML: 160 * KB, TOML: 128 * KB, YAML: 64 * KB },
  nesting: 64,
  /** Patterns see only this much of a line, which bounds their cost. */
  lineLength: 400,
  notices: 50,
};
