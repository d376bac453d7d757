import { constants, existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/**
 * Starts the copy's build folder with today's, so that Cargo need not compile the dependencies again.
 * It does compile the project's own crates, because the copy's files are newer than any build.
 */
export async function reuseCargoBuilds(todaysTarget: string, target: string): Promise<void> {
  // Programs and incremental state are most of the size, and belong to the project's own crates.
  const isLibrary = (path: string) => basename(dirname(path)) !== 'deps' || basename(path).includes('.');
  try {
    for (const part of ['.fingerprint', 'build', 'deps']) {
      const from = join(todaysTarget, 'debug', part);
      if (!existsSync(from)) return;
      await cp(from, join(target, 'debug', part), {
        recursive: true,
        preserveTimestamps: true,
        mode: constants.COPYFILE_FICLONE,
        filter: isLibrary,
      });
    }
  } catch {
    // It only saves time, and half a build folder is worse than none.
    await rm(target, { recursive: true, force: true });
  }
}
