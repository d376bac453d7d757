// Lists cannot hold every way of not answering, so these go by grammar first: who a sentence is about, and its mood.
// They are broad, since a sentence taken for an aside stays in the ledger and costs at most one more question.

import { statesBehaviour } from './behaviour';
import * as english from './english/asides';
import * as korean from './korean/asides';
import { matchingAny } from './matchingAny';
import { namesIn } from './substance';
import { stem, words } from './words';

const MOOD = matchingAny([english.MOOD, korean.MOOD], 'u');
const DELIBERATION = matchingAny([english.DELIBERATION, korean.DELIBERATION], 'gu');

/** People describe their own tool in the first person: "I record an inspection, and it shows on the timeline". */
const LEAST_NAMES = { alone: 5, withBehaviour: 3 };

function isConcrete(sentence: string): boolean {
  const least = statesBehaviour(sentence) ? LEAST_NAMES.withBehaviour : LEAST_NAMES.alone;
  return !/[?？]\s*$/.test(sentence) && namesIn(sentence).size >= least;
}

const subjectOf = (idea: string) => words(idea.slice(0, 4000)).map(stem).join(' ');

/**
 * Whether a sentence is about the speaker, the interviewer or the deciding, and not about the work.
 * The words of the idea never count against it: a tool for meetings is all about meetings.
 */
export function isAside(sentence: string, idea: string): boolean {
  const text = sentence.slice(0, 400).toLowerCase().replace(/['’]/g, '');
  if (isConcrete(sentence.slice(0, 400))) return false;
  return (
    MOOD.test(text) ||
    english.SPEAKERS.test(text.replace(english.SPEAKER_AS_USER, ' ')) ||
    (text.match(DELIBERATION) ?? []).some((word) => !subjectOf(idea).includes(stem(word).slice(0, 5)))
  );
}
