import * as z from 'zod';

/** One thing that a model asks to see. Unused fields are '' and 0. */
export const LookUp = z.object({
  action: z.enum(['search', 'list', 'read']),
  /** The file to read, the folder to list, or where to search. '' is the whole workspace. */
  path: z.string(),
  /** For `search`, literals with `|` between them. For `read`, the name of a declaration. */
  text: z.string(),
  /** For `read`, the first and the last line. */
  from: z.number(),
  to: z.number(),
});
export type LookUp = z.infer<typeof LookUp>;

export const LookedUp = z.object({
  /** What to show the model, with secrets masked. Empty when the look-up was refused. */
  text: z.string(),
  /** The lines of `text`: never more than were allowed. */
  lines: z.number(),
  /** Every stretch of a file that is in `text`. A single line has `from` equal to `to`. */
  files: z.array(z.object({ file: z.string(), from: z.number(), to: z.number() })),
  /** Why there is nothing to show, and what to ask for instead. */
  refused: z.string().optional(),
});
export type LookedUp = z.infer<typeof LookedUp>;
