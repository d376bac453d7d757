import * as z from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

/** What OpenAI's strict mode takes: closed objects, every key required, no `$schema`, `$ref` or `oneOf`. */
export function jsonSchemaOf(reply: z.ZodType): Schema {
  const json = z.toJSONSchema(reply, {
    io: 'input',
    override: ({ jsonSchema: node }) => {
      delete node.default;
      if (node.oneOf) {
        node.anyOf = node.oneOf;
        delete node.oneOf;
      }
      if (node.type === 'integer') {
        if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
        if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      }
      if (node.type === 'object') {
        node.required = Object.keys(node.properties ?? {});
        node.additionalProperties = false;
      }
    },
  });
  // The copy also sheds the hidden members that zod attaches.
  return JSON.parse(JSON.stringify({ ...json, $schema: undefined })) as Schema;
}

/** The schema in few characters, for the instructions: some servers never show a model the real one. */
export function outlineOf(node: z.core.JSONSchema._JSONSchema | undefined): string {
  if (typeof node !== 'object') return 'any';
  const notes = [
    node.description,
    node.maxLength !== undefined && `max ${node.maxLength} chars`,
    node.maxItems !== undefined && `max ${node.maxItems}`,
  ].filter(Boolean);
  const note = notes.length > 0 ? ` (${notes.join('; ')})` : '';
  if (node.const !== undefined) return JSON.stringify(node.const) + note;
  if (node.enum) return node.enum.map((value) => JSON.stringify(value)).join('|') + note;
  if (node.anyOf) return node.anyOf.map(outlineOf).join('|') + note;
  if (node.type === 'array') return `[${[node.items].flat().map(outlineOf).join(',')}]${note}`;
  if (node.type !== 'object') return String(node.type) + note;
  const members = Object.entries(node.properties ?? {}).map(([key, value]) => `"${key}":${outlineOf(value)}`);
  return `{${members.join(',')}}${note}`;
}

const BOUNDS = new Set(['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems']);
const FRACTIONS = Array.from({ length: 11 }, (_, tenths) => tenths / 10);

/** Limits from here on have broken llama.cpp's grammar. */
const UNSAFE_LENGTH = 2000;

/**
 * A server that enforces a length closes the string at that very character, even inside a word. The model
 * is told the real limit, so the server's need only stop one that runs on.
 */
export function withLooserLengths(schema: Record<string, unknown>): Record<string, unknown> {
  return rewritten(schema, (key, value) => {
    if (key !== 'maxLength' || typeof value !== 'number') return value;
    const looser = Math.max(value * 2, value + 100);
    return looser < UNSAFE_LENGTH ? looser : undefined;
  });
}

/** Bounds keep a small local model from running on, but some hosted services refuse them. */
export function withoutBounds(schema: Record<string, unknown>): Record<string, unknown> {
  return rewritten(schema, (key, value) =>
    BOUNDS.has(key) && typeof value === 'number' ? undefined : value,
  );
}

/** A grammar skips the bounds of a number that is not whole, but it does keep to a list. */
export function withListedFractions(schema: Record<string, unknown>): Record<string, unknown> {
  return rewritten(schema, (_, value) => {
    const { type, minimum, maximum } = (value ?? {}) as Schema;
    return type === 'number' && minimum === 0 && maximum === 1 ? { type, enum: FRACTIONS } : value;
  });
}

function rewritten(
  schema: object,
  replace: (key: string, value: unknown) => unknown,
): Record<string, unknown> {
  return JSON.parse(JSON.stringify(schema, replace)) as Record<string, unknown>;
}
