import { criterionKey } from '../seed/criterionKey';
import type { Criterion, Seed } from '../seed/schema';
import type { TraceEntry } from '../seed/trace';
import { oneLine } from '../text/phrases';
import { criterionEntries, tagIn } from './tags';

/** What a seed's trace says of one criterion, also after its wording was changed by hand. */
export interface Origin {
  entry: TraceEntry | undefined;
  /** It guards what works today, so its tests must pass on the earlier code too. */
  guards: boolean;
  /** The wording that its check was made for, where that is not today's. */
  formerly: string | undefined;
}

/** Fewer letters than this could be in a command and a criterion by chance. */
const TELLING_LETTERS = 12;

/** By criterion. */
export function originsOf(seed: Seed): Origin[] {
  const criteria = seed.acceptance_criteria;
  const entries = criterionEntries(seed);
  const byTag = new Map(entries.flatMap((entry) => (entry.tag ? [[entry.tag, entry] as const] : [])));
  const byText = new Map(entries.map((entry) => [entry.text.trim(), entry]));
  const worded = new Set(criteria.map(({ description }) => description));
  const orphans = entries.filter(({ text }) => !worded.has(text.trim()));
  return criteria.map((criterion) => {
    const sameWords = byText.get(criterion.description);
    // To record new words as written by hand is not to have looked at their tests.
    const isFromInterview = sameWords !== undefined && sameWords.source !== 'file';
    const entry =
      byTag.get(tagIn(criterion.verify_command) ?? '') ??
      (isFromInterview ? undefined : firstEntryOf(criterion, orphans)) ??
      sameWords;
    const testedAs = entry && (typeof entry['tested_as'] === 'string' ? entry['tested_as'] : entry.text);
    const isReworded = testedAs !== undefined && oneLine(testedAs) !== oneLine(criterion.description);
    return { entry, guards: entry?.guards === true, formerly: isReworded ? testedAs : undefined };
  });
}

/** The entry that a criterion with no tag had before it was reworded. */
function firstEntryOf(criterion: Criterion, orphans: readonly TraceEntry[]): TraceEntry | undefined {
  // The stored key was derived from the first wording, and stays when only the words are changed.
  const hasKeyOf = (description: string) =>
    criterionKey({ ...criterion, description }) === criterion.semantic_ac_key;
  return (
    (hasKeyOf(criterion.description) ? undefined : orphans.find(({ text }) => hasKeyOf(text.trim()))) ??
    orphans.find((orphan) => namesTestAfter(orphan, criterion))
  );
}

/** Before there were tags, a command looked for a test named with a run of its criterion's words. */
function namesTestAfter({ text }: TraceEntry, { verify_command = '' }: Criterion): boolean {
  const lettersOf = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const wording = lettersOf(text);
  return (verify_command.match(/"[^"]*"|[\p{L}\p{N}_]+/gu) ?? [])
    .map((part) => lettersOf(part.replace('-Dtest=', '')))
    .some((name) => name.length >= TELLING_LETTERS && wording.includes(name));
}
