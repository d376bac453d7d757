// What every page and its host say to each other, whatever the page shows.
import * as z from 'zod';

/** What was typed or picked and not yet sent, by field. `key` changes when the page turns to something else. */
export interface PageDrafts {
  key: string;
  texts: Record<string, string>;
}

/** A page is a function of one state, which is sent whole after each change and on each `ready`. */
export type ToPage<State> =
  | { type: 'state'; revision: number; state: State; drafts?: PageDrafts | undefined }
  | { type: 'settled'; request: number; refusal: string | undefined };

export const FromPage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('action'), request: z.number(), action: z.unknown() }),
  /** Without a text, the field is forgotten. */
  z.object({ type: z.literal('draft'), key: z.string(), field: z.string(), text: z.string().optional() }),
]);
export type FromPage = z.infer<typeof FromPage>;
