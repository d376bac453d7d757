import type { OpenDecision } from '../../../interview/ledger/agenda';
import { kindsOfWorkIn } from '../../../language/english/kindsOfWork';
import { isEnglish } from '../../../language/isEnglish';
import { listed } from '../../../text/phrases';
import type { Situation } from '../Situation';
import { questionIn } from './ChecklistItem';
import { SETS } from './sets';

export const OFFER_CONCERN = 'question-set';
const MOST_OFFERED = 2;

/** Asks whether a set fits, where the idea names its subject. A word alone never brings a set in. */
export function setOffer(situation: Situation): OpenDecision | undefined {
  const { state, goal, size, sets, brief } = situation;
  const wasAsked = state.rounds.some(({ concern }) => concern === OFFER_CONCERN);
  const hasMovedOn = state.rounds.length > 2 || sets.length > 0;
  if (wasAsked || hasMovedOn || size === 'small' || brief.isFull || !isEnglish(goal)) return undefined;
  const offered = kindsOfWorkIn(goal)
    .flatMap((id) => SETS.filter((set) => set.id === id))
    .slice(0, MOST_OFFERED);
  const [first] = offered;
  if (!first) return undefined;

  const topics = first.items.slice(0, 3).map(({ topic }) => topic.toLowerCase());
  const question = {
    concern: OFFER_CONCERN,
    topic: 'Kind of work',
    ...questionIn('purpose'),
    text: `Is this about ${listed(
      offered.map(({ name }) => name),
      'or',
    )}?`,
    why: `If so, there are ready questions with answers to pick from, on points such as ${listed(topics)}.`,
    options: [
      ...offered.map(({ id, name }) => ({
        label: `Yes, ask the questions for ${name}`,
        questionSet: { id, name },
      })),
      { label: 'No, ask open questions', questionSet: null },
    ],
    evidence: [],
  };
  return { id: OFFER_CONCERN, title: 'which questions fit', weighty: true, question };
}
