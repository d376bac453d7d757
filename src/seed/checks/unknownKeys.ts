import { shorten } from '../../text/phrases';
import { type Flaw, replacement, warning } from '../diagnostic';
import { itemsOf, type JsonSchema, keysOf, seedJsonSchema } from '../jsonSchema';
import { remove } from '../yaml/edits';
import type { Located } from '../yaml/readYaml';

/** Words that people use for a key, where the spelling is no guide. */
const MEANT: Record<string, string[]> = {
  verify_command: ['command', 'cmd', 'run', 'test', 'check', 'verification'],
  output_assertion: ['expected_output', 'expect', 'assert', 'assertion', 'output'],
  expected_artifacts: ['artifacts', 'artefacts', 'files'],
  description: ['text', 'title'],
  acceptance_criteria: ['criteria', 'success_criteria'],
};

/** Keys that the reference drops without a word, and top-level keys that look like a slip. */
export function unknownKeys(text: string, root: Located): Flaw[] {
  const visit = (node: Located, schema: JsonSchema | undefined): Flaw[] => {
    if (!schema || node.style === 'alias') return [];
    if (Array.isArray(node.value))
      return [...node.children.values()].flatMap((item) => visit(item, itemsOf(schema)));
    const known = keysOf(schema);
    if (known.size === 0) return [];
    const free = [...known].filter(([key, { deprecated }]) => !deprecated && !node.children.has(key));
    return [...node.children].flatMap(([key, child]) => {
      if (known.has(key) || !child.key) return visit(child, known.get(key));
      const meant = free.map(([name]) => name).find((name) => resembles(key, name));
      if (node === root && !meant) return [];
      const fate = node === root ? 'so no tool reads it' : 'so it is dropped when the seed is loaded';
      const remedy = meant ? `Did you mean ${meant}?` : 'Only the top level keeps keys of your own.';
      const fix = meant
        ? replacement(`Change to ${meant}`, child.key, meant)
        : { title: `Remove ${shorten(key, 40)}`, edits: remove(text, node, child) };
      return [
        warning('unknown-key', `"${shorten(key, 40)}" is not a key here, ${fate}. ${remedy}`, child.key, [
          fix,
        ]),
      ];
    });
  };
  return visit(root, seedJsonSchema());
}

function resembles(written: string, name: string): boolean {
  const bare = (key: string) => key.toLowerCase().replace(/[^a-z]/g, '');
  const [a, b] = [bare(written), bare(name)];
  if (MEANT[name]?.some((word) => bare(word) === a)) return true;
  if (a.length >= 4 && b.startsWith(a)) return true;
  return isWithinEdits(a, b, b.length > 8 ? 2 : 1);
}

/** A swap of two neighbours counts as one edit. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (Math.abs(a.length - b.length) > edits) return false;
  if (a[0] === b[0]) return isWithinEdits(a.slice(1), b.slice(1), edits);
  if (edits === 0) return false;
  const skips = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])];
  return skips.some(([x, y]) => isWithinEdits(a.slice(x), b.slice(y), edits - 1));
}
