import { oneLine, sentences } from '../../text/phrases';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import { forEachPaced, type Pause } from '../pace';

/** A sentence that may be a rule, and where it stands in its document. */
export interface Passage {
  text: string;
  line: number;
  /** The heading above it. */
  context: string;
  /** Every heading above it but the document's title. */
  headings: string;
  /** The line that introduces its list, or the item that it is nested in. */
  leadIn: string;
  form: 'prose' | 'bullet' | 'step';
  /** It is not the first sentence of its paragraph or item. */
  follows: boolean;
}

const LIST_MARK = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[[ x]\]\s+)?/;
const LONGEST_BLOCK = 2000;

const plain = (markdown: string) =>
  oneLine(markdown.replace(/!?\[([^\][]*)\]\([^()]*\)/g, '$1').replace(/\*\*/g, ''));

interface Block extends Omit<Passage, 'text' | 'follows'> {
  parts: string[];
  indent: number;
}

/** Each short list item whole, and each sentence of the rest. */
export async function passagesOfMarkdown(file: TextFile, pause: Pause): Promise<Passage[]> {
  const passages: Passage[] = [];
  for (const { parts, line, context, headings, leadIn, form } of await blocksOf(file, pause)) {
    await pause();
    const whole = plain(parts.join(' ').slice(0, LONGEST_BLOCK));
    let from = 0;
    for (const text of form !== 'prose' && whole.length < 200 ? [whole] : sentences(whole)) {
      const start = whole.indexOf(text, from);
      from = start + text.length;
      const linesBefore = parts.filter(
        (_, count) => count > 0 && plain(parts.slice(0, count).join(' ')).length < start,
      ).length;
      passages.push({ text, line: line + linesBefore, context, headings, leadIn, form, follows: start > 0 });
    }
  }
  return passages;
}

/** Paragraphs and list items. Code, tables, comments and front matter are left out. */
async function blocksOf(file: TextFile, pause: Pause): Promise<Block[]> {
  const blocks: Block[] = [];
  const title = file.lines.find((text) => /^# /.test(text));
  let headings: string[] = [];
  /** The paragraph and the list items that hold the current line, outermost first. */
  let outer: Block[] = [];
  let closer: string | undefined;
  let open: Block | undefined;
  await forEachPaced(file.lines, pause, (whole, index) => {
    const text = whole.slice(0, LONGEST_BLOCK);
    const previous = open;
    open = undefined;
    const opener =
      /^\s*(```|~~~|<!--(?!.*-->))/.exec(text)?.[1] ?? (index === 0 && text === '---' ? text : undefined);
    const level = /^#{1,6}/.exec(text)?.[0].length;
    const mark = LIST_MARK.exec(text)?.[0];
    if (closer) closer = text.includes(closer) ? undefined : closer;
    else if (opener) closer = opener === '<!--' ? '-->' : opener;
    else if (level) {
      headings = [
        ...Array.from({ length: level - 1 }, (_, above) => headings[above] ?? ''),
        text.slice(0, LIMITS.lineLength),
      ];
      outer = [];
    } else if (/^\s*($|[|<]|[-=]{3})/.test(text)) return;
    else if (previous && !mark && previous.parts.length < 12) (open = previous).parts.push(text);
    else {
      const indent = mark ? mark.search(/\S/) : -1;
      outer = outer.filter((block) => block.indent < indent);
      const lead = plain(outer.at(-1)?.parts.at(-1)?.slice(-LIMITS.lineLength) ?? '');
      open = {
        parts: [text.replace(LIST_MARK, '').replace(/^> ?/, '')],
        line: index + 1,
        indent,
        context: headings.at(-1) ?? '',
        headings: headings.filter((heading) => heading !== title).join('\n'),
        leadIn: outer.at(-1)?.form !== 'prose' || lead.endsWith(':') ? lead : '',
        form: mark ? (/\d/.test(mark) ? 'step' : 'bullet') : 'prose',
      };
      blocks.push(open);
      outer.push(open);
    }
  });
  return blocks;
}
