import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import type { Flaw, Span } from '../diagnostic';
import { MOST_DEPTH, parseSyntax } from './parseSyntax';
import { resolvePlain } from './scalars';

export type Path = readonly PropertyKey[];

/** A value with its place in the file. An alias shares the children of its anchor. */
export interface Located extends Span {
  value: unknown;
  /** Where its key stands, in a map. */
  key?: Span & { isText: boolean };
  style: 'plain' | 'quoted' | 'block' | 'flow' | 'alias';
  children: Map<string, Located>;
  /** Its size with every alias written out. */
  weight: number;
  /** How deep it goes with every alias written out. */
  height: number;
}

/** Far above any honest use of aliases in a seed. */
const MOST_WEIGHT = 1_000_000;
const KNOWN_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|map|seq)$/;

class Refusal extends Error {
  constructor(
    message: string,
    readonly span: Span,
  ) {
    super(message);
  }
}

/** Reads one YAML 1.1 document as PyYAML does. With no root, the findings say why. */
export function readYaml(text: string): { root?: Located; findings: Flaw[] } {
  const { contents, findings } = parseSyntax(text);
  if (findings.length > 0) return { findings };
  try {
    return { root: new Resolver(findings).resolve(contents, 0), findings };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { findings: [{ severity: 'error', code: 'yaml', message: error.message, span: error.span }] };
  }
}

/** The node at a path. */
export function nodeAt(root: Located, path: Path): Located | undefined {
  return path.reduce<Located | undefined>((node, step) => node?.children.get(String(step)), root);
}

/** The node at a path, or the nearest one above it. */
export function nearestNode(root: Located, path: Path): Located {
  return nodeAt(root, path) ?? nearestNode(root, path.slice(0, -1));
}

class Resolver {
  private readonly anchors = new Map<string, Located>();
  private copied = 0;

  constructor(private readonly findings: Flaw[]) {}

  resolve(node: ParsedNode | null, offset: number): Located {
    const span = { start: node?.range[0] ?? offset, end: node?.range[1] ?? offset };
    if (isAlias(node)) return this.follow(node.source, span);
    if (node?.tag && node.tag !== '!' && !KNOWN_TAG.test(node.tag)) {
      throw new Refusal(`A seed cannot hold the tag ${node.tag}. If this is text, put it in quotes.`, span);
    }
    const located: Located = {
      ...span,
      value: null,
      style: 'plain',
      children: new Map(),
      weight: 1,
      height: 0,
    };
    if (isScalar(node)) Object.assign(located, scalarOf(node, span));
    if (isMap(node)) this.fillMap(located, node);
    if (isSeq(node)) {
      const items = node.items.map((item) => this.resolve(item, span.start));
      items.forEach((item, index) => located.children.set(String(index), item));
      located.value = items.map((item) => item.value);
    }
    if (isMap(node) || isSeq(node)) located.style = node.flow ? 'flow' : 'block';
    for (const child of located.children.values()) {
      located.weight += child.weight;
      located.height = Math.max(located.height, child.height + 1);
    }
    if (node?.anchor) {
      if (this.anchors.has(node.anchor)) throw new Refusal(`&${node.anchor} is defined twice.`, span);
      this.anchors.set(node.anchor, located);
    }
    return located;
  }

  private follow(name: string, span: Span): Located {
    const target = this.anchors.get(name);
    if (!target) {
      throw new Refusal(`*${name} names no finished anchor. If this is text, put it in quotes.`, span);
    }
    this.copied += target.weight;
    if (this.copied > MOST_WEIGHT || target.height > MOST_DEPTH) {
      throw new Refusal('The aliases in this file expand to too much data. Write the values out.', span);
    }
    return { ...target, ...span, style: 'alias' };
  }

  private fillMap(map: Located, node: YAMLMap.Parsed): void {
    const own = new Map<string, Located>();
    for (const pair of node.items) {
      const key = this.resolve(pair.key, map.start);
      const value = this.resolve(pair.value, key.end);
      if (!isScalar(pair.key) && typeof key.value !== 'string') {
        throw new Refusal('A list or map cannot be a key. If this is text, put it in quotes.', key);
      }
      const name = isScalar(pair.key) ? pair.key.source : String(key.value);
      if (name === '<<' && key.style === 'plain') {
        merge(map, value);
        continue;
      }
      const earlier = own.get(name)?.key;
      const message = `"${name}" is given again further down, so this one is lost. Keep one of them.`;
      if (earlier) this.findings.push({ severity: 'warning', code: 'duplicate-key', message, span: earlier });
      own.set(name, { ...value, key: { start: key.start, end: key.end, isText: key.value === name } });
    }
    for (const [name, child] of own) map.children.set(name, child);
    map.value = Object.fromEntries(Array.from(map.children, ([name, child]) => [name, child.value]));
  }
}

function scalarOf(node: Scalar.Parsed, span: Span): Pick<Located, 'value' | 'style' | 'weight'> {
  const { source, tag, type } = node;
  const style = type === 'PLAIN' ? 'plain' : type?.startsWith('BLOCK') ? 'block' : 'quoted';
  const isText = tag ? tag.endsWith(':str') : style !== 'plain';
  if (!isText && source === '=') throw new Refusal('YAML 1.1 reserves a lone "=". Put it in quotes.', span);
  return { value: isText ? source : resolvePlain(source), style, weight: 1 + source.length };
}

function merge(map: Located, merged: Located): void {
  const sources = Array.isArray(merged.value) ? [...merged.children.values()] : [merged];
  for (const source of sources.reverse()) {
    if (!isPlainMap(source.value)) throw new Refusal('"<<" takes a map or a list of maps.', source);
    for (const [name, child] of source.children) map.children.set(name, child);
  }
}

export function isPlainMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
