import { type Flaw, headOf, warning } from '../diagnostic';
import { entryId, entryNumber } from '../entryKinds';
import type { SeedItem, SeedSource } from '../items';
import { Trace, TRACE_FORMAT } from '../trace';
import { append, remove } from '../yaml/edits';
import { nearestNode, nodeAt } from '../yaml/readYaml';

/** Requirements that the trace does not account for. A seed that no interview made claims no sources. */
export function missingSources({ text, seed, root }: SeedSource, items: readonly SeedItem[]): Flaw[] {
  if (seed['trace'] === undefined) return [];
  const { data: trace, error } = Trace.safeParse(seed['trace']);
  if (!trace) {
    const path = ['trace', ...(error.issues[0]?.path ?? [])];
    const cause =
      path[1] === 'format'
        ? `This version reads traces of format ${TRACE_FORMAT} only`
        : `The trace is damaged at ${path.map(String).join('.')}`;
    const node = nearestNode(root, path);
    return [warning('trace', `${cause}, so no sources can be shown.`, node.key ?? headOf(text, node))];
  }

  if (!seed.metadata.interview_id && trace.rounds.every(({ number }) => number !== 0)) return [];
  const entries = nodeAt(root, ['trace', 'entries']);
  const number = 1 + trace.entries.reduce((most, { id }) => Math.max(most, entryNumber(id)), 0);
  return items.flatMap(({ kind, text: wording, entry, list, node, wording: place }) => {
    if (kind === 'fact' || entry || !entries) return [];
    const recorded = [{ id: entryId(kind, number), kind, text: wording, source: 'file' }];
    return warning(
      'no-source',
      `No answer stands behind this ${kind}: it was added or changed after the interview. Record it as yours, or remove it.`,
      headOf(text, place),
      [
        { title: 'Record it as written by hand', edits: append(text, entries, recorded) },
        { title: `Remove this ${kind}`, edits: remove(text, list, node) },
      ],
    );
  });
}
