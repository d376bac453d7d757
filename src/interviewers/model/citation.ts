import * as z from 'zod';
import { line } from './shapes';

/** The engine checks each against the workspace. */
export const Citation = z.object({ file: line(200), line: z.number().catch(1), quote: line(160) });
