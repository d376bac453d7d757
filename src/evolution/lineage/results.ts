import * as z from 'zod';
import { capitalise } from '../../text/phrases';
import { blocks, labelOf, type Verdict } from '../../verify/verdict';

/** How one criterion stands in a lineage. */
export const Result = z.object({
  /** Derived from what the criterion says and how it is checked, so an edit voids a pass. */
  key: z.string(),
  description: z.string(),
  status: z.enum(['passed', 'failed', 'unverified']),
  /** Verify's own words for it, such as "no test yet" or "proven". */
  label: z.string().optional(),
  reason: z.string(),
  /** It passed earlier in the lineage, and no longer does. */
  regressed: z.boolean().optional(),
  /** It is unverified now, and failed when it was last checked. */
  failed_before: z.boolean().optional(),
  /** It has not failed, but its check cannot show that it passes: it could not run, say, or cannot fail. */
  in_doubt: z.boolean().optional(),
  /** It passed, and the code has changed since. */
  out_of_date: z.boolean().optional(),
});
export type Result = z.infer<typeof Result>;

export function fails({ status, regressed, failed_before }: Result): boolean {
  return status === 'failed' || regressed === true || failed_before === true;
}

export function holdsBack(result: Result): boolean {
  return fails(result) || result.in_doubt === true;
}

/** Whether Verify has anything to say of the criterion. */
export function isKnown(verdict: Verdict): boolean {
  return verdict.status === 'passed' || verdict.outcome === 'out-of-date' || blocks(verdict);
}

/** Verify's verdict in the light of the result before. Only a pass clears a failure. */
export function judged(
  { key, description }: Pick<Result, 'key' | 'description'>,
  verdict: Verdict,
  before: Result | undefined,
): Result {
  const { status, outcome, reason, proof } = verdict;
  const result = { key, description, status, label: labelOf(verdict), reason: proof?.reason ?? reason };
  if (outcome === 'out-of-date') return { ...result, status: 'passed', out_of_date: true };
  if (status === 'failed')
    return before?.status === 'passed' || before?.regressed ? { ...result, regressed: true } : result;
  if (status === 'unverified' && before && fails(before))
    return isKnown(verdict) ? { ...result, failed_before: true } : before;
  return blocks(verdict) ? { ...result, in_doubt: true } : result;
}

/** A result as it is committed. Verify's reason may quote a test's output, which stays on this machine. */
export function withoutOutput(result: Result): Result {
  const { label, reason } = result;
  return Result.parse({ ...result, reason: label === undefined ? reason : `${capitalise(label)}.` });
}

/** What earlier results say of these criteria. Rewording a criterion does not clear its failure. */
export function carriedOver(
  earlier: readonly Result[],
  criteria: readonly { key: string; description: string; formerly: string }[],
): Result[] {
  const byKey = new Map(earlier.map((result) => [result.key, result]));
  const failures = new Set(earlier.filter(fails).map(({ description }) => description));
  return criteria.flatMap(({ key, description, formerly }): Result | Result[] => {
    const reason = 'It failed before it was changed, and has not been checked since.';
    const changed = { key, description, status: 'unverified', reason, failed_before: true } as const;
    return byKey.get(key) ?? (failures.has(formerly) ? changed : []);
  });
}
