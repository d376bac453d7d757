import * as z from 'zod';

/**
 * A place in the workspace. The path is relative with `/`, lines count from 1, and the quote is
 * really on that line. It is empty where the file's presence is the evidence.
 */
export const Evidence = z.object({ file: z.string(), line: z.number(), quote: z.string() });
export type Evidence = z.infer<typeof Evidence>;
