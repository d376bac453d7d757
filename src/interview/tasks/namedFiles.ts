import type { Turn } from '../../interviewers/port';
import { withIds } from '../spec/lines';
import { type Spec, stampOf } from '../spec/spec';

const PATH = /(?<![\w@./-])(?:[\w@.-]{1,80}\/){1,12}[\w.-]{1,80}\.[a-z]{1,6}\b/g;
const MOST_FILES = 20;

/** The specification, with the files that the user's decisions name among its places. */
export async function withNamedFiles({ state, workspace }: Turn, spec: Spec): Promise<Spec> {
  const listed = new Set(
    spec.lines.flatMap(({ section, evidence }) => (section === 'place' ? (evidence?.file ?? []) : [])),
  );
  // A place that the user removed at the review stays removed.
  const seen = new Set(state.spec?.seen);
  const named = state.ledger
    .filter(
      (entry) =>
        entry.source === 'user' &&
        !entry.inherited &&
        ['decision', 'fact'].includes(entry.kind) &&
        !seen.has(stampOf(entry)),
    )
    .flatMap(({ id, text }) => (text.match(PATH) ?? []).map((file) => ({ id, file })))
    .filter(({ file }) => !listed.has(file))
    .slice(0, MOST_FILES);
  const places = await Promise.all(
    named.map(async ({ id, file }) => {
      const evidence = await workspace.locate({ file, line: 1, quote: '' });
      return evidence ? [{ section: 'place' as const, text: evidence.file, restsOn: [id], evidence }] : [];
    }),
  );
  return { ...spec, lines: withIds(state, spec.lines, places.flat()) };
}
