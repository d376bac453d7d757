import type * as z from 'zod';
import { listed, shorten } from '../text/phrases';
import { error, type Flaw, type Fix, headOf, replacement, type Span } from './diagnostic';
import { isPlainMap, type Located, nearestNode, nodeAt, type Path } from './yaml/readYaml';
import { quoted, Timestamp } from './yaml/scalars';

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'a map of keys',
  boolean: 'true or false',
  number: 'a number',
};

/** What a quick fix adds for a missing top-level key. */
const STARTERS: Record<string, string> = {
  goal: 'goal: State what is to be built',
  ontology_schema: 'ontology_schema:\n  name: Subject\n  description: What the work is about',
  metadata: 'metadata: {}',
};

/** `acceptance_criteria[2].description`, counting from 1 as people do. */
function nameOf(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step)}`));
  return steps.join('').slice(1);
}

/** Puts the schema's complaints into words, each at its place in the file. */
export function schemaErrors(text: string, root: Located, issues: readonly Issue[]): Flaw[] {
  return issues.flatMap((issue) => {
    if (issue.code !== 'invalid_union') return [explain(text, root, issue)];
    // Of the shapes that a value may have, only the one that it was written in is of interest.
    const meant = issue.errors.find(([first]) => first?.code !== 'invalid_type' || first.path.length > 0);
    const inner = meant ?? issue.errors[0] ?? [];
    return schemaErrors(
      text,
      root,
      inner.map((each) => ({ ...each, path: [...issue.path, ...each.path] })),
    );
  });
}

function explain(text: string, root: Located, issue: Issue): Flaw {
  const name = nameOf(issue.path);
  const node = nodeAt(root, issue.path);
  if (!node && (issue.code === 'invalid_type' || issue.message === 'is missing')) {
    return missing(text, root, issue.path);
  }
  if (node && issue.code === 'invalid_type') return wrongType(text, node, name, issue.expected);
  const place = node ?? nearestNode(root, issue.path);
  if (issue.code !== 'invalid_value')
    return error('schema', `${name} ${issue.message}.`, headOf(text, place));
  const values = issue.values.map(String);
  const fixes = values.map((value) => replacement(`Change to ${value}`, place, value));
  return error('schema', `${name} must be ${listed(values, 'or')}.`, place, fixes);
}

function missing(text: string, root: Located, path: Path): Flaw {
  const parent = nearestNode(root, path);
  const [only, ...others] = parent.children.keys();
  if (
    typeof path.at(-2) === 'number' &&
    only &&
    others.length === 0 &&
    !/^[a-z]+(_[a-z]+)+$|^name$/.test(only)
  ) {
    if (isOneLine(text, parent)) return colonTrap(text, parent);
  }
  const starter = path.length === 1 && root.style === 'block' ? STARTERS[nameOf(path)] : undefined;
  const end = { start: text.length, end: text.length };
  const fixes = starter
    ? [replacement(`Add ${nameOf(path)}`, end, `${text.endsWith('\n') ? '' : '\n'}${starter}\n`)]
    : [];
  return error('schema', `${nameOf(path)} is missing. Add it.`, parent.key ?? headOf(text, parent), fixes);
}

function wrongType(text: string, node: Located, name: string, expected: string): Flaw {
  const source = text.slice(node.start, node.end);
  const wanted = `${name} must be ${KINDS[expected] ?? expected}`;
  if (source === '') {
    const empty = { array: '[]', object: '{}' }[expected];
    const afterKey = node.key && { start: node.key.end, end: node.start };
    const fixes =
      empty && afterKey
        ? [replacement(`Write ${empty}`, afterKey, `: ${empty}${text.charAt(node.start) === '#' ? ' ' : ''}`)]
        : [];
    return error('schema', `${wanted}, and has no value.`, node.key ?? node, fixes);
  }
  if (expected === 'string' && node.style === 'plain') {
    const message = `${wanted}, but YAML 1.1 reads ${shorten(source, 40)} as ${kindOf(node.value)}. Put it in quotes.`;
    return error('yaml-1.1', message, node, [quoting(text, node)]);
  }
  if (expected === 'string' && isOneLine(text, node) && node.style === 'block' && isPlainMap(node.value)) {
    return colonTrap(text, node);
  }
  const isScalar = node.style === 'plain' || node.style === 'quoted';
  const fixes = [
    ...(expected === 'array' && isScalar && node.value !== null
      ? [
          replacement(
            'Make it a list',
            node,
            `[${quoted(typeof node.value === 'string' ? node.value : source)}]`,
          ),
        ]
      : []),
    ...(expected === 'string' && node.style === 'flow' && isOneLine(text, node) ? [quoting(text, node)] : []),
  ];
  return error('schema', `${wanted}, not ${kindOf(node.value)}.`, headOf(text, node), fixes);
}

function colonTrap(text: string, node: Located): Flaw {
  const span = headOf(text, node);
  const message = 'The colon makes YAML read this item as a key and a value. Put the text in quotes.';
  return error('schema', message, span, [quoting(text, span)]);
}

/** Keys and values beyond the standard ones are kept, so they must survive a trip through JSON. */
export function notJsonErrors(text: string, node: Located): Flaw[] {
  const trap = (span: Span, kind: string) => {
    const message = `YAML 1.1 reads ${shorten(text.slice(span.start, span.end), 40)} as ${kind}, which a seed cannot keep here. Put it in quotes.`;
    return error('yaml-1.1', message, span, [quoting(text, span)]);
  };
  return [
    ...(node.key?.isText === false ? [trap(node.key, 'a key that is not text')] : []),
    ...(node.value instanceof Timestamp || (typeof node.value === 'number' && !Number.isFinite(node.value))
      ? [trap(node, kindOf(node.value))]
      : []),
    ...[...node.children.values()].flatMap((child) => notJsonErrors(text, child)),
  ];
}

export function kindOf(value: unknown): string {
  if (value === null) return 'no value';
  if (value instanceof Timestamp) return 'a date';
  if (typeof value === 'boolean') return `the boolean ${String(value)}`;
  if (typeof value === 'number')
    return Number.isFinite(value) ? `the number ${value}` : 'a number that is not finite';
  return KINDS[Array.isArray(value) ? 'array' : typeof value] ?? 'something else';
}

function isOneLine(text: string, { start, end }: Span): boolean {
  return !text.slice(start, end).trimEnd().includes('\n');
}

export function quoting(text: string, span: Span): Fix {
  return replacement('Put it in quotes', span, quoted(text.slice(span.start, span.end)));
}
