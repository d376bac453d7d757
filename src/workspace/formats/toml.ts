import { ParseError, parseTOML, type AST } from 'toml-eslint-parser';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import type { Pause } from '../pace';
import { invalid, tooDeep } from './Malformed';
import { piecesOf, type Piece } from './tomlPieces';
import { Tree } from './Tree';

/** The parser is slow and cannot pause, so it is given a piece at a time. */
export async function parseToml(file: TextFile, pause: Pause): Promise<Tree> {
  const top = new Tree('', 1);
  let table = top;
  /** The arrays and inline tables that the last piece left open, outermost first. */
  let open: Tree[] = [];
  for (const piece of piecesOf(file.text)) {
    const resumed = open;
    const lineOf = ({ loc }: AST.TOMLNode) => piece.linesBefore + loc.start.line;
    const fill = (node: Tree, value: AST.TOMLContentNode, outer: Tree[]): void => {
      if (value.type === 'TOMLValue') {
        node.text = 'number' in value ? value.number : String(value.value);
        return;
      }
      const path = [...outer, node];
      if (value.range[1] > piece.text.length - piece.leavesOpen && path.length > open.length) open = path;
      if (value.type === 'TOMLInlineTable') for (const pair of value.body) fillPair(node, pair, path);
      else for (const item of value.elements) fill(resumed.shift() ?? node.add('', lineOf(item)), item, path);
    };
    const fillPair = (holder: Tree, pair: AST.TOMLKeyValue, outer: Tree[]) =>
      fill(resumed.shift() ?? descend(holder, pair.key, lineOf(pair)), pair.value, outer);

    open = [];
    for (const entry of entriesOf(piece)) {
      if (entry.type === 'TOMLTable') table = descend(top, entry.key, lineOf(entry), entry.kind === 'array');
      for (const pair of entry.type === 'TOMLTable' ? entry.body : [entry]) fillPair(table, pair, []);
    }
    await pause();
  }
  return top;
}

function entriesOf({ text, linesBefore }: Piece): AST.TOMLTopLevelTable['body'] {
  try {
    return parseTOML(text, { tomlVersion: '1.1' }).body[0].body;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    // What a line lacks is only noticed at the start of the next.
    const line =
      error.lineNumber - Number(error.column === 0 && /^Un(specified|terminated)/.test(error.message));
    throw invalid('TOML', error.message.replace(/ ?['"].*/, '').toLowerCase(), linesBefore + line);
  }
}

/** A table's last child of each key. Searching the children would take quadratic time. */
const latest = new WeakMap<Tree, Map<string, Tree>>();

/** Each `[[table]]` becomes one more node with the same key. */
function descend(start: Tree, { keys }: AST.TOMLKey, line: number, repeated = true): Tree {
  if (keys.length > LIMITS.nesting) throw tooDeep(line);
  return keys.reduce((node, part, index) => {
    const key = part.type === 'TOMLBare' ? part.name : part.value;
    const isNew = repeated && index === keys.length - 1;
    const known = latest.get(node) ?? new Map<string, Tree>();
    const child = (isNew ? undefined : known.get(key)) ?? node.add(key, line);
    latest.set(node, known.set(key, child));
    return child;
  }, start);
}
