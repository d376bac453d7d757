import { counted, listed, shorten } from '../../text/phrases';
import { hindranceCounts, wasExamined } from '../lineage/judge';
import type { Lineage } from '../lineage/lineage';
import type { Signal } from '../lineage/signal';
import type { Outlook } from './view';

/** Where a lineage stands and what to do about it. What holds it back says more than the name of its outcome. */
export function outlookOf(lineage: Lineage, { outcome }: Signal, hasUnreadCode: boolean): Outlook {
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
  if (outcome === 'stable') return whenStable(lineage, hasUnreadCode);

  const { failing, regressed, sentBack, openReports, openQuestions, assumed } = hindranceCounts(lineage);
  if (failing + regressed + sentBack > 0) {
    const inBrief = [failing + regressed > 0 && 'what fails', sentBack > 0 && 'what you sent back'];
    const afterwards = sentBack > 0 ? 'Then evolve it again, to have the new code read.' : 'Then verify it.';
    return {
      headline: 'The code does not match the seed yet',
      next: `Build it: the builder's brief lists ${listed(inBrief.filter((part) => part !== false))}. ${afterwards}`,
      step: 'build',
    };
  }
  const doubted = lineage.last.results.find(({ in_doubt }) => in_doubt);
  if (doubted)
    return {
      headline: 'A check needs your attention',
      next: `Mend the check of "${shorten(doubted.description, 100)}" (${doubted.label ?? 'unverified'}), then verify it again.`,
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
function whenStable({ last: { seed, results, record } }: Lineage, hasUnreadCode: boolean): Outlook {
  const passes = results.filter(({ status }) => status === 'passed');
  const unproven = seed.acceptance_criteria.length - passes.length;
  if (seed.metadata.degraded)
    return {
      headline: 'Stable, but a draft',
      next: 'The seed is a draft: revise it by interview to pass the gate.',
      step: 'none',
    };
  if (hasUnreadCode || passes.some(({ out_of_date }) => out_of_date))
    return {
      headline: 'Stable, but the code has changed since',
      ...(hasUnreadCode
        ? { next: 'Evolve it again, to have the new code verified and read.', step: 'evolve' }
        : { next: 'Verify it again.', step: 'verify' }),
    };
  if (unproven === 0 && passes.length > 0)
    return {
      headline: 'Stable, and every criterion passes',
      next:
        record?.reading?.scope === undefined
          ? 'No model has compared the code with the requirements, so do that yourself. Then commit the seed with the code.'
          : 'Commit the seed with the code.',
      step: 'none',
    };
  const caveat =
    unproven > 0 ? `${counted(unproven, 'criterion is', 'criteria are')} not yet shown to pass. ` : '';
  return passes.length > 0
    ? { headline: 'Stable', next: `${caveat}Verify it.`, step: 'verify' }
    : { headline: 'Stable', next: `${caveat}Build it, then verify it.`, step: 'build' };
}
