import { type Diagnostic, error, type Flaw, withLines } from './diagnostic';
import { type Seed, SeedSchema, takesAnyData } from './schema';
import { notJsonErrors, schemaErrors } from './schemaErrors';
import { isPlainMap, type Located, readYaml } from './yaml/readYaml';

export const MOST_SEED_BYTES = 1_000_000;
/** Nobody reads further, and each one costs time. */
const MOST_ERRORS = 200;

export interface SeedReading {
  /** Present exactly when no diagnostic is an error. */
  seed?: Seed;
  /** The places of its values. Present whenever the text is a YAML map. */
  root?: Located;
  diagnostics: Diagnostic[];
}

const TOO_LARGE = `A seed holds at most ${MOST_SEED_BYTES.toLocaleString('en')} bytes, and this file is larger.`;

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})(?: .*)?$/m;
const IN_CONFLICT =
  'This file holds the markers of a merge conflict. Keep one side, remove the <<<<<<<, ======= and >>>>>>> lines, and save it.';

/** Reads a seed, or says why it cannot be read. `checkSeed` adds advice on the content. */
export function readSeed(text: string): SeedReading {
  const refuse = (code: string, message: string) => ({
    diagnostics: withLines(text, [error(code, message, { start: 0, end: 0 })]),
  });
  if (text.length > MOST_SEED_BYTES || new TextEncoder().encode(text).length > MOST_SEED_BYTES) {
    return refuse('too-large', TOO_LARGE);
  }
  const { root, findings } = readYaml(text);
  const marker = isPlainMap(root?.value) ? null : CONFLICT_MARKER.exec(text);
  if (marker) {
    const span = { start: marker.index, end: marker.index + marker[0].length };
    return { diagnostics: withLines(text, [error('merge-conflict', IN_CONFLICT, span)]) };
  }
  if (!root) return { diagnostics: withLines(text, findings.slice(0, MOST_ERRORS)) };
  if (!isPlainMap(root.value)) {
    const cause = root.value === null ? 'This file is empty.' : 'This file is not a map of keys.';
    return refuse('schema', `${cause} A seed needs goal, ontology_schema and metadata.`);
  }

  const { data: seed, error: refusal } = SeedSchema.safeParse(root.value);
  const errors: Flaw[] = [
    ...schemaErrors(text, root, refusal?.issues.slice(0, MOST_ERRORS) ?? []),
    ...[...root.children]
      .filter(([key]) => takesAnyData(key))
      .flatMap(([, node]) => notJsonErrors(text, node)),
  ];
  const diagnostics = withLines(text, [...errors.slice(0, MOST_ERRORS), ...findings.slice(0, MOST_ERRORS)]);
  return seed && errors.length === 0 ? { seed, root, diagnostics } : { root, diagnostics };
}
