import * as z from 'zod';

/** How one criterion stands. It holds no output, since it is committed. */
export const Result = z.object({
  /** Derived from what the criterion says and how it is checked, so an edit voids a pass. */
  key: z.string(),
  description: z.string(),
  status: z.enum(['passed', 'failed', 'unverified']),
  reason: z.string(),
  /** It passed earlier in the lineage, and no longer does. */
  regressed: z.boolean().optional(),
  /** It is unverified now, and failed when it was last checked. */
  failed_before: z.boolean().optional(),
});
export type Result = z.infer<typeof Result>;

export function holdsBack({ status, regressed, failed_before }: Result): boolean {
  return status === 'failed' || regressed === true || failed_before === true;
}

/** A fresh result in the light of the one before. A command that hangs clears no failure. */
export function judged(
  { key, description, status, reason, unfinished }: Result & { unfinished: boolean },
  before: Result | undefined,
): Result {
  const result = { key, description, status, reason };
  if (!before || (status !== 'failed' && !unfinished)) return result;
  if (before.status === 'passed' || before.regressed) return { ...result, regressed: true };
  return unfinished && holdsBack(before) ? { ...result, failed_before: true } : result;
}

/** What earlier results say of these criteria. Rewording a criterion does not clear its failure. */
export function carriedOver(
  earlier: readonly Result[],
  criteria: readonly { key: string; description: string; formerly: string }[],
): Result[] {
  const byKey = new Map(earlier.map((result) => [result.key, result]));
  const failures = new Set(earlier.filter(holdsBack).map(({ description }) => description));
  return criteria.flatMap(({ key, description, formerly }): Result | Result[] => {
    const reason = 'It failed before it was changed, and has not been checked since.';
    const changed = { key, description, status: 'unverified', reason, failed_before: true } as const;
    return byKey.get(key) ?? (failures.has(formerly) ? changed : []);
  });
}
