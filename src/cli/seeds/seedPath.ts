import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isInside } from '../../store/files';
import type { Invocation } from '../command';

/** Other commands print paths from the workspace, and a shell completes them from the current folder. */
export function seedPath({ dir, operands }: Invocation, index = 0): string {
  const file = operands[index] ?? '';
  return [resolve(dir, file), resolve(file)].find((path) => existsSync(path)) ?? resolve(dir, file);
}

/**
 * The folder that the seed's paths and commands start from. Without `--dir`, it is the one that holds the
 * seed's `.ouroboros`, if the command was typed further down in it, or further up in a monorepo.
 */
export function projectDir(invocation: Invocation): string {
  const { dir, option } = invocation;
  const folder = dirname(seedPath(invocation));
  const owner = resolve(folder, '..', '..');
  const isRelated = isInside(owner, dir) || isInside(dir, owner);
  return option('dir') === undefined && isRelated && folder === join(owner, '.ouroboros', 'seeds')
    ? owner
    : dir;
}
