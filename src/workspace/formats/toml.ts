import { ParseError, parseTOML, type AST } from 'toml-eslint-parser';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import type { Pause } from '../pace';
import { invalid, tooDeep } from './parse';
import { Tree } from './Tree';

const PIECE = 4096;
const NEXT_ENTRY = /\n(?=\[|[ \t]{0,8}[\w".-]{1,100} {0,40}=)/;
const NEXT_ITEM = /(?<=["'}\]\d]),(?! ?\w{1,100} ?=|[<>=!~])/;

/** The parser is slow and cannot pause, so it is given a few entries, or a part of a long array, at a time. */
export async function parseToml(file: TextFile, pause: Pause): Promise<Tree> {
  const top = new Tree('', 1);
  let table = top;
  let openArray: Tree | undefined;
  for (let start = 0, size = PIECE; start < file.text.length; await pause()) {
    const { end, isInArray } = cutAfter(file.text, start + size);
    // Blank lines keep the parser's line numbers true.
    const opening = '\n'.repeat(file.lineAt(start) - 1) + (openArray ? 'rest=[' : '');
    const entries = entriesOf(opening + file.text.slice(start, end), isInArray);
    if (entries instanceof Error) {
      if (end === file.text.length) throw entries;
      // The cut may have fallen inside a value.
      size *= 2;
      continue;
    }
    let last: Tree | undefined;
    for (const entry of entries) {
      if (entry.type === 'TOMLTable') table = descend(top, entry.key, entry.kind === 'array');
      for (const pair of pairsOf(entry)) {
        last = (last ? undefined : openArray) ?? descend(table, pair.key);
        fill(last, pair.value, 0);
      }
    }
    [start, size, openArray] = [end, PIECE, isInArray ? last : undefined];
  }
  return top;
}

/** A guess at where a piece can end. Only the parser can tell whether it is right. */
function cutAfter(text: string, least: number): { end: number; isInArray: boolean } {
  const ahead = text.slice(least, least + PIECE);
  const entry = ahead.search(NEXT_ENTRY);
  if (entry >= 0) return { end: least + entry + 1, isInArray: false };
  if (least + PIECE >= text.length) return { end: text.length, isInArray: false };
  const item = ahead.search(NEXT_ITEM);
  return item >= 0 ? { end: least + item + 1, isInArray: true } : cutAfter(text, least + PIECE);
}

type Entry = AST.TOMLTopLevelTable['body'][number];

const pairsOf = (entry: Entry) => (entry.type === 'TOMLTable' ? entry.body : [entry]);

function entriesOf(piece: string, isInArray: boolean): Entry[] | Error {
  try {
    const entries = parseTOML(isInArray ? `${piece}]` : piece, { tomlVersion: '1.1' }).body[0].body;
    const isClosed = !isInArray || entries.flatMap(pairsOf).at(-1)?.value.range[1] === piece.length + 1;
    return isClosed ? entries : new Error('The cut fell in a comment.');
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    // What a line lacks is only noticed at the start of the next.
    const line =
      error.lineNumber - Number(error.column === 0 && /^Un(specified|terminated)/.test(error.message));
    return invalid('TOML', error.message.replace(/ ?['"].*/, '').toLowerCase(), line);
  }
}

/** Each `[[table]]` becomes one more node with the same key. */
function descend(start: Tree, { keys, loc }: AST.TOMLKey, repeated = true): Tree {
  if (keys.length > LIMITS.nesting) throw tooDeep(loc.start.line);
  return keys.reduce((node, part, index) => {
    const key = part.type === 'TOMLBare' ? part.name : part.value;
    const isNew = repeated && index === keys.length - 1;
    return (
      (isNew ? undefined : node.children.findLast((child) => child.key === key)) ??
      node.add(key, loc.start.line)
    );
  }, start);
}

function fill(node: Tree, value: AST.TOMLContentNode, depth: number): void {
  if (depth > LIMITS.nesting) throw tooDeep(node.line);
  if (value.type === 'TOMLValue') node.text = 'number' in value ? value.number : String(value.value);
  else if (value.type === 'TOMLArray')
    for (const item of value.elements) fill(node.add('', item.loc.start.line), item, depth + 1);
  else for (const pair of value.body) fill(descend(node, pair.key), pair.value, depth + 1);
}
