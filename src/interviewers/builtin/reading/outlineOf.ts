import type { List, Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { sectionNamed } from '../../../language/briefs';
import { HIDDEN, visibleText } from '../../../text/markup';
import { sentences } from '../../../text/phrases';
import { asMarkdown } from './asMarkdown';

/** Words of the text without their markup, and where they stand in the text as typed. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

/** A `lead-in` is a line that heads what follows without being marked as a heading: "Out of scope:". */
export type Block = Span &
  (
    | { form: 'heading' | 'lead-in' | 'item' | 'paragraph'; sentences: Span[]; children: Block[] }
    | { form: 'code'; language: string }
    | { form: 'table'; header: string[]; rows: (Span & { cells: string[] })[] }
  );
export type Prose = Extract<Block, { children: Block[] }>;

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

/** A text as a tree, in which each heading, lead-in and list item holds what stands under it. */
export function outlineOf(typed: string): Block[] {
  const { text: markdown, typedOffset } = asMarkdown(typed);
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

  function itemsOf(list: List): Block[] {
    return list.children.flatMap(({ children }) => {
      const [first, ...rest] = children;
      return first?.type === 'paragraph' ? proseOf('item', first.children, treeOf(rest)) : treeOf(children);
    });
  }

  function blocksOf(node: RootContent): Block[] {
    if (node.type === 'list') return itemsOf(node);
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

  function treeOf(nodes: RootContent[]): Block[] {
    const root: Block[] = [];
    const headings: { depth: number; children: Block[] }[] = [];
    let leadIns: Prose[] = [];
    for (const [at, node] of nodes.entries()) {
      if (node.type === 'heading') {
        while ((headings.at(-1)?.depth ?? 0) >= node.depth) headings.pop();
        const heading = proseOf('heading', node.children);
        (headings.at(-1)?.children ?? root).push(heading);
        headings.push({ depth: node.depth, children: heading.children });
        leadIns = [];
        continue;
      }
      for (const block of blocksOf(node)) {
        const isAboveList = nodes[at + 1]?.type === 'list' && at > 0;
        const leadIn = block.form === 'paragraph' ? asLeadIn(block, isAboveList) : undefined;
        if (block.form === 'paragraph' && endsLeadIns(leadIns, block, leadIn !== undefined, typed))
          leadIns = [];
        (leadIns.at(-1)?.children ?? headings.at(-1)?.children ?? root).push(leadIn ?? block);
        if (leadIn) leadIns.push(leadIn);
      }
    }
    return root;
  }

  return treeOf(fromMarkdown(markdown, OPTIONS).children);
}

function asLeadIn(paragraph: Prose, isAboveList: boolean): Prose | undefined {
  const { text } = paragraph;
  const isBareTitle = isAboveList && text.split(' ', 6).length <= 5 && !/[.!?。]$|: /.test(text);
  const leadsIn = /[:：]$/.test(text) || isBareTitle || sectionNamed(text) !== undefined;
  return leadsIn ? { ...paragraph, form: 'lead-in' } : undefined;
}

/**
 * Nothing marks where a lead-in's reach ends, so it is kept short: one list, or lines up to a blank one.
 * Otherwise a closing remark under "Out of scope:" would be turned into a non-goal.
 */
function endsLeadIns(leadIns: Prose[], paragraph: Prose, isLeadIn: boolean, typed: string): boolean {
  const last = leadIns.at(-1)?.children.at(-1);
  if (!last) return isLeadIn && (leadIns.length > 1 || sectionNamed(paragraph.text) !== undefined);
  return isLeadIn || last.form !== 'paragraph' || /\n\s*\n/.test(typed.slice(last.end, paragraph.start));
}
