import { flowText, inlineText, needsEscapes } from './scalars';

const INDENT = '  ';
/** YAML allows 1,024 characters in a key that has no `?` before it. */
const LONGEST_SIMPLE_KEY = 1000;

/** The lists whose items take one line each, by their keys from the root: `trace.entries`. */
type OneLineItems = ReadonlySet<string>;

/**
 * JSON data as YAML that versions 1.1 and 1.2 read alike. Lines are never folded, so that a
 * changed item is one changed line in a diff.
 */
export function writeYaml(data: object, oneLineItems: OneLineItems = new Set()): string {
  return `${(blockOf(data, [], oneLineItems) ?? [scalar(data)]).join('\n')}\n`;
}

/** JSON data on one line, in brackets. */
export function flowYaml(value: unknown): string {
  if (typeof value === 'string') return flowText(value);
  if (typeof value !== 'object' || value === null) return scalar(value);
  if (Array.isArray(value)) return `[${value.map(flowYaml).join(', ')}]`;
  const pairs = pairsOf(value).map(([key, inner]) => {
    const name = flowText(key);
    return `${name.length > LONGEST_SIMPLE_KEY ? '? ' : ''}${name}: ${flowYaml(inner)}`;
  });
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

function pairsOf(map: object): [string, unknown][] {
  return Object.entries(map).filter(([, value]) => value !== undefined);
}

/** The lines of a list or map that holds something. */
function blockOf(value: unknown, path: string[], oneLineItems: OneLineItems): string[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const inside = (step: string, inner: unknown) => blockOf(inner, [...path, step], oneLineItems);
  const lines = Array.isArray(value)
    ? value.flatMap((item: unknown) =>
        itemLines(
          oneLineItems.has(path.join('.')) ? [flowYaml(item)] : (inside('-', item) ?? scalarLines(item)),
        ),
      )
    : pairsOf(value).flatMap(([key, inner]) => pairLines(key, inner, inside(key, inner)));
  return lines.length > 0 ? lines : undefined;
}

function itemLines([first = '', ...rest]: string[]): string[] {
  return [`- ${first}`, ...rest.map(indented)];
}

function pairLines(key: string, value: unknown, block: string[] | undefined): string[] {
  const name = inlineText(key);
  const [before, lead] = name.length > LONGEST_SIMPLE_KEY ? [[`? ${name}`], ':'] : [[], `${name}:`];
  if (block) return [...before, lead, ...block.map(indented)];
  const [first = '', ...rest] = scalarLines(value);
  return [...before, `${lead} ${first}`, ...rest.map(indented)];
}

function indented(line: string): string {
  return line === '' ? line : INDENT + line;
}

function scalarLines(value: unknown): string[] {
  if (typeof value !== 'string' || !value.includes('\n')) return [scalar(value)];
  const lines = value.replace(/\n$/, '').split('\n');
  // Editors trim the ends of lines, and a block cannot begin with space or end with an empty line.
  const fitsBlock =
    /^\S/.test(value) && lines.at(-1) !== '' && !lines.some((line) => /\s$/.test(line) || needsEscapes(line));
  return fitsBlock ? [value.endsWith('\n') ? '|' : '|-', ...lines] : [scalar(value)];
}

function scalar(value: unknown): string {
  if (typeof value === 'string') return inlineText(value);
  // YAML 1.1 reads an exponent as a number only after a decimal point.
  if (typeof value === 'number') return JSON.stringify(value).replace(/^(-?\d)e/, '$1.0e');
  return JSON.stringify(value ?? null);
}
