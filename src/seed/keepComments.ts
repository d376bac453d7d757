import { shorten } from '../text/phrases';
import { type Comment, commentsIn, indentAt, lineStartAt, type Place } from './yaml/comments';
import { lineEnd } from './yaml/edits';
import { type Located, nodeAt, readYaml } from './yaml/readYaml';
import { quoted } from './yaml/scalars';

/** The keys by which an item of a list is known, best first. */
const NAMING_KEYS = ['id', 'name', 'path', 'number', 'description', 'criterion', 'content', 'answer'];

/**
 * Carries the comments of a seed's earlier text into the text that the writer has just made. A comment
 * whose item is gone moves to the end of that item's list, under a line that says what it was about.
 */
export function keepComments(earlierText: string, text: string): string {
  if (!earlierText.includes('#')) return text;
  const earlier = earlierText.replace(/\r\n?/g, '\n');
  const [earlierRoot, root] = [readYaml(earlier).root, readYaml(text).root];
  if (!root) return text;
  const counterpartOf = counterparts(root, rewordings(earlierRoot, root));
  const startOf = (node: Located) => node.key?.start ?? node.start;
  const explained = new Set<Place>();

  const insertionOf = ({ text: comment, place, side }: Comment): { at: number; lines: string } => {
    if (!place) return { at: side === 'above' ? 0 : text.length, lines: `${comment}\n` };
    const node = counterpartOf(place);
    if (node) {
      const [start, indent] = [startOf(node), indentAt(text, startOf(node))];
      if (side === 'beside') return { at: text.indexOf('\n', start), lines: ` ${comment}` };
      const at = side === 'above' ? lineStartAt(text, start) : lineEnd(text, node) + 1;
      return { at, lines: `${indent}${comment}\n` };
    }
    let gone = place;
    while (gone.parent && !counterpartOf(gone.parent)) gone = gone.parent;
    const holder = gone.parent && counterpartOf(gone.parent);
    const subject = quoted(shorten(gone.node.key ? gone.step : nameOf(gone.node), 80));
    const lines = [...(explained.has(gone) ? [] : [`# On ${subject}, which was removed:`]), comment];
    explained.add(gone);
    // No deeper than the last item, or it would become part of a block of text there.
    const last = holder && ([...holder.children.values()].at(-1) ?? holder);
    const indent = last ? indentAt(text, startOf(last)) : '';
    return {
      at: holder ? lineEnd(text, holder) + 1 : text.length,
      lines: lines.map((line) => `${indent}${line}\n`).join(''),
    };
  };

  const insertions = commentsIn(earlier, earlierRoot).map(insertionOf);
  let copied = 0;
  const pieces = insertions
    .sort((a, b) => a.at - b.at)
    .map(({ at, lines }) => {
      const piece = text.slice(copied, at) + lines;
      copied = at;
      return piece;
    });
  return pieces.join('') + text.slice(copied);
}

function nameOf(item: Located): string {
  const { value } = NAMING_KEYS.map((key) => item.children.get(key)).find(Boolean) ?? item;
  return typeof value === 'string' ? value.trim() : JSON.stringify(value);
}

/** The new wording of each item that kept its id in the trace, by its old wording. */
function rewordings(earlierRoot: Located | undefined, root: Located): Map<unknown, unknown> {
  const textsById = (seed: Located | undefined) =>
    Array.from(
      (seed && nodeAt(seed, ['trace', 'entries']))?.children.values() ?? [],
      ({ children }) => [children.get('id')?.value, children.get('text')?.value] as const,
    );
  const today = new Map(textsById(root));
  return new Map(textsById(earlierRoot).map(([id, wording]) => [wording, today.get(id)]));
}

/** Finds what a place of the earlier text has become: a key by its name, and an item by what it says. */
function counterparts(root: Located, reworded: Map<unknown, unknown>) {
  const indexes = new Map<Located, Map<unknown, Located>>();
  const itemsOf = (list: Located) => {
    const index =
      indexes.get(list) ?? new Map([...list.children.values()].map((item) => [nameOf(item), item]));
    indexes.set(list, index);
    return index;
  };
  return function counterpartOf({ step, node, parent }: Place): Located | undefined {
    const holder = parent ? counterpartOf(parent) : root;
    if (!holder || node.key) return holder?.children.get(step);
    return itemsOf(holder).get(nameOf(node)) ?? itemsOf(holder).get(reworded.get(nameOf(node)));
  };
}
