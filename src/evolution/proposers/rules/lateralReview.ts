import type { LaneAdvice, Note } from '../../../interview/ledger/advice';
import { shorten } from '../../../text/phrases';
import { holdsBack } from '../../lineage/results';
import type { Step } from '../port';

const MOST_NOTES = 3;

const quoted = (text: string) => `"${shorten(text, 120).replaceAll('"', "'")}"`;
const lane = (name: LaneAdvice['lane'], notes: Note[]): LaneAdvice => ({
  lane: name,
  status: notes.length > 0 ? 'ran' : 'found-nothing',
  notes: notes.slice(0, MOST_NOTES),
});

/** What the lineage's own history and the code suggest. */
export async function lateralReview({ lineage: { last }, workspace, signal }: Step): Promise<LaneAdvice[]> {
  const failing = last.results.filter(holdsBack).slice(0, MOST_NOTES);
  const open = last.record?.questions.filter(({ status }) => status === 'open') ?? [];
  const leads: Note[] = [];
  for (const { description } of failing) {
    for (const place of await workspace.findRelevant(description, { limit: 1, signal })) {
      const evidence = { file: place.file, line: place.line, quote: place.quote };
      leads.push({ text: `For ${quoted(description)}, start at ${place.name} in ${place.file}.`, evidence });
    }
  }
  const doubts = failing.map(({ description, regressed }) => ({
    text: regressed
      ? `${quoted(description)} once passed. What broke it may be another criterion: see whether both can hold.`
      : `${quoted(description)} has never passed. Run its command by hand: the check may be what is wrong.`,
  }));
  const cuts = [
    ...failing.map(
      ({ description }) => `Split ${quoted(description)} into smaller criteria, or move it to a later seed.`,
    ),
    ...open.map(
      ({ text }) => `If no answer to ${quoted(text)} would change the build, mark it as not applying.`,
    ),
  ];
  return [
    lane('researcher', leads),
    lane('contrarian', doubts),
    lane(
      'simplifier',
      cuts.map((text) => ({ text })),
    ),
    { lane: 'architect', status: 'not-run', reason: 'Judging the architecture needs a model.', notes: [] },
  ];
}
