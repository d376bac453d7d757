import { shorten } from '../../../text/phrases';
import { FAILURE_RULE } from '../../changes/wonder';
import { holdsBack } from '../../lineage/results';
import type { Rule } from './rule';

export const failingCriteria: Rule = {
  id: FAILURE_RULE,
  find: ({ lineage }) =>
    lineage.last.results.filter(holdsBack).map(({ key, description, reason, regressed }) => ({
      key,
      topic: shorten(description, 80),
      text: `"${shorten(description, 200)}" ${regressed ? 'used to pass, and no longer does' : 'fails'}. Is the criterion right?`,
      why: `${reason} If it asks for the wrong thing, type it as it should read. It holds the lineage back until it passes.`,
      challenges: [description],
      options: [{ label: 'It is right: the code must change', recommended: true, edits: [] }],
    })),
  read: (text, { challenges }) =>
    challenges.map((criterion) => ({ op: 'revise-criterion', criterion, text })),
};
