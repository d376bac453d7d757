import { type Entry, isRequirement } from '../../../interview/ledger/entry';
import type { Question } from '../../../interview/ledger/question';
import { findVagueWording } from '../../../language/vagueWording';
import { shorten } from '../../../text/phrases';
import { remembered } from '../../../text/remembered';
import type { Slot } from '../catalogue/concern';
import { ANY_MEASURE, measureFor } from '../catalogue/measures';
import { withoutStop } from '../english';
import { ENTRY_REACH, isFromIdea, type Situation } from '../situation';
import { ask } from './ask';

export interface Vagueness {
  entry: Entry;
  term: string;
  concern: string;
}

export const VAGUE_PREFIX = 'vague.';
const SLOT_BY_DIMENSION = {
  goal: 'outcome',
  constraint: 'speed',
  success: 'acceptance',
  context: 'fit',
} satisfies Record<string, Slot>;

const vagueTermOf = remembered((entry: Entry) => findVagueWording(entry.text.slice(0, ENTRY_REACH))[0]?.term);

/**
 * Requirements with a vague word that no follow-up has pinned down, the latest first. Each word is asked
 * about once, and the answer to a follow-up gets none of its own. An idea's first sentence may be vague:
 * the whole interview is its follow-up.
 */
export function openVagueness({
  state,
  settled,
  typed,
  answered,
  subject,
  questions,
}: Situation): Vagueness[] {
  const followUps = new Set(
    questions.filter(({ concern }) => concern.startsWith(VAGUE_PREFIX)).map(({ number }) => number),
  );
  const found = new Map<string, Vagueness>();
  const picked = new Set(settled);
  for (const entry of typed) picked.delete(entry);
  for (const entry of state.ledger.toReversed()) {
    if (picked.has(entry) || entry.source !== 'user') continue;
    if (
      !isRequirement(entry) ||
      entry.kind === 'non-goal' ||
      entry.inherited ||
      followUps.has(entry.round ?? -1)
    )
      continue;
    if (
      isFromIdea(entry) &&
      (subject.headline.includes(withoutStop(entry.quote)) || entry.text.includes(subject.headline))
    )
      continue;
    // Among the values of a field, "other" and "high" are names.
    const term = entry.fields?.length ? undefined : vagueTermOf(entry);
    const concern = `${VAGUE_PREFIX}${term?.toLowerCase() ?? ''}`;
    // "It must be fast" adds nothing to the score, yet names a need. "Make it good" names none.
    const isWorthAsking = term !== undefined && (entry.supports || measureFor(term) !== undefined);
    if (isWorthAsking && !answered.has(concern) && !found.has(concern))
      found.set(concern, { entry, term, concern });
  }
  return [...found.values()];
}

export function vagueQuestion({ entry, term, concern }: Vagueness): Question {
  const measure = measureFor(term) ?? ANY_MEASURE;
  const said = withoutStop(shorten(entry.text, 120));
  return ask(SLOT_BY_DIMENSION[entry.dimension], {
    concern,
    topic: `Meaning of "${term}"`,
    text: `You said "${said}", and "${term}" can be read in many ways. ${measure.question}`,
    why: 'Two people could disagree about whether this is met, and no test could settle it.',
    options: measure.options.map((meaning) => ({
      label: `"${term}" means ${meaning}`,
      records: [{ kind: entry.kind, text: `In "${said}", "${term}" means ${meaning}` }],
    })),
  });
}
