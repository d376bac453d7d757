import type { Dimension } from '../../../ambiguity/policy';
import type { Question } from '../../../interview/ledger/question';
import { shorten } from '../../../text/phrases';
import type { Slot } from '../catalogue/concern';
import { withoutStop } from '../english';
import type { Situation } from '../situation';
import { ask } from './ask';
import { featureOf } from './wording';

/** "Like X, or unlike it?" once for each reference, and never as the first question. */
export function contrastQuestions(situation: Situation): Question[] {
  if (situation.questions.length === 0) return [];
  return situation.state.references.map(({ label }) => {
    const name = shorten(label, 60);
    return ask('outcome', {
      concern: `reference.${label}`,
      topic: `Compared with ${name}`,
      text: `You mentioned ${name}. In what way should ${featureOf(situation)} be like it, or unlike it?`,
      why: 'A reference is no requirement until you say which part of it you mean.',
      options: [
        `The steps that a user takes follow ${name}, but its other features are not required`,
        `The look follows ${name}, but its behaviour is not required`,
        `Nothing has to match ${name}`,
      ],
    });
  });
}

interface Probe {
  slot: Slot;
  topic: string;
  question: string;
  options: string[];
}

/** Each is asked of one decision at a time, so a long interview has as many questions as decisions. */
const PROBES: Record<Dimension, Probe> = {
  goal: {
    slot: 'outcome',
    topic: 'Exceptions',
    question: 'In which case does that not apply, and what happens then?',
    options: ['holds in every case', 'is the default, and a setting can change it'],
  },
  constraint: {
    slot: 'speed',
    topic: 'Trade-off',
    question: 'What may be given up to get that, and what may not?',
    options: ['is required even if it delays the release', 'may be postponed to meet the release date'],
  },
  success: {
    slot: 'acceptance',
    topic: 'Example',
    question: 'Which example, with an input and its result, would show that it holds?',
    options: ['still holds after a restart', 'still holds when the same action is repeated'],
  },
  context: {
    slot: 'fit',
    topic: 'Existing code',
    question: 'Which existing code does that touch?',
    options: ['is met by new code alone', 'is met by changing existing code'],
  },
};

/** For when the catalogue has nothing left. There is always one more. */
export function furtherQuestion(dimension: Dimension, situation: Situation): Question {
  const { settled, questions, answered, leftOpen, subject } = situation;
  const { slot, topic, question, options } = PROBES[dimension];
  const concernOf = (key: string | number) => `further.${dimension}.${key}`;
  const probed = new Set(
    questions.filter(({ concern }) => concern.startsWith('further.')).map(({ number }) => number),
  );
  const entry = settled.find(
    ({ id, kind, round = -1 }) =>
      (kind === 'decision' || kind === 'constraint') &&
      !probed.has(round) &&
      !answered.has(concernOf(id)) &&
      !leftOpen.has(concernOf(id)),
  );
  const said = `"${withoutStop(shorten(entry?.text ?? subject.headline, 120))}"`;
  return ask(slot, {
    concern: concernOf(entry?.id ?? questions.length),
    topic,
    text: entry
      ? `You said ${said}. ${question}`
      : `Think of a part of ${said} that has not come up yet. ${question}`,
    why: 'The usual questions are used up, and this part is still the least clear.',
    options: options.map((option) => `${said} ${option}`),
  });
}

/** A question that was left open, put in other words. */
export function askedAgain(question: Question): Question {
  return {
    ...question,
    text: `Still open: ${question.topic.toLowerCase()}. ${question.text}`,
    why: `${question.why} A rough answer will do, and you can revise it later.`,
  };
}
