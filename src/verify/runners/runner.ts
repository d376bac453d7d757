import type { TestResult } from '../verdict';

export interface ReportedTest extends TestResult {
  /** Its own name, as it stands in the source. `name` also has those of its groups. */
  title: string;
}

/** Tests that the runner never reached, because their file did not load or was skipped as a whole. */
export interface Unreached {
  /** For Go, the package's folder. */
  file?: string | undefined;
  message: string;
  isSkipped?: boolean;
}

/** What a runner says of one run. Paths are absolute, or start from the folder that it ran in. */
export interface Report {
  tests: ReportedTest[];
  unreached: Unreached[];
  /** What the runner would have printed, where asking for a report changed that. */
  text?: string;
}

/** How to get a report from one call of a runner. */
export interface Request {
  /** Options to add. */
  args?: string[];
  /** They go right after the program, and not at the end. */
  leads?: boolean;
  /** A variable that takes the same options, for a runner that a package script starts. */
  variable?: string;
  /** The report takes the place of what the runner prints, so a pipe would get other text. */
  replacesOutput?: boolean;
  /** What it prints is the report, which is not for people to read. */
  printsReport?: boolean;
  /** Undefined when the runner left no report. */
  read: (output: string) => Promise<Report | undefined> | Report | undefined;
}

/** Counts in a runner's summary. Each match adds its first group that matched, or else one. */
export interface Summary {
  passed: RegExp;
  /** Tests that `passed` counts although they did not run. */
  less?: RegExp;
  skipped?: RegExp;
}

export interface Runner {
  label: string;
  /** Matches the program's name and its arguments, joined by spaces. */
  command: RegExp;
  /** Matches arguments that pick tests by name. Each has a space before it. */
  picksByName?: RegExp;
  /** `scratch` is an empty folder. Undefined, or absent, when only the summary can be read. */
  request?: (call: { args: readonly string[]; cwd: string; scratch: string }) => Request | undefined;
  summary: Summary;
  /** What it prints when it finds no test, and exits with an error for that. */
  foundNone?: RegExp;
  /** It is one of a project's npm packages. */
  isPackage?: boolean;
}
