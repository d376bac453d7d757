import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { ownFolder, replaceFile } from '../../store/files';
import { decodeText } from '../../text/decode';
import { slug } from '../../text/phrases';
import { codeOf, Problem } from '../../text/problem';
import type { Lineage } from '../lineage/lineage';
import { Result } from '../lineage/results';
import { Signal } from '../lineage/signal';

const STAMP = { format: 'ouroboros-lineage', version: 1 } as const;

const Branch = z.object({
  seed_id: z.string(),
  seed: z.string(),
  /** For whoever reads the file. The product works it out afresh, so that an edit to a seed counts. */
  signal: Signal,
  /** Whether the results are that seed's own, and not carried over from its parent. */
  evaluated: z.boolean(),
  results: z.array(Result),
});
type Branch = z.infer<typeof Branch>;

const Stamp = z.object({ format: z.literal(STAMP.format), version: z.number() });
const Content = z.object({ version: z.literal(STAMP.version), branches: z.array(Branch) });

const fileName = (lineageId: string) => `${slug(lineageId, 'seed')}.lineage.json`;

function branchesOf(root: string, lineageId: string): Branch[] {
  const path = join(root, '.ouroboros', 'seeds', fileName(lineageId));
  let value: unknown;
  try {
    value = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
  }
  if ((Stamp.safeParse(value).data?.version ?? 0) > STAMP.version)
    throw new Problem(
      'newer-results',
      `${path} was written by a newer version. Update Ouroboros Interview to open it.`,
    );
  const content = Content.safeParse(value).data;
  if (content) return content.branches;
  throw new Problem(
    'damaged-results',
    `${path} is damaged, perhaps by a merge. Mend it or delete it: it holds only the last results, which the next check restores.`,
  );
}

/** The results of checking a seed that has no child to hold them. */
export function lastResults(root: string, lineageId: string, seedId: string): Result[] | undefined {
  return branchesOf(root, lineageId).find(({ seed_id, evaluated }) => seed_id === seedId && evaluated)
    ?.results;
}

/** Keeps one entry for each branch: that of its last seed takes the place of its ancestors'. */
export function saveResults(root: string, { generations, first, last }: Lineage, signal: Signal): void {
  const others = branchesOf(root, first.id).filter(({ seed_id }) =>
    generations.every(({ id }) => id !== seed_id),
  );
  const branch: Branch = {
    seed_id: last.id,
    seed: last.path,
    signal,
    evaluated: last.evaluated,
    results: last.results,
  };
  const text = JSON.stringify({ ...STAMP, lineage: first.id, branches: [...others, branch] }, null, 2);
  replaceFile(join(ownFolder(root, 'seeds'), fileName(first.id)), `${text}\n`);
}
