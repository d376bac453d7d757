import * as z from 'zod';
import { SeedSchema } from './schema';
import type { Path } from './yaml/readYaml';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

let generated: JsonSchema | undefined;

/** What may be written in a seed file. Completion, hovers and the check for mistyped keys all read this. */
export function seedJsonSchema(): JsonSchema {
  return (generated ??= {
    title: 'Ouroboros seed',
    ...z.toJSONSchema(SeedSchema, { io: 'input', target: 'draft-7' }),
  });
}

/** The shapes that a value may take. */
export function shapesOf(schema: JsonSchema | undefined): JsonSchema[] {
  return schema ? (schema.anyOf?.flatMap(shapesOf) ?? [schema]) : [];
}

/** The keys of a map; empty for any other value. */
export function keysOf(schema: JsonSchema | undefined): Map<string, JsonSchema> {
  const properties = shapesOf(schema).flatMap((shape) => Object.entries(shape.properties ?? {}));
  return new Map(properties.flatMap(([key, inner]) => (typeof inner === 'object' ? [[key, inner]] : [])));
}

export function itemsOf(schema: JsonSchema | undefined): JsonSchema | undefined {
  const items = shapesOf(schema).find((shape) => shape.items)?.items;
  return typeof items === 'object' && !Array.isArray(items) ? items : undefined;
}

export function schemaAt(path: Path): JsonSchema | undefined {
  return path.reduce<JsonSchema | undefined>(
    (schema, step) => (typeof step === 'number' ? itemsOf(schema) : keysOf(schema).get(String(step))),
    seedJsonSchema(),
  );
}
