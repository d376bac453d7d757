import { oneLine, sentences } from '../../text/phrases';
import { TextFile } from '../files/TextFile';
import { parse } from '../formats/parse';
import { Malformed } from '../formats/Tree';
import { forEachPaced, type Pause } from '../pace';

/** A sentence that may be a rule. */
export interface Statement {
  text: string;
  line: number;
  /** The heading above it, or the goal of its seed. */
  context: string;
  isListed: boolean;
}

const LIST_MARK = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[[ x]\]\s+)?/;
const LONGEST_BLOCK = 2000;

const plain = (markdown: string) =>
  oneLine(markdown.replace(/!?\[([^\][]*)\]\([^()]*\)/g, '$1').replace(/\*\*/g, ''));

/** Each list item whole, and each sentence of a paragraph. Code, tables, comments and front matter are left out. */
export async function statementsOfMarkdown(file: TextFile, pause: Pause): Promise<Statement[]> {
  const blocks: (Omit<Statement, 'text'> & { parts: string[] })[] = [];
  let context = '';
  let closer: string | undefined;
  let isOpen = false;
  await forEachPaced(file.lines, pause, (whole, index) => {
    const text = whole.slice(0, LONGEST_BLOCK);
    const wasOpen = isOpen;
    isOpen = false;
    const opener =
      /^\s*(```|~~~|<!--(?!.*-->))/.exec(text)?.[1] ?? (index === 0 && text === '---' ? text : undefined);
    if (closer) closer = text.includes(closer) ? undefined : closer;
    else if (opener) closer = opener === '<!--' ? '-->' : opener;
    else if (text.startsWith('#')) context = text;
    else if (!/^\s*($|[|<]|[-=]{3})/.test(text)) {
      const isListed = LIST_MARK.test(text);
      const parts = blocks.at(-1)?.parts;
      if (wasOpen && !isListed && parts && parts.length < 12) parts.push(text);
      else
        blocks.push({
          parts: [text.replace(LIST_MARK, '').replace(/^> ?/, '')],
          line: index + 1,
          context,
          isListed,
        });
      isOpen = true;
    }
  });

  const statements: Statement[] = [];
  for (const { parts, ...block } of blocks) {
    await pause();
    const text = plain(parts.join(' ').slice(0, LONGEST_BLOCK));
    let from = 0;
    for (const sentence of block.isListed && text.length < 200 ? [text] : sentences(text)) {
      const start = text.indexOf(sentence, from);
      from = start + sentence.length;
      const linesBefore = parts.filter(
        (_, count) => count > 0 && plain(parts.slice(0, count).join(' ')).length < start,
      ).length;
      statements.push({ ...block, text: sentence, line: block.line + linesBefore });
    }
  }
  return statements;
}

/** A seed's constraints. A broken seed has none: the seed checker is the one to complain. */
export async function statementsOfSeed(file: TextFile, pause: Pause): Promise<Statement[]> {
  // The trace can be far longer than the parser's limit, so the other sections are blanked.
  let isWanted = true;
  const wanted = file.lines.map((line) => {
    if (/^["']?\w+["']?:/.test(line)) isWanted = /^["']?(goal|constraints)\b/.test(line);
    return isWanted ? line : '';
  });
  try {
    const seed = await parse('YAML', new TextFile(file.path, wanted.join('\n')), pause);
    const context = seed.get('goal')?.text ?? '';
    return seed
      .all('constraints', '*')
      .map(({ text, line }) => ({ text: oneLine(text), line, context, isListed: true }));
  } catch (error) {
    if (error instanceof Malformed) return [];
    throw error;
  }
}
