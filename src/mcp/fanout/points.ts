import { objectsIn } from '../../llm/replyText';

type Fields = Record<string, unknown>;

/** One thing that a lane says, with whatever it gave beside the words. */
export interface Point {
  text: string;
  fields: Fields;
}

/** Agents' subagents keep to no schema. These are the names that their sentences come under, best first. */
const WORDING = [
  'text',
  'finding',
  'issue',
  'gap',
  'claim',
  'fact',
  'note',
  'description',
  'summary',
  'label',
  'draft',
  'recommended_draft',
  'reason',
  'question',
  'blocking_question',
];
/** These describe a point or a lane, and say nothing by themselves. */
const LABELS = new Set([
  'lane',
  'lane_id',
  'persona',
  'key',
  'status',
  'verdict',
  'severity',
  'confidence',
  'no_evidence_reason',
]);
const MOST_DEPTH = 4;
const LONGEST_OUTPUT = 50_000;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function textIn(fields: Fields, ...names: string[]): string | undefined {
  return names
    .map((name) => fields[name])
    .find((value): value is string => typeof value === 'string' && value.trim() !== '');
}

/** A subagent's JSON often arrives as text, in a code fence. */
export function decoded(content: unknown): unknown {
  if (typeof content !== 'string') return content;
  const text = content.slice(0, LONGEST_OUTPUT);
  if (!/^\s*(?:[{[]\s*[{"}]|```)/.test(text)) return text;
  const objects = objectsIn(text);
  return objects.length > 1 ? objects : (objects[0] ?? text);
}

export function pointsIn(content: unknown, depth = 0): Point[] {
  if (typeof content === 'string') {
    const lines = content
      .slice(0, LONGEST_OUTPUT)
      .split('\n')
      .map((line) => line.replace(/^\s*(?:[-*•]|\d+[.)])\s+/, '').trim());
    return lines
      .filter((line) => line !== '' && !/^(?:#|```)/.test(line))
      .map((text) => ({ text, fields: {} }));
  }
  if (depth > MOST_DEPTH) return [];
  if (Array.isArray(content)) return content.flatMap((item) => pointsIn(item, depth + 1));
  if (!isFields(content)) return [];

  const own = textIn(content, ...WORDING) ?? measured(content) ?? textIn(content, 'quote');
  const inner = Object.entries(content)
    .filter(([name]) => !LABELS.has(name))
    .map(([, value]) => value);
  if (own === undefined) return inner.flatMap((value) => pointsIn(value, depth + 1));
  // The lane's summary does not stand for the lists beside it.
  const lists = depth === 0 ? inner.filter(Array.isArray) : [];
  return [{ text: own, fields: content }, ...pointsIn(lists, depth + 1)];
}

function measured({ metric, value }: Fields): string | undefined {
  return typeof metric === 'string' && value !== undefined
    ? `${metric}: ${JSON.stringify(value)}`
    : undefined;
}
