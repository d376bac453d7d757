import { itemsOf, keysOf, schemaAt, shapesOf } from './jsonSchema';
import type { Located, Path } from './yaml/readYaml';

export interface Completion {
  label: string;
  /** What replaces the word being typed. Later lines are indented from the line that it starts on. */
  text: string;
  kind: 'key' | 'value';
  description?: string | undefined;
}

interface Line {
  /** Where the dash of a list item stands, if there is one. */
  dash: number | undefined;
  /** Where the key or text starts. */
  column: number;
  key: string | undefined;
}

/** The keys or values that fit at a place. A file being typed seldom parses, so this goes by indentation. */
export function completionsAt(text: string, offset: number): Completion[] {
  const above = text.slice(0, offset).split(/\r?\n/);
  const typed = above.pop() ?? '';
  if (!/^ *(?:- +)?(?:\w+: +)?\w*$/.test(typed)) return [];
  const here = parse(typed);
  const before = meaningful(above).reverse();
  const path = pathTo(here, before);
  if (here.key) return valuesOf([...path, here.key]);

  const after = meaningful(text.slice(offset).split(/\r?\n/).slice(1));
  const taken = [
    ...(here.dash === undefined ? siblings(here, before, true) : []),
    ...siblings(here, after, false),
  ];
  const indent = here.dash === undefined ? '  ' : ' '.repeat(here.column - here.dash + 2);
  return [...keysOf(schemaAt(path))]
    .filter(([key, { deprecated }]) => !deprecated && !taken.includes(key))
    .map(([key, schema]) => {
      const opening = itemsOf(schema) ? `\n${indent}- ` : keysOf(schema).size > 0 ? `\n${indent}` : ' ';
      return { label: key, text: `${key}:${opening}`, kind: 'key', description: schema.description };
    });
}

/** What the key on a line means, for a hover. */
export function keyDescriptionAt(lines: string[], index: number): string | undefined {
  const here = parse(lines[index] ?? '');
  const path = pathTo(here, meaningful(lines.slice(0, index)).reverse());
  return here.key && schemaAt([...path, here.key])?.description;
}

/** The same for a key inside brackets, where indentation tells nothing. It needs a file that parses. */
export function bracketedKeyDescription(node: Located, offset: number, path: Path = []): string | undefined {
  for (const [step, child] of node.style === 'alias' ? [] : node.children) {
    const inner = [...path, child.key ? step : Number(step)];
    if (child.key && child.key.start <= offset && offset <= child.key.end)
      return schemaAt(inner)?.description;
    if (child.start <= offset && offset < child.end) return bracketedKeyDescription(child, offset, inner);
  }
  return undefined;
}

function valuesOf(path: (string | number)[]): Completion[] {
  const values = shapesOf(schemaAt(path)).flatMap(
    (shape) => shape.enum ?? shape.examples ?? (shape.type === 'boolean' ? [true, false] : []),
  );
  return values.map(String).map((value) => ({ label: value, text: value, kind: 'value' }));
}

function parse(line: string): Line {
  const [, indent = '', dash = '', key] = /^( *)(- +)?(?:(\w+):(?= |$))?/.exec(line) ?? [];
  return { dash: dash ? indent.length : undefined, column: indent.length + dash.length, key };
}

function meaningful(lines: string[]): Line[] {
  return lines.filter((line) => !/^\s*(?:#|$)/.test(line)).map(parse);
}

/** `above` runs upwards from the line. */
function pathTo(here: Line, above: Line[]): (string | number)[] {
  const path: (string | number)[] = [];
  let column = here.column;
  for (const line of [here, ...above]) {
    if (line.key && line.column < column) {
      path.unshift(line.key);
      column = line.column;
    }
    if (line.dash !== undefined && line.column === column && typeof path[0] !== 'number') {
      path.unshift(0);
      // A list may stand at the same indentation as its key.
      column = line.dash + 1;
    }
  }
  return path;
}

function siblings(here: Line, lines: Line[], upwards: boolean): (string | undefined)[] {
  const keys = [];
  for (const { column, dash, key } of lines) {
    const startsItem = column === here.column && dash !== undefined;
    if (column < here.column || (startsItem && !upwards)) break;
    if (column === here.column) keys.push(key);
    if (startsItem) break;
  }
  return keys;
}
