import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { isInside } from '../../store/files';
import { type Flaw, headOf, warning } from '../diagnostic';
import type { SeedSource } from '../items';
import type { Seed } from '../schema';
import { NEW_FILE_PREFIX } from '../trace';
import { remove, setText } from '../yaml/edits';
import { nodeAt } from '../yaml/readYaml';
import type { Citation } from './citations';

/** The paths among a seed's context references that are not in the project. */
export function goneFiles(seed: Seed, root: string): string[] {
  const paths = seed.brownfield_context.context_references
    // An interview says which files are still to be created. By hand, any place to change may be one.
    .filter(({ summary }) => !summary.startsWith(NEW_FILE_PREFIX))
    .filter(({ role }) => role !== 'primary' || seed['trace'] !== undefined)
    .map(({ path }) => path)
    .filter((path) => !isAbsolute(path) && isInside(root, resolve(root, path)));
  return [...new Set(paths)].filter((path) => !existsSync(resolve(root, path)));
}

/** The citations tell where a file went, when a fact's code was followed there. */
export function goneFileFindings(source: SeedSource, root: string, citations: readonly Citation[]): Flaw[] {
  const { text } = source;
  const gone = new Set(goneFiles(source.seed, root));
  const list = nodeAt(source.root, ['brownfield_context', 'context_references']);
  return [...(list?.children.values() ?? [])].flatMap((reference) => {
    const node = reference.children.get('path');
    if (!list || typeof node?.value !== 'string' || !gone.has(node.value)) return [];
    const movedTo = citations.find(({ cited, now }) => cited.file === node.value && now)?.now?.file;
    const fixes = [
      ...(movedTo ? [{ title: `Change to ${movedTo}`, edits: setText(text, node, movedTo) }] : []),
      { title: 'Remove this reference', edits: remove(text, list, reference) },
    ];
    const message = `${node.value} is gone. Give the path that it has now, or remove this reference.`;
    return warning('missing-file', message, headOf(text, node), fixes);
  });
}
