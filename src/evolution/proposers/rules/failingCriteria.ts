import { shorten } from '../../../text/phrases';
import { OUTCOMES } from '../../../verify/verdict';
import { FAILURE_RULE } from '../../changes/wonder';
import { fails, type Result } from '../../lineage/results';
import type { Rule } from './rule';

export const failingCriteria: Rule = {
  id: FAILURE_RULE,
  find: ({ lineage }) =>
    lineage.last.results.filter(fails).map((result) => {
      const finding = `"${shorten(result.description, 200)}" ${troubleWith(result)}.`;
      return {
        key: result.key,
        topic: shorten(result.description, 80),
        finding,
        text: `${finding} Is the criterion right?`,
        why: 'The seed is not stable until it passes.',
        detail: result.reason,
        challenges: [result.description],
        options: [{ label: 'It is right: the code must change', recommended: true, edits: [] }],
      };
    }),
};

function troubleWith({ label, regressed }: Result): string {
  if (regressed) return 'used to pass, and no longer does';
  if (label === OUTCOMES['no-test'].label) return 'has no test yet';
  return label === OUTCOMES.skipped.label ? 'has only tests that are skipped' : 'fails';
}
