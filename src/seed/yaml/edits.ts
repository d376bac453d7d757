import type { Fix, Span } from '../diagnostic';
import { lineStartAt } from './comments';
import type { Located } from './readYaml';
import { quoted } from './scalars';
import { flowYaml, writeYaml } from './writeYaml';

// These change only the lines concerned, so the file's comments and layout survive.

type Edit = Fix['edits'][number];

/** The end of the last line that holds part of a value. */
export function lineEnd(text: string, node: Located): number {
  const last =
    node.style === 'block'
      ? [...node.children.values()].reduce<Located | undefined>(
          (a, b) => (a && a.end > b.end ? a : b),
          undefined,
        )
      : undefined;
  if (last) return lineEnd(text, last);
  const end = node.start + text.slice(node.start, node.end).trimEnd().length;
  const lineBreak = /[\r\n]|$/g;
  lineBreak.lastIndex = end;
  return lineBreak.exec(text)?.index ?? end;
}

function indentedLines(text: string, yaml: string, offset: number): string {
  const indent = ' '.repeat(offset - lineStartAt(text, offset));
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  return yaml
    .trimEnd()
    .split('\n')
    .map((line) => `${lineBreak}${indent}${line}`)
    .join('');
}

/** Adds keys to a map, or items to a list. */
export function append(text: string, collection: Located, data: object): Edit[] {
  if (collection.style === 'flow') {
    const inner = flowYaml(data).slice(1, -1).trim();
    const at = collection.start + 1 + text.slice(collection.start + 1, collection.end - 1).trimEnd().length;
    const needsComma = collection.children.size > 0 && text.charAt(at - 1) !== ',';
    return [{ start: at, end: at, text: needsComma ? `, ${inner}` : inner }];
  }
  if (collection.style !== 'block') return [];
  const at = lineEnd(text, collection);
  const hasOneLineItems = Array.isArray(data) && collection.children.get('0')?.style === 'flow';
  const yaml = hasOneLineItems ? data.map((item) => `- ${flowYaml(item)}`).join('\n') : writeYaml(data);
  return [{ start: at, end: at, text: indentedLines(text, yaml, collection.start) }];
}

/** Replaces an item of a list by a map or by text. */
export function replaceItem(text: string, list: Located, item: Located, data: object): Edit[] {
  const end = item.start + text.slice(item.start, item.end).trimEnd().length;
  const written =
    list.style === 'flow' ? flowYaml(data) : indentedLines(text, writeYaml(data), item.start).trimStart();
  return [{ start: item.start, end, text: written }];
}

/** Takes one child out of a map or list, and leaves an empty collection where it was the only one. */
export function remove(text: string, collection: Located, child: Located): Edit[] {
  const isList = Array.isArray(collection.value);
  const start = child.key?.start ?? child.start;
  if (collection.style === 'flow') {
    const comma = /^\s*,\s*/.exec(text.slice(child.end, collection.end))?.[0] ?? '';
    // The last child takes the comma before it along.
    const before = comma ? '' : (/,\s*$/.exec(text.slice(collection.start, start))?.[0] ?? '');
    return [{ start: start - before.length, end: child.end + comma.length, text: '' }];
  }
  if (collection.style !== 'block') return [];
  const end = lineEnd(text, child);
  if (collection.children.size === 1) {
    const from = collection.key?.end ?? collection.start;
    return [{ start: from, end, text: `${collection.key ? ': ' : ''}${isList ? '[]' : '{}'}` }];
  }
  const first = lineStartAt(text, isList ? text.lastIndexOf('-', start - 1) : start);
  // The first key of a list's item shares its line with the dash, which the next key inherits.
  const sharesLine = !isList && text.slice(first, start).trim() !== '';
  const gap = (sharesLine ? /^\s*/ : /^\r?\n?/).exec(text.slice(end, end + 200))?.[0] ?? '';
  const span: Span = { start: sharesLine ? start : first, end: end + gap.length };
  return [{ ...span, text: '' }];
}

/** Gives a scalar other text. Quotes serve in any style. */
export function setText(text: string, node: Located | undefined, value: string): Edit[] {
  if (!node || node.value === value) return [];
  return setSource(text, node, quoted(value));
}

/** Writes other YAML in the place of a scalar. */
export function setSource(text: string, node: Located | undefined, yaml: string): Edit[] {
  if (!node) return [];
  return [
    { start: node.start, end: node.start + text.slice(node.start, node.end).trimEnd().length, text: yaml },
  ];
}
