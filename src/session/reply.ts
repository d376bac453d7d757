import * as z from 'zod';

export const Source = z.enum(['user', 'code', 'research']);
export type Source = z.infer<typeof Source>;

/** `mcp` is a coding agent. `elicitation` is a person, in the form of that agent's client. */
export const Surface = z.enum(['panel', 'inline', 'cli', 'mcp', 'elicitation']);
export type Surface = z.infer<typeof Surface>;

/** A change to one line that the prompt shows, at Refine or at the review. */
export const LineEdit = z.strictObject({
  /** The line's id. At the review, `title` and `goal` are lines too. */
  id: z.string(),
  text: z.string().optional(),
  /** Moves the line to the section with this id. */
  section: z.string().optional(),
  remove: z.boolean().optional(),
  /** At Refine: the ids of the earlier lines that this one replaces. */
  replaces: z.array(z.string()).optional(),
  /** At the review: a proposal is to bind. */
  keep: z.boolean().optional(),
  /** At the review: whether a criterion guards old behaviour, or asks for new. */
  guards: z.boolean().optional(),
});
export type LineEdit = z.infer<typeof LineEdit>;

/** Answers the prompt that it names. A choice and a text together keep both. */
export const Reply = z.object({
  promptId: z.string(),
  /** A choice's id. Several of a question's own options are joined by commas: `a,c`. */
  choice: z.string().optional(),
  text: z.string().optional(),
  /**
   * At Refine, edits alone show the gate again, and with `accept` they are made and sent.
   * At the review, edits alone are one correction, and `accept` takes only those that `keep` a proposal.
   */
  edits: z.array(LineEdit).optional(),
  /** Leaves what looks like a key or a password in the text. */
  keepSecrets: z.boolean().optional(),
  /** Where the text came from, when not from the user. Such a text is a fact, never a requirement. */
  source: Source.optional(),
  /** An agent's claim that nobody need confirm its fact. It holds only where our own scan agrees. */
  autoConfirmed: z.boolean().optional(),
});
export type Reply = z.infer<typeof Reply>;
