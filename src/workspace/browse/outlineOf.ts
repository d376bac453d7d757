import { languageOf } from '../catalogue/languages';
import { codeLines } from '../code/codeLines';
import { indentOf } from '../files/maskedLines';
import type { TextFile } from '../files/TextFile';
import { forEachPaced, type Pause } from '../pace';
import { declarationsIn } from '../search/declarations';

/** A declaration with its body. Lines count from 1, and `from` takes in the comment and annotations above `line`. */
export interface Block {
  name: string;
  line: number;
  from: number;
  to: number;
}

/** What the ranked search passes over: methods, functions held in fields, constants and `impl` blocks. */
const MEMBERS = [
  /^\s*(?:(?:export|const|private|protected|public|static|readonly)\s+)*(?<name>#?[\w$]+)(?::[^=]{1,80})? = (?:[\w.]+\(\s*)?(?:async\s*)?(?:function\b|\($|(?:\(.*\)|\w+)(?::[^=]{1,80})? =>)/,
  /^\s*(?!(?:if|else|for|foreach|while|switch|catch|return|with|using|lock|match|new|await|go|defer|case)\b)(?:[\w:<>*&[\],?]+\s+){0,4}[*&]?(?:\w+::)?(?<name>#?[\w$]+)(?:<[^()]*>)?\([^()"'`]*\)(?:[:\s][^=(){};]{0,80})?\s?\{$/,
  /^(?:export )?(?:pub(?:\(\w+\))? )?(?:const|let|var|static|val) (?<name>[\w$]+)/,
  /^(?<name>[A-Z][A-Z\d_]+)(?::[^=]{1,80})? = /,
  /^\s*(?:impl(?:<[^>]*>)?|module|defmodule|defp|object|extension) (?:.* for )?(?<name>[\w.]+)/,
];
const HEADING = /^#{1,6} (?<name>.{1,200})/;
const CLOSER = /^\s*(?:[)\]}>{]|(?:end|where|rescue|ensure)\b)/;
const PREAMBLE = /^\s*(?:\/\/|\/?\*|#|@|--|\[[A-Z])/;
const LONGEST_PREAMBLE = 12;

/** The declarations of a file, or the sections of a Markdown page, in order. */
export async function outlineOf(file: TextFile, pause: Pause): Promise<Block[]> {
  if (/\.mdx?$/i.test(file.path)) return sectionsOf(file.lines);
  const language = languageOf(file.path);
  if (!language) return [];
  const lines = await codeLines(file, pause);
  const declared = await declarationsIn({ path: file.path, language, role: 'product' }, lines, pause);
  const names = new Map(declared.map(({ index, name }) => [index, name]));
  const blocks: Block[] = [];
  await forEachPaced(lines, pause, (text, index) => {
    const name = names.get(index) ?? MEMBERS.map((shape) => shape.exec(text)?.groups?.name).find(Boolean);
    if (name) blocks.push({ name, ...blockAt(file.lines, lines, index) });
  });
  return blocks;
}

/** Indentation tells where a body ends in any language, with no parser. `code` is the lines without comments. */
export function blockAt(
  lines: readonly string[],
  code: readonly string[],
  index: number,
): Omit<Block, 'name'> {
  const depth = indentOf(code[index] ?? '');
  let last = index;
  let isInString = false;
  for (let at = index; at < code.length; at++) {
    const text = code[at] ?? '';
    if (text === '') continue;
    const isInside = at === index || isInString || indentOf(text) > depth;
    const goesOn = indentOf(text) === depth && (CLOSER.test(text) || /^\s*@/.test(code[last] ?? ''));
    if (!isInside && !goesOn) break;
    last = at;
    // The lines of a long string may start at the margin.
    if (/(?:[=(,]\s*|return )`[^`]*$/.test(text) && text.split('`').length % 2 === 0) isInString = true;
    else if (text.includes('`')) isInString = false;
    if (!isInside && /^\s*(?:\}[\s)\];,]*|end)$/.test(text)) break;
  }
  let first = index;
  while (index - first < LONGEST_PREAMBLE && PREAMBLE.test(lines[first - 1] ?? '')) first -= 1;
  return { line: index + 1, from: first + 1, to: last + 1 };
}

function sectionsOf(lines: readonly string[]): Block[] {
  const headings = lines.flatMap((text, index) => {
    const name = HEADING.exec(text)?.groups?.name;
    return name ? { name, line: index + 1 } : [];
  });
  return headings.map((heading, index) => ({
    ...heading,
    from: heading.line,
    to: (headings[index + 1]?.line ?? lines.length + 1) - 1,
  }));
}
