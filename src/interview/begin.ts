import { sentences } from '../text/phrases';
import { PROTOCOL_CONCERNS } from './concerns';
import type { Header, InterviewEvent } from './events';
import { plainQuestion } from './gates/text';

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
  const refine = idea.length > BRIEF.characters || sentences(idea).length >= BRIEF.sentences;
  return { type: 'answered', answer: { question, replaces: [], text: idea, picked: [], surface, refine } };
}
