import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { HIDDEN, visibleText } from '../../../text/markup';
import { sentences } from '../../../text/phrases';
import { asMarkdown } from './asMarkdown';
import type { Block, Prose, Span } from './Block';
import { nested } from './nested';

/**
 * Only the structure of blocks is parsed. Inline Markdown would eat `List<T>`, `*.js` and `__init__`, and
 * indented text, HTML and link definitions would hide lines that are meant as requirements.
 */
const SWITCHED_OFF =
  `attention autolink blockQuote characterEscape characterReference codeIndented codeText definition
  emailAutolink gfmFootnoteCall gfmFootnoteDefinition gfmPotentialFootnoteCall hardBreakEscape htmlFlow htmlText labelEnd
  labelStartImage labelStartLink protocolAutolink strikethrough tasklistCheck wwwAutolink`.split(/\s+/);
const OPTIONS = {
  extensions: [gfm(), { disable: { null: SWITCHED_OFF } }],
  mdastExtensions: gfmFromMarkdown().filter(({ transforms }) => !transforms),
};

/** No sentence ends inside code or a quoted message. */
const CITED = /`[^`]{1,500}`|"[^"]{1,300}"|“[^“”]{1,300}”/g;

/** A long brief is parsed in parts of about this many characters, so that the editor stays responsive. */
const PART_LENGTH = 2000;

/** A text as a tree, in which each heading, lead-in and list item holds what stands under it. */
export async function outlineOf(typed: string): Promise<Block[]> {
  const { text, blockStarts, typedOffset } = asMarkdown(typed);
  const parts: Block[][] = [];
  let from = 0;
  for (const to of [...blockStarts, text.length]) {
    if (to - from < PART_LENGTH && to < text.length) continue;
    if (from > 0) await letOthersRun();
    const partStart = from;
    parts.push(blocksIn(text.slice(from, to), (offset) => typedOffset(partStart + offset), typed));
    from = to;
  }
  return nested(parts.flat(), typed);
}

function blocksIn(markdown: string, typedOffset: (offset: number) => number, typed: string): Block[] {
  const rangeOf = ({ position }: Nodes) => [position?.start.offset ?? 0, position?.end.offset ?? 0] as const;
  const spanAt = (from: number, to: number): Span => ({
    text: visibleText(markdown.slice(from, to)),
    start: typedOffset(from),
    end: typedOffset(to),
  });

  function proseOf(form: Prose['form'], inline: Nodes[], children: Block[] = []): Prose {
    const [first, last] = [inline[0], inline.at(-1)];
    const [from, to] = first && last ? [rangeOf(first)[0], rangeOf(last)[1]] : [0, 0];
    const line = markdown.slice(from, to).replaceAll(HIDDEN, ' ').replace(/\s/g, ' ');
    const splittable = line.replace(CITED, (cited) => cited.replaceAll(' ', '_'));
    let searchFrom = 0;
    const spans = sentences(splittable).map((sentence) => {
      const at = splittable.indexOf(sentence, searchFrom);
      searchFrom = at + sentence.length;
      // The quote takes in both marks of "**Note**: …", or neither.
      const opensBold = markdown.endsWith(HIDDEN.repeat(2), from + at);
      const closesBold = markdown.startsWith(HIDDEN.repeat(2), from + searchFrom);
      return spanAt(from + at - (opensBold ? 2 : 0), from + searchFrom + (closesBold ? 2 : 0));
    });
    return { form, ...spanAt(from, to), sentences: spans, children };
  }

  function blocksOf(node: RootContent): Block[] {
    if (node.type === 'list') return node.children.flatMap(blocksOf);
    if (node.type === 'listItem') {
      const [first, ...rest] = node.children;
      if (first?.type !== 'paragraph') return node.children.flatMap(blocksOf);
      return [proseOf('item', first.children, nested(rest.flatMap(blocksOf), typed))];
    }
    if (node.type === 'heading') return [{ ...proseOf('heading', node.children), depth: node.depth }];
    if (node.type === 'paragraph') return [proseOf('paragraph', node.children)];
    if (node.type === 'code') {
      const text = node.value.replaceAll('\ufffd', '').trimEnd();
      return [{ form: 'code', language: node.lang ?? '', ...spanAt(...rangeOf(node)), text }];
    }
    if (node.type !== 'table') return [];
    const [header, ...rows] = node.children.map((row) => ({
      ...spanAt(...rangeOf(row)),
      cells: row.children.map((cell) => proseOf('paragraph', cell.children).text),
    }));
    return [{ form: 'table', ...spanAt(...rangeOf(node)), header: header?.cells ?? [], rows }];
  }

  return fromMarkdown(markdown, OPTIONS).children.flatMap(blocksOf);
}
