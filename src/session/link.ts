import * as z from 'zod';

/** A page that a search returned. */
export const Link = z.object({ title: z.string(), url: z.string() });
export type Link = z.infer<typeof Link>;
