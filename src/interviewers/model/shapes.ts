import * as z from 'zod';
import { oneLine } from '../../text/phrases';

// Limits here are hints. Local servers enforce them, which keeps a small model from running on,
// but a reply that passes them is still read.

/** Text that a reply must have. */
export const requiredLine = (maxLength: number) =>
  z
    .string()
    .regex(/[\p{L}\p{N}]/u, 'must not be empty')
    .meta({ maxLength, pattern: undefined })
    .transform(oneLine);

/** Text that a reply can do without. */
export const line = (maxLength: number) => z.string().meta({ maxLength }).catch('').transform(oneLine);

/** A list that a reply can do without. */
export const list = <Item extends z.ZodType>(item: Item, maxItems: number, minItems?: number) =>
  z
    .array(item)
    .meta({ maxItems, minItems })
    .catch([])
    .transform((items) => items.slice(0, maxItems));

/** What a reply needs in the end, and may leave empty while it only asks for look-ups. */
export const absentWhileReading = <Value extends z.ZodType>(value: Value) =>
  z.preprocess(
    (given) => (given === null || JSON.stringify(given) === '{}' ? undefined : given),
    value.optional(),
  );
