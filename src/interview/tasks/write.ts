import { basename } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import type { Turn } from '../../interviewers/port';
import { topicWords } from '../../language/words';
import { MOST_SEED_BYTES, readSeed } from '../../seed/readSeed';
import type { Seed } from '../../seed/schema';
import { traceOf } from '../../seed/traceOf';
import { writeSeed } from '../../seed/writeSeed';
import type { Surface } from '../../session/reply';
import { replaceFile } from '../../store/files';
import { saveSeed, seedFileName } from '../../store/seedFiles';
import { shorten, slug } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { inheritResults } from '../../verify/resultsFile';
import { closingBlockers } from '../gates/audit';
import type { Interview } from '../log/state';
import type { EngineOptions } from '../options';
import { plainSpec, specUnderReview } from '../spec/plainSpec';
import { seedOf } from '../spec/seedOf';
import type { Spec } from '../spec/spec';
import { traceFaults } from '../spec/traceFaults';
import { withNamedFiles } from './namedFiles';
import type { Conclusion } from './task';

type Approval = { goal: string; surface: Surface } | undefined;

const parentOf = ({ header }: Interview) => header.parent && readSeed(header.parent.text).seed;

/** Writes what was approved, or without an approval a draft. It asks no model, so every state has an exit. */
export async function write(turn: Turn, approval: Approval, options: EngineOptions): Promise<Conclusion> {
  const { state } = turn;
  const { header } = state;
  const blockers = approval ? closingBlockers(state) : [];
  if (blockers.length > 0)
    throw new Problem('gate-closed', `The seed cannot be written. ${blockers.join('. ')}.`);

  const spec = approval
    ? specUnderReview(state, approval.goal)
    : await withNamedFiles(turn, plainSpec(state));
  const seed = seedOf(state, spec, {
    approvedOn: approval?.surface,
    parent: parentOf(state),
    createdAt: new Date().toISOString(),
  });
  const { text, notice } = checkedText(seed, spec, header.parent?.text);
  const name = header.parent
    ? basename(header.parent.path).replace(/(-\d+)?(\.draft)?\.ya?ml$/, '')
    : withoutSmallWords(spec.title);
  const file = { name: slug(name, 'seed'), draft: !approval, id: seed.metadata.seed_id ?? '', text };
  const chosen = await options.chooseSeedPath?.(seedFileName(file.name, file.draft));
  if (options.chooseSeedPath && chosen === undefined)
    throw new Problem('not-saved', 'No place was chosen for the seed. Retry to choose one.');
  return () => {
    // The save dialog has already asked about replacing a file.
    if (chosen !== undefined) replaceFile(chosen, text);
    const path = chosen ?? saveSeed(options.root, file);
    if (header.parent) inheritResults(options.root, header.parent.path, path);
    return [{ type: 'seedWritten', path, seedId: file.id, draft: file.draft, notice }];
  };
}

/** How a revision changes the part of the file that people read. */
export function diffFromParent(state: Interview, spec: Spec): string | undefined {
  const { parent: file } = state.header;
  const parent = parentOf(state);
  if (!file || !parent) return undefined;
  const readable = (seed: Seed) => writeSeed(seed).replace(/^task_type:[^]*/m, '');
  const revised = seedOf(state, spec, { approvedOn: undefined, parent, createdAt: '' });
  const patch = createTwoFilesPatch(file.path, 'the revision', readable(parent), readable(revised), '', '', {
    context: 1,
  });
  return patch.slice(patch.indexOf('---'));
}

/** A long title is cut in a file's name, so the words that say least go first. */
function withoutSmallWords(title: string): string {
  const all = title.split(' ');
  return all.length > 7 ? all.filter((word) => topicWords(word).size > 0).join(' ') : title;
}

const fits = (text: string) => Buffer.byteLength(text) <= MOST_SEED_BYTES;

/** Reads the text back as any other tool would, and checks that against the specification. */
function checkedText(
  seed: Seed,
  spec: Spec,
  earlierText: string | undefined,
): { text: string; notice?: string } {
  const whole = writeSeed(seed, earlierText);
  const text = fits(whole) ? whole : writeSeed(withShortQuotes(seed), earlierText);
  if (!fits(text)) {
    const limit = MOST_SEED_BYTES.toLocaleString('en');
    throw new Problem(
      'too-long',
      `The seed would be past the limit of ${limit} bytes, and no tool could read it. Remove lines from the interview, or split the work.`,
    );
  }
  const reading = readSeed(text);
  const faults = reading.seed
    ? traceFaults(reading.seed, spec)
    : reading.diagnostics.map(({ message }) => message);
  if (faults.length > 0)
    throw new Problem(
      'bad-seed',
      `The seed failed its own check: ${faults.slice(0, 3).join('; ')}. Revise that entry.`,
    );
  return {
    text,
    ...(text !== whole && {
      notice: "To fit a seed's size limit, the trace shortens your answers. The log has them whole.",
    }),
  };
}

function withShortQuotes(seed: Seed): Seed {
  const trace = traceOf(seed);
  const entries = trace?.entries.map(({ quote, ...entry }) => ({
    ...entry,
    ...(quote && { quote: shorten(quote, 40) }),
  }));
  const rounds = trace?.rounds.map((round) => ({
    ...round,
    answer: shorten(round.answer, 1000),
    reasons: undefined,
  }));
  return { ...seed, trace: { ...trace, entries, rounds } };
}
