import type { Evidence } from '../workspace/evidence';
import type { Fix } from './diagnostic';
import type { SeedItem, SeedSource } from './items';
import { remove } from './yaml/edits';
import { type Located, nodeAt } from './yaml/readYaml';
import { quoted } from './yaml/scalars';

/** The item's entry in the trace, and the list that holds it. */
function entryNodes(
  { root }: SeedSource,
  { entry }: SeedItem,
): { entries: Located; node: Located } | undefined {
  const entries = nodeAt(root, ['trace', 'entries']);
  const node = [...(entries?.children.values() ?? [])].find(
    (each) => each.children.get('id')?.value === entry?.id,
  );
  return entries && node && { entries, node };
}

export function evidenceNode(source: SeedSource, item: SeedItem): Located | undefined {
  return entryNodes(source, item)?.node.children.get('evidence');
}

/** The item still holds, and rests on other code now, or on the user's word alone. */
export function recite(source: SeedSource, item: SeedItem, evidence: Evidence | undefined): Fix['edits'] {
  const node = entryNodes(source, item)?.node;
  const cited = node?.children.get('evidence');
  if (!node || !cited) return [];
  const set = (map: Located, key: string, text: string) => {
    const value = map.children.get(key);
    return value
      ? [
          {
            start: value.start,
            end: value.start + source.text.slice(value.start, value.end).trimEnd().length,
            text,
          },
        ]
      : [];
  };
  if (!evidence)
    return [
      ...remove(source.text, node, cited),
      ...(item.entry?.source === 'code' ? set(node, 'source', 'file') : []),
    ];
  return [
    ...set(cited, 'file', quoted(evidence.file)),
    ...set(cited, 'line', String(evidence.line)),
    ...set(cited, 'quote', quoted(evidence.quote)),
  ];
}

/** The item no longer holds: it goes, with its entry. */
export function retract(source: SeedSource, item: SeedItem): Fix['edits'] {
  const traced = entryNodes(source, item);
  return [
    ...remove(source.text, item.list, item.node),
    ...(traced ? remove(source.text, traced.entries, traced.node) : []),
  ];
}
