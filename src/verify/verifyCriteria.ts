import type { Criterion } from '../seed/schema';
import { checkCriterion } from './checkCriterion';
import { tagIn } from './tags';
import { TestSources } from './testFiles';
import { type CriterionResult, DEFAULT_TIMEOUT_SECONDS, type VerifyOptions } from './verifySeed';

export { tally } from './verdict';
export { commandsOf, type CriterionResult, DEFAULT_TIMEOUT_SECONDS } from './verifySeed';

/** Checks criteria without their seed, and keeps no results. */
export async function verifyCriteria(
  criteria: readonly Criterion[],
  options: VerifyOptions & { root: string },
): Promise<CriterionResult[]> {
  const { root, signal, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const results: CriterionResult[] = [];
  for (const [index, criterion] of criteria.entries()) {
    if (!signal?.aborted) options.onStart?.(criterion, index);
    const check = await checkCriterion(criterion, tagIn(criterion.verify_command), {
      root,
      signal,
      timeoutSeconds,
      sources: new TestSources(root),
      onOutput: (text) => options.onOutput?.(text, index),
    });
    const { description, semantic_ac_key: key } = criterion;
    const result = {
      ...check,
      description,
      key,
      unfinished: check.outcome === 'could-not-run',
      durationMs: 0,
    };
    results.push(result);
    options.onResult?.(result, index);
  }
  return results;
}
