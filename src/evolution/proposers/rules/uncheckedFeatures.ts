import { isPlural } from '../../../interviewers/builtin/english';
import { stem, topicWords } from '../../../language/words';
import { isNonGoal } from '../../../seed/nonGoals';
import { capitalise } from '../../../text/phrases';
import { stemsOf } from './names';
import type { Rule } from './rule';

const LONGEST_GOAL = 1000;

/** "A habit tracker with streaks and weekly reminders". What follows a colon or a full stop is detail. */
function featuresIn(goal: string): string[] {
  const list = /^[^:;.]*? with ([^:;.]+)/.exec(goal.slice(0, LONGEST_GOAL))?.[1] ?? '';
  return list
    .replace(/\b(?:leaving out|without|but|not?)\b.*/s, '')
    .split(/,| and /)
    .map((feature) => feature.trim())
    .filter((feature) => /^[a-z]+(?: [a-z]+)?$/.test(feature) && isPlural(feature.split(' ').at(-1) ?? ''))
    .filter((feature) => topicWords(feature).size === feature.split(' ').length);
}

/** What the goal promises and no criterion mentions. Every criterion could pass without it. */
export const uncheckedFeatures: Rule = {
  id: 'unchecked-feature',
  find({ lineage: { last } }) {
    const { goal, constraints, acceptance_criteria: criteria } = last.seed;
    const nonGoals = constraints.filter(isNonGoal);
    const settled = new Set(
      [...criteria.map(({ description }) => description), ...nonGoals].flatMap(stemsOf),
    );
    return featuresIn(goal)
      .filter((feature) => !feature.split(' ').some((word) => settled.has(stem(word))))
      .map((feature) => ({
        key: feature,
        topic: capitalise(feature),
        text: `The goal promises ${feature}, but no criterion mentions them. What shows that they work?`,
        why: 'Every criterion could pass without them. Type a criterion that checks them.',
        options: [],
      }));
  },
  read: (text) => [{ op: 'add-criterion', text }],
};
