import { Composer, isMap, isScalar, isSeq, Lexer, Parser, type CST } from 'yaml';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import type { Pause } from '../pace';
import { invalid, tooDeep } from './Malformed';
import { Tree } from './Tree';

/** The entries of all documents in the file. Aliases are not expanded, so they cannot multiply. */
export async function parseYaml(file: TextFile, pause: Pause): Promise<Tree> {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(file.text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(file.lineAt(parser.offset));
    if (++count % 64 === 0) await pause();
  }
  tokens.push(...parser.end());

  const lineOf = (node: unknown, parent: Tree) =>
    (isScalar(node) || isMap(node) || isSeq(node)) && node.range ? file.lineAt(node.range[0]) : parent.line;
  const fill = (tree: Tree, node: unknown): void => {
    if (isScalar(node)) tree.text = String(node.value);
    else if (isSeq(node)) for (const item of node.items) fill(tree.add('', lineOf(item, tree)), item);
    else if (isMap(node)) {
      for (const { key, value } of node.items)
        fill(tree.add(isScalar(key) ? String(key.value) : '', lineOf(key, tree)), value);
    }
  };
  const top = new Tree('', 1);
  for (const { errors, contents } of new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(
    tokens,
  )) {
    const [error] = errors;
    if (error)
      throw invalid('YAML', error.code.replaceAll('_', ' ').toLowerCase(), file.lineAt(error.pos[0]));
    await pause();
    fill(top, contents);
  }
  return top;
}
