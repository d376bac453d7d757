// Questions that quote something the user gave.

import { isRequirement } from '../../../interview/ledger/entry';
import { isCheckable } from '../../../interview/scoring/isCheckable';
import { tellingWords } from '../../../language/substance';
import { findVagueWording } from '../../../language/vagueWording';
import { shorten } from '../../../text/phrases';
import type { Situation } from '../Situation';
import { type Planned, questionIn } from './ChecklistItem';

export const VAGUE_PREFIX = 'vague.';
export const REFERENCE_PREFIX = 'reference.';
const MOST_VAGUE_WORDS = 2;
/** In a statement with no more to it than this, the vague word is the requirement: "The page must be fast". */
const FEW_WORDS = 4;
const LONGEST_QUOTE = 160;

/** Asks what a vague word means, where a requirement hangs on it or the only criteria cannot be checked. */
export function vagueWordQuestions({ state, goal, size }: Situation): Planned[] {
  if (size === 'small') return [];
  const lacksCriterion = !state.ledger.some((entry) => !entry.inherited && isCheckable(entry));
  const found = state.ledger
    .filter((entry) => isRequirement(entry) && entry.kind !== 'non-goal' && entry.source === 'user')
    // The idea may be vague: the whole interview is its follow-up.
    .filter(
      ({ picked, inherited, text, concern }) =>
        !picked && !inherited && text !== goal && !concern?.startsWith(VAGUE_PREFIX),
    )
    .filter(({ kind, quote }) => (kind === 'criterion' && lacksCriterion) || hangsOnOneWord(quote))
    .flatMap((entry) =>
      findVagueWording(entry.quote)
        .slice(0, 1)
        .map((wording) => ({ entry, ...wording })),
    );
  return found
    .filter(
      ({ term }, at) => found.findIndex((other) => other.term.toLowerCase() === term.toLowerCase()) === at,
    )
    .slice(0, MOST_VAGUE_WORDS)
    .map(({ entry, term, advice }) => {
      const slot = entry.kind === 'criterion' ? 'example' : 'rule';
      const question = {
        concern: VAGUE_PREFIX + term.toLowerCase(),
        topic: `Meaning of "${term}"`,
        ...questionIn(slot),
        text: `You wrote "${shorten(entry.quote, LONGEST_QUOTE)}". What does "${term}" mean here?`,
        why: `Two people could disagree about whether this is met. ${advice}`,
        leftToBuilder: `what "${term}" means in "${shorten(entry.quote, LONGEST_QUOTE)}"`,
        options: [],
        evidence: [],
      };
      return { question, slot, title: `what "${term}" means`, essential: false };
    });
}

function hangsOnOneWord(quote: string): boolean {
  if (quote.length > LONGEST_QUOTE) return false;
  const { length } = tellingWords(quote);
  return length > 0 && length <= FEW_WORDS;
}

/** "Like it, or unlike it?" once for each reference, and never as the first question. */
export function referenceQuestions({ state }: Situation): Planned[] {
  if (state.rounds.length < 2) return [];
  return state.references.map(({ label }) => {
    const name = shorten(label, 60);
    const question = {
      concern: REFERENCE_PREFIX + label,
      topic: `Compared with ${name}`,
      ...questionIn('purpose'),
      text: `You mentioned ${name}. In what way should this be like it, or unlike it?`,
      why: 'A reference is no requirement until you say which part of it you mean.',
      options: [],
      evidence: [],
    };
    return { question, slot: 'purpose', title: `what to take from ${name}`, essential: false };
  });
}
