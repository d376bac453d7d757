import * as z from 'zod';

export const Source = z.enum(['user', 'code', 'research']);
export type Source = z.infer<typeof Source>;

/** `mcp` is a coding agent. `elicitation` is a person, in the form of that agent's client. */
export const Surface = z.enum(['panel', 'inline', 'cli', 'mcp', 'elicitation']);
export type Surface = z.infer<typeof Surface>;

/** Answers the prompt that it names. A choice and a text together keep both. */
export const Reply = z.object({
  promptId: z.string(),
  choice: z.string().optional(),
  text: z.string().optional(),
  /** Where the text came from, when not from the user. Such a text is a fact, never a requirement. */
  source: Source.optional(),
  /** An agent's claim that nobody need confirm its fact. It holds only where our own scan agrees. */
  autoConfirmed: z.boolean().optional(),
});
export type Reply = z.infer<typeof Reply>;
