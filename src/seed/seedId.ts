import { createHash } from 'node:crypto';
import type { Seed } from './schema';
import { writeYaml } from './yaml/writeYaml';

/** Stored seeds name their parents by a hash of this layout, so it must not follow the writer's. */
const HASHED_FIRST = [
  'goal',
  'task_type',
  'brownfield_context',
  'constraints',
  'acceptance_criteria',
  'ontology_schema',
  'evaluation_principles',
  'exit_conditions',
  'metadata',
];

/** A seed's own id, or else one that is derived from what it says. */
export function seedIdOf(seed: Seed): string {
  if (seed.metadata.seed_id !== undefined) return seed.metadata.seed_id;
  const others = Object.keys(seed).filter((key) => key !== 'trace' && !HASHED_FIRST.includes(key));
  const text = [...HASHED_FIRST, ...others, 'trace']
    .filter((key) => seed[key] !== undefined)
    .map((key) => writeYaml({ [key]: seed[key] }))
    .join('\n');
  return `seed_${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;
}
