import { createHash } from 'node:crypto';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { namesIn, ownFolder, replaceFile } from '../../store/files';

const FORMAT = { format: 'ouroboros-fanout', version: 1 } as const;
const FILE = /^contract_[0-9a-f]{16}\.json$/;
const MOST_KEPT = 50;

const Artifact = z.object({ fanout_id: z.string(), body: z.string() });
/** The synthesis of a complete fan-out. */
export type Artifact = z.infer<typeof Artifact>;

const Stored = Artifact.extend({ format: z.literal(FORMAT.format), version: z.literal(FORMAT.version) });

/** The same submission gets the same id, which makes a retry safe. */
export function contractIdOf(fanoutId: string, contents: ReadonlyMap<string, unknown>): string {
  const hash = createHash('sha256').update(JSON.stringify([fanoutId, ...contents]));
  return `contract_${hash.digest('hex').slice(0, 16)}`;
}

export function saveArtifact(root: string, id: string, artifact: Artifact): void {
  const folder = ownFolder(root, 'fanouts', { secret: true });
  replaceFile(join(folder, `${id}.json`), JSON.stringify({ ...FORMAT, ...artifact }));
  const savedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const paths = namesIn(folder).flatMap((name) => (FILE.test(name) ? join(folder, name) : []));
  for (const path of paths.sort((a, b) => savedAt(b) - savedAt(a)).slice(MOST_KEPT))
    rmSync(path, { force: true });
}

/** Undefined when it is gone or damaged. The caller can submit again. */
export function loadArtifact(root: string, id: string): Artifact | undefined {
  if (!FILE.test(`${id}.json`)) return undefined;
  try {
    const { fanout_id, body } = Stored.parse(
      JSON.parse(readFileSync(join(root, '.ouroboros', 'fanouts', `${id}.json`), 'utf8')),
    );
    return { fanout_id, body };
  } catch {
    return undefined;
  }
}
