interface Field {
  name: string;
  type: string;
  description: string;
}

export interface OntologyChange {
  /** From 0 to 1, not rounded. */
  similarity: number;
  /** Field names, in the order of their code points. */
  added: string[];
  removed: string[];
  /** Another type or description. */
  modified: string[];
}

/** Over the union of names: 0.5 for the name, 0.3 for the type as well, 0.2 for the description as well. */
export function compareOntologies(before: readonly Field[], after: readonly Field[]): OntologyChange {
  const [old, current] = [byName(before), byName(after)];
  const shared = [...current.values()].filter(({ name }) => old.has(name));
  const sameType = shared.filter(({ name, type }) => old.get(name)?.type === type);
  const same = new Set(
    sameType.filter(({ name, description }) => old.get(name)?.description === description),
  );
  const union = old.size + current.size - shared.length;
  return {
    similarity:
      union === 0
        ? 1
        : 0.5 * (shared.length / union) + 0.3 * (sameType.length / union) + 0.2 * (same.size / union),
    added: sortedNames([...current.values()].filter(({ name }) => !old.has(name))),
    removed: sortedNames([...old.values()].filter(({ name }) => !current.has(name))),
    modified: sortedNames(shared.filter((field) => !same.has(field))),
  };
}

/** Of two fields with one name, the later counts. */
function byName(fields: readonly Field[]): Map<string, Field> {
  return new Map(fields.map((field) => [field.name, field]));
}

/** The default order is that of UTF-16 units, which differs above U+FFFF. */
function sortedNames(fields: readonly Field[]): string[] {
  return fields.map(({ name }) => name).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}
