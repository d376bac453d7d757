import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeLeniently, decodeText } from '../../text/decode';
import { codeOf, messageOf, Problem } from '../../text/problem';
import { MOST_SEED_BYTES, readSeed } from '../readSeed';
import type { Seed } from '../schema';

/** Enough for the reader to refuse an oversized file, even in UTF-16. */
const ENOUGH_BYTES = 2 * MOST_SEED_BYTES + 4;

/** Throws a Problem that names the first error and its line. */
export async function loadSeed(absolutePath: string): Promise<Seed> {
  return seedFrom(await readSeedText(absolutePath), basename(absolutePath));
}

/** The same for text that is not on disk. `name` is what the message calls it. */
export function seedFrom(text: string, name: string): Seed {
  const { seed, diagnostics } = readSeed(text);
  if (seed) return seed;
  const [first, ...others] = diagnostics.filter(({ severity }) => severity === 'error');
  const more = others.length > 0 ? ` (${others.length + 1} errors in all)` : '';
  const code = first?.code === 'merge-conflict' ? first.code : 'invalid-seed';
  throw new Problem(code, `${name}, line ${first?.line ?? 1}: ${first?.message ?? ''}${more}`);
}

export async function readSeedText(absolutePath: string): Promise<string> {
  const refuse = (error: unknown): never => {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') {
      throw new Problem(
        'no-such-file',
        `There is no file ${absolutePath}. Seeds are kept in .ouroboros/seeds.`,
      );
    }
    throw new Problem('unreadable', `${absolutePath} cannot be read: ${messageOf(error)}`, { cause: error });
  };
  const stats = await stat(absolutePath).catch(refuse);
  if (!stats.isFile())
    throw new Problem('not-a-file', `${absolutePath} is not a file. Name a seed's .yaml file.`);
  const bytes = await buffer(createReadStream(absolutePath, { end: ENOUGH_BYTES })).catch(refuse);
  // An oversized file may be cut inside a character, and its size is the cause to name.
  return stats.size > ENOUGH_BYTES ? decodeLeniently(bytes) : decodeText(bytes, absolutePath);
}
