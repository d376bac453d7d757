import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { SeedOrigin } from './CodeChange';

const SHALLOW =
  'This clone is shallow and begins after the seed, so part of the build may not have been read. Run "git fetch --unshallow".';

/** Runs git, and gives what it printed, or undefined if it failed. */
export type Git = (...args: string[]) => Promise<string | undefined>;

/**
 * The last commit that holds none of a seed's build. There may be none, and then every file is new.
 *
 * Two things tell: when the seed was written, and the commit that added it. A build may be committed before its
 * seed is, and a rebase changes dates, so the earlier of the two counts. To read too much is the lesser fault.
 */
export async function startingPoint(
  git: Git,
  root: string,
  seed: SeedOrigin,
): Promise<{ base: string | undefined; doubts: string[] }> {
  const lines = async (...args: string[]) => (await git(...args))?.split('\n').filter(Boolean) ?? [];
  const history = (await lines('log', '--first-parent', '--format=%H %ct')).map((line) => {
    const [commit = '', seconds] = line.split(' ');
    return { commit, time: Number(seconds) * 1000 };
  });
  const additions = ['log', '--first-parent', '--format=%H', '--no-patch', '--diff-filter=A', '--follow'];
  const [addedIn] = await lines(...additions, '--', `:(literal)${seed.path}`);
  const added = history.findIndex(({ commit }) => commit === addedIn);

  // A checkout gives a file a new time, so that counts only for a seed that git does not have.
  const stated = Date.parse(seed.writtenAt ?? '');
  const written = Number.isNaN(stated) && added < 0 ? (await stat(join(root, seed.path))).mtimeMs : stated;
  const later = Number.isNaN(written) ? 0 : history.findLastIndex(({ time }) => time > written) + 1;

  const start = history[Math.max(added + 1, later)];
  if (start) return { base: start.commit, doubts: [] };
  const oldest = history.at(-1)?.commit;
  const [isShallow] = await lines('rev-parse', '--is-shallow-repository');
  if (isShallow === 'true') return { base: oldest, doubts: [SHALLOW] };
  return { base: seed.beforeAnyCode ? undefined : oldest, doubts: [] };
}
