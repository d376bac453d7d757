import { ParseError, parseTOML, type AST } from 'toml-eslint-parser';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import { invalid, tooDeep } from './parse';
import { Tree } from './Tree';

export function parseToml(file: TextFile): Tree {
  const top = new Tree('', 1);
  for (const entry of syntaxOf(file).body[0].body) {
    if (entry.type === 'TOMLKeyValue') fill(descend(top, entry.key), entry.value, 0);
    else {
      const table = descend(top, entry.key, entry.kind === 'array');
      for (const pair of entry.body) fill(descend(table, pair.key), pair.value, 0);
    }
  }
  return top;
}

function syntaxOf(file: TextFile): AST.TOMLProgram {
  try {
    return parseTOML(file.text, { tomlVersion: '1.1' });
  } catch (error) {
    throw error instanceof ParseError
      ? invalid('TOML', error.message.toLowerCase(), error.lineNumber)
      : error;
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
