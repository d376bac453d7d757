import { sentences } from '../../text/phrases';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import type { Answer, Header, InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import { plainQuestion } from './text';

const BRIEF = { characters: 200, sentences: 3 };

/** The idea is round 0. A brief passes Refine like any long answer, which gives the user a draft to correct. */
export function ideaEvent({ idea, surface, parent }: Header): InterviewEvent {
  const question = plainQuestion({
    concern: PROTOCOL_CONCERNS.idea,
    topic: 'Idea',
    records: 'decision',
    text: parent ? 'What should change?' : 'What do you want to build?',
    why: '',
  });
  // A new need may replace lines of the old seed, which the user marks or checks at Refine.
  const refine =
    parent !== undefined || idea.length > BRIEF.characters || sentences(idea).length >= BRIEF.sentences;
  return { type: 'answered', answer: { question, replaces: [], text: idea, picked: [], surface, refine } };
}

/** The goal and the seed's name are made from the idea, so they must not outlive its rewriting. */
export function ideaReplacedBy({ header, ledger, rounds }: Interview, answer: Answer): InterviewEvent[] {
  const ofIdea = ledger.filter(({ round }) => {
    const origin = rounds[round ?? -1];
    return origin?.concern === PROTOCOL_CONCERNS.idea || origin?.answer === header.idea;
  });
  const replacesAll = ofIdea.length > 0 && ofIdea.every(({ id }) => answer.replaces.includes(id));
  const isNewIdea = (rounds.length === 0 || replacesAll) && answer.text !== header.idea;
  return isNewIdea ? [{ type: 'ideaReplaced', idea: answer.text }] : [];
}
