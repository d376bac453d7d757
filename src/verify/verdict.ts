import * as z from 'zod';

export const Status = z.enum(['passed', 'failed', 'unverified']);
export type Status = z.infer<typeof Status>;

/** Each way in which a check can end, with its status and the words that people see. */
export const OUTCOMES = {
  'tests-passed': { status: 'passed', label: 'passed' },
  'command-succeeded': { status: 'passed', label: 'command succeeded' },
  'files-exist': { status: 'passed', label: 'files exist' },
  'marked-passed': { status: 'passed', label: 'marked as passed' },
  failed: { status: 'failed', label: 'failed' },
  'marked-failed': { status: 'failed', label: 'marked as failed' },
  'no-test': { status: 'failed', label: 'no test yet' },
  skipped: { status: 'failed', label: 'skipped' },
  'could-not-run': { status: 'unverified', label: 'could not run' },
  'cannot-fail': { status: 'unverified', label: 'cannot fail' },
  reworded: { status: 'unverified', label: 'needs another look' },
  'out-of-date': { status: 'unverified', label: 'out of date' },
  'needs-person': { status: 'unverified', label: 'for a person to check' },
  'not-run': { status: 'unverified', label: 'not run yet' },
} as const satisfies Record<string, { status: Status; label: string }>;
export type Outcome = keyof typeof OUTCOMES;
const Outcome = z.enum(Object.keys(OUTCOMES) as [Outcome, ...Outcome[]]);

/** One test, as its runner reported it. */
export const TestResult = z.object({
  name: z.string(),
  status: z.enum(['passed', 'failed', 'skipped']),
  /** The assertion that failed, or why the test was skipped. */
  message: z.string().optional(),
  /** From the root of the project, with forward slashes. */
  file: z.string().optional(),
  line: z.number().optional(),
});
export type TestResult = z.infer<typeof TestResult>;

/** What a passing criterion's check did on earlier code. */
export const Proof = z.object({
  /**
   * New behaviour is `proven` when its test fails there, and flagged as `passes-before` when it passes.
   * A guard of old behaviour is `guarded` when its test passes there, and flagged as `fails-before` when it fails.
   */
  verdict: z.enum(['proven', 'guarded', 'passes-before', 'fails-before', 'inconclusive']),
  reason: z.string(),
  /** As the user named it. */
  base: z.string(),
  commit: z.string(),
});
export type Proof = z.infer<typeof Proof>;

const PROOF_LABELS: Record<Proof['verdict'], string> = {
  proven: 'proven',
  guarded: 'passed before and after',
  'passes-before': 'passed before the change too',
  'fails-before': 'failed before the change',
  inconclusive: 'passed, proof inconclusive',
};

/** How one criterion stands. */
export const Verdict = z.object({
  status: Status,
  outcome: Outcome,
  /** A sentence or two on how it came about. It may quote a test's output. */
  reason: z.string(),
  tests: z.array(TestResult),
  proof: Proof.optional(),
});
export type Verdict = z.infer<typeof Verdict>;

export function verdictOf(outcome: Outcome, reason: string, tests: TestResult[] = []): Verdict {
  return { status: OUTCOMES[outcome].status, outcome, reason, tests };
}

/** A few words for a list, such as "no test yet" or "proven". */
export function labelOf({ outcome, proof }: Pick<Verdict, 'outcome' | 'proof'>): string {
  return proof ? PROOF_LABELS[proof.verdict] : OUTCOMES[outcome].label;
}

/** Whether the run on earlier code gave the result that the criterion's kind calls for. */
export function isProven({ proof }: Pick<Verdict, 'proof'>): boolean {
  return proof?.verdict === 'proven' || proof?.verdict === 'guarded';
}

/** Whether it gave the opposite result. */
export function isFlagged({ proof }: Pick<Verdict, 'proof'>): boolean {
  return proof?.verdict === 'passes-before' || proof?.verdict === 'fails-before';
}

/** Whether it keeps the work from counting as done. A criterion that only awaits a check does not. */
export function blocks(verdict: Pick<Verdict, 'status' | 'outcome' | 'proof'>): boolean {
  if (verdict.status === 'passed') return isFlagged(verdict);
  return !['needs-person', 'not-run', 'out-of-date'].includes(verdict.outcome);
}

/** "2 passed, 1 failed, 0 unverified", and after a run on earlier code, how the passes stood up to it. */
export function tally(results: readonly Pick<Verdict, 'status' | 'proof'>[]) {
  const count = (status: Status) => results.filter((result) => result.status === status).length;
  const found = (verdict: Proof['verdict']) =>
    results.filter(({ proof }) => proof?.verdict === verdict).length;
  const statuses = { passed: count('passed'), failed: count('failed'), unverified: count('unverified') };
  const proofs = {
    proven: found('proven'),
    guarded: found('guarded'),
    flagged: results.filter(isFlagged).length,
    inconclusive: found('inconclusive'),
  };
  const inWords = (entries: [string, number][]) =>
    entries.map(([word, number]) => `${number} ${word}`).join(', ');
  const proved = inWords(Object.entries(proofs).filter(([, number]) => number > 0));
  return {
    counts: { ...statuses, ...(proved && proofs) },
    text: `${inWords(Object.entries(statuses))}${proved && `; ${proved}`}`,
  };
}
