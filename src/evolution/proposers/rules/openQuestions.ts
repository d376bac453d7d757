import { shorten } from '../../../text/phrases';
import { openQuestionsIn } from '../../changes/seedLists';
import { DEFERRED_RULE } from '../../changes/wonder';
import type { Rule } from './rule';

export const openQuestions: Rule = {
  id: DEFERRED_RULE,
  find: ({ lineage }) =>
    openQuestionsIn(lineage.last.seed).map(({ key, text }) => ({
      key,
      topic: shorten(text, 160),
      text,
      why: 'The seed leaves this open.',
      options: [],
    })),
};
