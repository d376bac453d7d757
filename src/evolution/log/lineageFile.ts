// The small committed file beside a lineage's seeds. It holds what no seed does: the last results of each
// branch, and the rounds that changed nothing.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { ownFolder, replaceFile } from '../../store/files';
import { decodeText } from '../../text/decode';
import { slug } from '../../text/phrases';
import { codeOf, Problem } from '../../text/problem';
import { hasConflictMarkers } from '../lineage/brokenSeeds';
import type { Lineage } from '../lineage/lineage';
import { Round } from '../lineage/record';
import { Result, withoutOutput } from '../lineage/results';
import { Signal } from '../lineage/signal';

const STAMP = { format: 'ouroboros-lineage', version: 2 } as const;

const Branch = z.object({
  seed_id: z.string(),
  seed: z.string(),
  /** For whoever reads the file. The product works it out afresh, so that an edit to a seed counts. */
  signal: Signal,
  /** Whether the results are that seed's own, and not carried over from its parent. */
  evaluated: z.boolean(),
  results: z.array(Result),
});

const Stamp = z.object({ format: z.literal(STAMP.format), version: z.number() });
const Content = z.object({
  version: z.literal([1, STAMP.version]),
  branches: z.array(Branch),
  rounds: z.array(Round).default([]),
});
export type LineageFile = Omit<z.infer<typeof Content>, 'version'>;

const fileName = (lineageId: string) => `${slug(lineageId, 'seed')}.lineage.json`;

export function readLineageFile(root: string, lineageId: string): LineageFile {
  const path = join(root, '.ouroboros', 'seeds', fileName(lineageId));
  let text = '';
  let value: unknown;
  try {
    text = decodeText(readFileSync(path));
    value = JSON.parse(text);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return { branches: [], rounds: [] };
  }
  if ((Stamp.safeParse(value).data?.version ?? 0) > STAMP.version)
    throw new Problem(
      'newer-results',
      `${path} was written by a newer version. Update Ouroboros Interview to open it.`,
    );
  const content = Content.safeParse(value).data;
  if (content) return content;
  const fault = hasConflictMarkers(text)
    ? 'has merge-conflict markers. Keep either side'
    : 'is damaged. Mend it or delete it';
  throw new Problem(
    'damaged-results',
    `${path} ${fault}: it holds the last results and the rounds that changed nothing, and the next round checks and asks again.`,
  );
}

/** Keeps one entry for each branch: that of its last seed takes the place of its ancestors'. */
export function saveLineage(root: string, { generations, first, last }: Lineage, signal: Signal): void {
  const stored = readLineageFile(root, first.id);
  const ids = new Set(generations.map(({ id }) => id));
  const branches = [
    ...stored.branches.filter(({ seed_id }) => !ids.has(seed_id)),
    {
      seed_id: last.id,
      seed: last.path,
      signal,
      evaluated: last.evaluated,
      results: last.results.map(withoutOutput),
    },
  ];
  const isNew = last.round && stored.rounds.every(({ id }) => id !== last.round?.id);
  const rounds = isNew ? [...stored.rounds, last.round] : stored.rounds;
  const text = JSON.stringify({ ...STAMP, lineage: first.id, branches, rounds }, null, 2);
  replaceFile(join(ownFolder(root, 'seeds'), fileName(first.id)), `${text}\n`);
}
