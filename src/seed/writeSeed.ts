import { type Seed, SeedSchema } from './schema';
import { writeYaml } from './yaml/writeYaml';

/** The standard keys first, then any others, and the long trace last. */
export function writeSeed(seed: Seed): string {
  const keys = new Set([...Object.keys(SeedSchema.shape), ...Object.keys(seed)]);
  keys.delete('trace');
  return [...keys, 'trace']
    .filter((key) => seed[key] !== undefined)
    .map((key) => writeYaml({ [key]: seed[key] }))
    .join('\n');
}
