import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Seed } from '../seed/schema';
import { Listing } from '../workspace/files/Listing';
import { originsOf } from './origins';
import type { SeedAt } from './results';
import type { Verdict } from './verdict';

export const EARLY_PASS =
  'It passes although no code has changed since the seed was written, so its command may not test it.';

/**
 * Tells the passes that came while no file had changed since the seed was written. They prove nothing
 * about the work. Call it before running any command, since commands may write files.
 */
export async function earlyPassFinder({
  seed,
  root,
}: SeedAt): Promise<(result: Verdict, index: number) => boolean> {
  const [isEarly, origins] = [await isNothingBuilt(seed, root), originsOf(seed)];
  return ({ outcome, proof }, index) =>
    isEarly &&
    !proof &&
    !origins[index]?.guards &&
    (outcome === 'tests-passed' || outcome === 'command-succeeded');
}

async function isNothingBuilt(seed: Seed, root: string): Promise<boolean> {
  const written = Date.parse(seed.metadata.created_at ?? '');
  if (Number.isNaN(written)) return false;
  for (const path of (await Listing.of(root, { trusted: false })).paths) {
    const stats = await stat(join(root, path)).catch(() => undefined);
    if (stats && stats.mtimeMs > written) return false;
  }
  return true;
}
