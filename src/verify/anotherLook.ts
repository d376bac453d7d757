import type { Fix } from '../seed/diagnostic';
import type { SeedSource } from '../seed/items';
import { traceOf } from '../seed/traceOf';
import { append } from '../seed/yaml/edits';
import { nodeAt } from '../seed/yaml/readYaml';
import { originsOf } from './origins';

/**
 * The edits that record a person's word that a reworded criterion's tests still fit it. They go into
 * the seed's trace, so that a reviewer sees them and CI agrees. None for a criterion with no trace.
 */
export function testsStillFit({ text, seed, root }: SeedSource, index: number): Fix['edits'] {
  const entry = originsOf(seed)[index]?.entry;
  const wording = seed.acceptance_criteria[index]?.description;
  const at = traceOf(seed)?.entries.findIndex(
    ({ id, text: first }) => id === entry?.id && first === entry.text,
  );
  const node = nodeAt(root, ['trace', 'entries', String(at)]);
  if (!node || wording === undefined) return [];
  const old = node.children.get('tested_as');
  if (!old) return append(text, node, { tested_as: wording });
  const end = old.start + text.slice(old.start, old.end).trimEnd().length;
  return [{ start: old.start, end, text: JSON.stringify(wording) }];
}
