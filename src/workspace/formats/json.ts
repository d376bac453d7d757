import { printParseErrorCode, visit } from 'jsonc-parser';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import { invalid, tooDeep } from './Malformed';
import { Tree } from './Tree';

export function parseJson(file: TextFile): Tree {
  const top = new Tree('', 1);
  const open = [top];
  let property: Tree | undefined;
  const value = (line: number) => {
    const node = property ?? (open.at(-1) ?? top).add('', line + 1);
    property = undefined;
    return node;
  };
  const begin = (_offset: number, _length: number, line: number) => {
    if (open.push(value(line)) > LIMITS.nesting + 1) throw tooDeep(line + 1);
  };
  const end = () => void open.pop();
  visit(
    file.text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (key, _offset, _length, line) => void (property = open.at(-1)?.add(key, line + 1)),
      onLiteralValue: (literal, _offset, _length, line) => void (value(line).text = String(literal ?? '')),
      onError(code, _offset, _length, line) {
        throw invalid(
          'JSON',
          printParseErrorCode(code)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase(),
          line + 1,
        );
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return top.children[0] ?? top;
}
