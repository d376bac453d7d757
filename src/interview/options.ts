import type { ProjectType } from '../ambiguity/policy';
import type { Interviewer } from '../interviewers/port';
import type { Surface } from '../session/reply';
import type { WorkspaceOptions } from '../workspace/port';
import type { AdviceMode, Reference } from './ledger/advice';

/** Settings are functions, so that a change takes effect in mid-interview. */
export interface EngineOptions {
  /** The folder that holds `.ouroboros`. */
  root: string;
  workspace: () => WorkspaceOptions;
  /** The chosen model's interviewer. Without one, the built-in interviewer leads. */
  model?: () => Promise<Interviewer | undefined>;
  /** Off when absent. */
  advice?: () => AdviceMode;
  /** For a surface that stays open: plan the next turn while the user reads the Refine gate. */
  live?: boolean;
  /** Asks where a seed goes, for when no folder is open. Gives an absolute path, or undefined to cancel. */
  chooseSeedPath?: (fileName: string) => Promise<string | undefined>;
}

export interface StartOptions {
  surface: Surface;
  threshold?: number | undefined;
  projectType?: ProjectType | undefined;
  terms?: string[] | undefined;
  references?: Reference[] | undefined;
  /** Leaves what looks like a key or a password in the idea. */
  keepSecrets?: boolean | undefined;
  /** The path of a seed to revise. The idea is then the new need. */
  revises?: string | undefined;
}
