import { latestResults, needsPerson, saveResults, type SeedAt } from './results';
import { type Verdict, verdictOf } from './verdict';
import { type CriterionResult, verifyCriteria, type VerifyOptions } from './verifyCriteria';

/** Checks a seed's criteria and keeps the results. The caller has the user's approval for `commandsOf` them. */
export async function verifySeed(
  at: SeedAt,
  options: Omit<VerifyOptions, 'root'> = {},
): Promise<(CriterionResult & Verdict)[]> {
  const criteria = at.seed.acceptance_criteria;
  const results = await verifyCriteria(criteria, { ...options, root: at.root });
  const OUTCOME = { passed: 'command-succeeded', failed: 'failed', unverified: 'could-not-run' } as const;
  await saveResults(
    at,
    criteria.flatMap((criterion, index) => {
      const result = results[index];
      if (!result || needsPerson(criterion)) return [];
      return { criterion, verdict: verdictOf(OUTCOME[result.status], result.reason) };
    }),
  );
  const latest = latestResults(at);
  return results.flatMap((result, index) => (latest[index] ? { ...result, ...latest[index] } : []));
}
