import { counted, listed } from '../../text/phrases';
import { hindranceCounts, wasExamined } from '../lineage/judge';
import type { Lineage } from '../lineage/lineage';
import type { Signal } from '../lineage/signal';
import type { Outlook } from './view';

/** Where a lineage stands and what to do about it. What holds it back says more than the name of its outcome. */
export function outlookOf(lineage: Lineage, { outcome }: Signal): Outlook {
  if (outcome === 'exhausted')
    return {
      headline: 'Out of generations',
      next: 'Build from the best generation, or rewind to an earlier one and start a branch.',
      step: 'build',
    };
  if (outcome === 'oscillating')
    return {
      headline: 'Going back and forth',
      next: 'Compare the last two generations, rewind to the one you want, and reject the change that undoes it.',
      step: 'compare',
    };
  if (outcome === 'stable') return whenStable(lineage);

  const { failing, regressed, inDoubt, sentBack, openReports, openQuestions, assumed } =
    hindranceCounts(lineage);
  if (failing + regressed + sentBack > 0) {
    const inBrief = [failing + regressed > 0 && 'what fails', sentBack > 0 && 'what you sent back'];
    const afterwards = sentBack > 0 ? 'Then evolve it again, to have the new code read.' : 'Then verify it.';
    return {
      headline: 'The code does not match the seed yet',
      next: `Build it: the builder's brief lists ${listed(inBrief.filter((part) => part !== false))}. ${afterwards}`,
      step: 'build',
    };
  }
  if (inDoubt > 0)
    return {
      headline: 'A check needs your attention',
      next: 'See why it cannot show a pass, mend that, and verify again.',
      step: 'verify',
    };
  if (openReports + openQuestions + assumed > 0)
    return {
      headline: 'Waiting for your decisions',
      next: 'Evolve it again, with review, and settle what is open.',
      step: 'evolve',
    };
  if (!wasExamined(lineage.last))
    return {
      headline: 'Ready to evolve',
      next: 'Evolve it, to find what the seed leaves open and what a build has decided.',
      step: 'evolve',
    };
  return {
    headline: 'Still changing',
    next: 'Evolve it again. It is stable after a round that changes no requirement.',
    step: 'evolve',
  };
}

/** A stable seed is not a finished product, and must not read as one. */
function whenStable({ last: { seed, results } }: Lineage): Outlook {
  const passed = results.filter(({ status }) => status === 'passed').length;
  const unproven = seed.acceptance_criteria.length - passed;
  if (seed.metadata.degraded)
    return {
      headline: 'Stable, but a draft',
      next: 'The seed is a draft: revise it by interview to pass the gate.',
      step: 'none',
    };
  if (unproven === 0 && passed > 0)
    return {
      headline: 'Stable, and every criterion passes',
      next: 'Commit the seed with the code.',
      step: 'none',
    };
  const caveat =
    unproven > 0 ? `${counted(unproven, 'criterion is', 'criteria are')} not yet shown to pass. ` : '';
  return passed > 0
    ? { headline: 'Stable', next: `${caveat}Verify it.`, step: 'verify' }
    : { headline: 'Stable', next: `${caveat}Build it, then verify it.`, step: 'build' };
}
