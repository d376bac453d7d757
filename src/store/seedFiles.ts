import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createFile, namesIn, ownFolder } from './files';

const SEEDS = '.ouroboros/seeds';

/** Relative paths, drafts included. */
export function seedPaths(root: string): string[] {
  return namesIn(join(root, SEEDS))
    .filter((name) => /\.ya?ml$/.test(name))
    .sort()
    .map((name) => `${SEEDS}/${name}`);
}

export function seedFileName(name: string, draft: boolean): string {
  return `${name}${draft ? '.draft' : ''}.yaml`;
}

/**
 * Saves a seed under the first free name of NAME, NAME-2 and so on, and gives its relative path.
 * A file that already holds this seed id counts as the save, so that trying again doubles nothing.
 */
export function saveSeed(
  root: string,
  seed: { name: string; draft: boolean; id: string; text: string },
): string {
  const folder = ownFolder(root, 'seeds');
  const idLine = new RegExp(`^\\s+seed_id: ["']?${seed.id}\\b`, 'm');
  const holdsIt = (path: string) =>
    statSync(path, { throwIfNoEntry: false })?.isFile() && idLine.test(readFileSync(path, 'utf8'));
  for (let number = 1; ; number += 1) {
    const file = seedFileName(number === 1 ? seed.name : `${seed.name}-${number}`, seed.draft);
    if (createFile(join(folder, file), seed.text) || holdsIt(join(folder, file))) return `${SEEDS}/${file}`;
  }
}
