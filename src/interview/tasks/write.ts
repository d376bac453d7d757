import { basename } from 'node:path';
import { builtInInterviewer } from '../../interviewers/builtin/builtInInterviewer';
import type { Interviewer, Turn } from '../../interviewers/port';
import { topicWords } from '../../language/words';
import { MOST_SEED_BYTES, readSeed } from '../../seed/readSeed';
import type { Seed } from '../../seed/schema';
import { traceOf } from '../../seed/traceOf';
import { writeSeed } from '../../seed/writeSeed';
import type { Surface } from '../../session/reply';
import { replaceFile } from '../../store/files';
import { saveSeed, seedFileName } from '../../store/seedFiles';
import { counted, oneLine, shorten, slug } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { closingBlockers } from '../gates/restate';
import type { Interview } from '../log/state';
import type { EngineOptions } from '../options';
import { withDraft } from '../spec/draft';
import { seedOf } from '../spec/seedOf';
import { traceFaults } from '../spec/traceFaults';
import { titleOf } from '../view/viewOf';
import { withNamedFiles } from './namedFiles';
import type { Conclusion } from './task';

type Approval = { goal: string; surface: Surface } | undefined;

/** Without an approval it writes a draft. A draft asks no model, so that every state has an exit. */
export async function write(
  turn: Turn,
  leader: Interviewer,
  approval: Approval,
  options: EngineOptions,
): Promise<Conclusion> {
  const { state } = turn;
  const { header } = state;
  const blockers = approval ? closingBlockers(state) : [];
  if (blockers.length > 0)
    throw new Problem('gate-closed', `The seed cannot be written. ${blockers.join('. ')}.`);

  // A revision writes only the changes that the user was shown.
  const interviewer = approval && !header.parent ? leader : builtInInterviewer;
  const draft = await interviewer.draft(turn);
  const { entries, refused } = withDraft(state.ledger, draft);
  const title = titleOf(header.idea);
  const goal =
    approval?.goal ?? (state.rounds.length > 0 ? oneLine(await builtInInterviewer.restate(turn)) : title);
  const seed = seedOf(await withNamedFiles(turn), {
    goal: goal || title,
    entries,
    ontology: { name: draft.name.trim() || title, description: draft.description.trim() || title },
    approvedOn: approval?.surface,
    parent: header.parent && readSeed(header.parent.text).seed,
    createdAt: new Date().toISOString(),
  });
  const { text, warning } = checkedText(seed, state);
  const setAside = refused > 0 && interviewer !== builtInInterviewer;
  const notice = [
    draft.notice,
    setAside &&
      `${counted(refused, 'proposal')} by ${interviewer.name} did not rest on your words, so the seed keeps your own.`,
    warning,
  ]
    .filter(Boolean)
    .join(' ');

  const name = header.parent
    ? basename(header.parent.path).replace(/(-\d+)?(\.draft)?\.ya?ml$/, '')
    : withoutSmallWords(title);
  const file = { name: slug(name, 'seed'), draft: !approval, id: seed.metadata.seed_id ?? '', text };
  const chosen = await options.chooseSeedPath?.(seedFileName(file.name, file.draft));
  if (options.chooseSeedPath && chosen === undefined) {
    throw new Problem('not-saved', 'No place was chosen for the seed. Retry to choose one.');
  }
  return () => {
    // The save dialog has already asked about replacing a file.
    if (chosen !== undefined) replaceFile(chosen, text);
    const path = chosen ?? saveSeed(options.root, file);
    return [
      { type: 'seedWritten', path, seedId: file.id, draft: file.draft, ...(notice !== '' && { notice }) },
    ];
  };
}

/** A long title is cut in a file's name, so the words that say least go first. */
function withoutSmallWords(title: string): string {
  const all = title.split(' ');
  return all.length > 7 ? all.filter((word) => topicWords(word).size > 0).join(' ') : title;
}

const fits = (text: string) => Buffer.byteLength(text) <= MOST_SEED_BYTES;

/** Reads the text back as any other tool would, and checks that against the ledger. */
function checkedText(seed: Seed, state: Interview): { text: string; warning?: string } {
  const whole = writeSeed(seed);
  const text = fits(whole) ? whole : writeSeed(withShortQuotes(seed));
  if (!fits(text))
    return {
      text: whole,
      warning: 'It is saved whole, but is past the size limit of a seed. Split it before you use it.',
    };
  const reading = readSeed(text);
  const faults = reading.seed
    ? traceFaults(reading.seed, state.ledger)
    : reading.diagnostics.map(({ message }) => message);
  if (faults.length > 0) {
    throw new Problem(
      'bad-seed',
      `The seed failed its own check: ${faults.slice(0, 3).join('; ')}. Revise that entry.`,
    );
  }
  return {
    text,
    ...(text !== whole && {
      warning: "To fit a seed's size limit, the trace shortens your answers. The log has them whole.",
    }),
  };
}

function withShortQuotes(seed: Seed): Seed {
  const trace = traceOf(seed);
  const entries = trace?.entries.map(({ quote, ...entry }) => ({
    ...entry,
    ...(quote && { quote: shorten(quote, 40) }),
  }));
  const rounds = trace?.rounds.map((round) => ({ ...round, answer: shorten(round.answer, 1000) }));
  return { ...seed, trace: { ...trace, entries, rounds } };
}
