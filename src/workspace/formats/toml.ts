import { ParseError, parseTOML, type AST } from 'toml-eslint-parser';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import type { Pause } from '../pace';
import { invalid, tooDeep } from './parse';
import { Tree } from './Tree';

const PIECE = 4096;

/** The parser is slow and cannot pause, so it is given a few entries at a time. */
export async function parseToml(file: TextFile, pause: Pause): Promise<Tree> {
  const top = new Tree('', 1);
  let table = top;
  for (let start = 0, size = PIECE; start < file.text.length; await pause()) {
    const cut = file.text.slice(start + size).search(/\n(?=\[|[\w".-]{1,100} {0,40}=)/);
    const end = cut < 0 ? file.text.length : start + size + cut + 1;
    const linesBefore = file.lineAt(start) - 1;
    try {
      // Blank lines keep the parser's line numbers true.
      const syntax = parseTOML('\n'.repeat(linesBefore) + file.text.slice(start, end), {
        tomlVersion: '1.1',
      });
      for (const entry of syntax.body[0].body) {
        if (entry.type === 'TOMLTable') table = descend(top, entry.key, entry.kind === 'array');
        for (const pair of entry.type === 'TOMLTable' ? entry.body : [entry])
          fill(descend(table, pair.key), pair.value, 0);
      }
      [start, size] = [end, PIECE];
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      // What a line lacks is only noticed at the start of the next.
      const line =
        error.lineNumber - Number(error.column === 0 && /^Un(specified|terminated)/.test(error.message));
      if (cut < 0) throw invalid('TOML', error.message.replace(/ ?['"].*/, '').toLowerCase(), line);
      // The cut may have fallen inside a value of several lines.
      size *= 2;
    }
  }
  return top;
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
