import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Seed } from '../seed/schema';
import { Listing } from '../workspace/files/Listing';

export const EARLY_PASS =
  'It passes although no code has changed since the seed was written, so its command may not test it.';

/**
 * Whether no file has changed since the seed was written. A command that passes then proves nothing
 * about the work. Ask before running any, since they may write files.
 */
export async function isNothingBuilt(seed: Seed, root: string): Promise<boolean> {
  const written = Date.parse(seed.metadata.created_at ?? '');
  if (Number.isNaN(written)) return false;
  for (const path of (await Listing.of(root, { trusted: false })).paths) {
    const stats = await stat(join(root, path)).catch(() => undefined);
    if (stats && stats.mtimeMs > written) return false;
  }
  return true;
}
