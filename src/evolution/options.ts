import type { Agent } from '../agents/presets';
import type { ChatModel } from '../llm/chatModel';
import type { Workspace } from '../workspace/port';

/** Settings are functions, so that a change takes effect in mid-generation. */
export interface EvolutionOptions {
  /** The folder that holds `.ouroboros`. */
  root: string;
  workspace: Workspace;
  /** Without a model the build is not read, and Wonder and Reflect go by rule. */
  model?: () => Promise<ChatModel | undefined>;
  /**
   * Asked each time before a seed's commands run, and true only if a person has agreed to these very
   * ones. Otherwise a prompt follows that lists them. Without it, no command is ever run.
   */
  approveCommands?: (commands: string[]) => Promise<boolean>;
  /** The agent that a person chose, in a workspace that they trust. Without one, the loop waits for a build. */
  agent?: () => Promise<Agent | undefined>;
  stagnationWindow?: () => number | undefined;
  timeoutSeconds?: () => number | undefined;
}
