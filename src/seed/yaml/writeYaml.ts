import { inlineText, needsEscapes } from './scalars';

const INDENT = '  ';
/** YAML allows 1,024 characters in a key that has no `?` before it. */
const LONGEST_SIMPLE_KEY = 1000;

/**
 * JSON data as block YAML that versions 1.1 and 1.2 read alike. Lines are never folded, so that a
 * changed item is one changed line in a diff.
 */
export function writeYaml(data: object): string {
  return `${(blockOf(data) ?? [scalar(data)]).join('\n')}\n`;
}

/** The lines of a list or map that holds something. */
function blockOf(value: unknown): string[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const lines = Array.isArray(value)
    ? value.flatMap(itemLines)
    : Object.entries(value).flatMap(([key, inner]) => (inner === undefined ? [] : pairLines(key, inner)));
  return lines.length > 0 ? lines : undefined;
}

function itemLines(item: unknown): string[] {
  const [first = '', ...rest] = blockOf(item) ?? scalarLines(item);
  return [`- ${first}`, ...rest.map(indented)];
}

function pairLines(key: string, value: unknown): string[] {
  const name = inlineText(key);
  const [before, lead] = name.length > LONGEST_SIMPLE_KEY ? [[`? ${name}`], ':'] : [[], `${name}:`];
  const block = blockOf(value);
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
