import * as z from 'zod';

/** What calls to a model have cost. */
export const Usage = z.object({
  calls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
});
export type Usage = z.infer<typeof Usage>;
