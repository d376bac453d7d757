import { criterionKey } from '../seed/criterionKey';
import type { Criterion, Seed } from '../seed/schema';
import { shorten } from '../text/phrases';
import { type CodeState, codeStateOf } from './codeState';
import { originsOf } from './origins';
import { changeStoredResults, type StoredResult, storedResults, wasEverVerified } from './resultsFile';
import { isFlagged, labelOf, type Verdict, verdictOf } from './verdict';

/** A seed and where it is. */
export interface SeedAt {
  /** The project, absolute. */
  root: string;
  /** The seed's file, absolute or from the root. */
  path: string;
  seed: Seed;
}

export interface LatestResult extends Verdict {
  /** When it was checked, in ISO 8601. Absent if it never was, as it is worded now. */
  at?: string;
  /** The wording that its check was made for. It cannot pass until a person has had another look. */
  formerly?: string;
  codeHash?: string;
}

export function needsPerson({ verify_command, expected_artifacts }: Criterion): boolean {
  return !verify_command && !expected_artifacts;
}

/** What `latestResults` compares with. Where nothing was ever verified, no file is read. */
export async function codeToCompare(root: string): Promise<CodeState | undefined> {
  return wasEverVerified(root) ? codeStateOf(root) : undefined;
}

/** How each criterion of a seed stands on this code, in their order. Only a pass goes out of date. */
export function latestResults(at: SeedAt, code: CodeState | undefined): LatestResult[] {
  return savedResults(at).map((result) => {
    const { status, codeHash, tests } = result;
    const stands = !code || !codeHash || codeHash === hashFor(result, code);
    if (stands || status !== 'passed' || isFlagged(result)) return result;
    const reason = `The project's files have changed since its last result (${labelOf(result)}). Verify it again.`;
    const notRunAgain = tests.map((test) => ({ ...test, status: 'skipped' as const }));
    return { ...verdictOf('out-of-date', reason, notRunAgain), ...(result.at && { at: result.at }) };
  });
}

/** A command that is no test runner may well check the manual. */
function hashFor({ outcome }: Verdict, { code, everything }: CodeState): string {
  return outcome === 'tests-passed' ? code : everything;
}

/** The result of each criterion's last check, whatever the code is now. It runs nothing, and never throws. */
export function savedResults({ root, path, seed }: SeedAt): LatestResult[] {
  const stored = storedResults(root, path);
  const byKey = new Map(stored.map((result) => [result.key, result]));
  const wordings = formerWordings(seed, stored);
  return seed.acceptance_criteria.map((criterion, index) => {
    const known = byKey.get(criterionKey(criterion));
    const formerly = wordings[index];
    if (!known) return formerly ? { ...reworded(formerly), formerly } : unchecked(criterion);
    const { status, outcome, reason, tests, proof, at, codeHash } = known;
    const verdict = { status, outcome, reason, tests, ...(proof && { proof }) };
    const when = outcome !== 'not-run' && { at, ...(codeHash && { codeHash }) };
    return { ...heldForAnotherLook(verdict, formerly), ...when, ...(formerly && { formerly }) };
  });
}

/** A pass does not count while its tests were written for other words. */
export function heldForAnotherLook(verdict: Verdict, formerly: string | undefined): Verdict {
  return formerly && (verdict.status === 'passed' || verdict.outcome === 'not-run')
    ? { ...reworded(formerly), tests: verdict.tests }
    : verdict;
}

function reworded(formerly: string): Verdict {
  return verdictOf('reworded', `It was reworded. Its check was made for "${shorten(formerly, 300)}".`);
}

function unchecked(criterion: Criterion): Verdict {
  return needsPerson(criterion)
    ? verdictOf('needs-person', criterion.verify_exemption_reason ?? 'It has nothing to run.')
    : verdictOf('not-run', 'It has not been checked yet.');
}

/** The trace knows the first wording. For a criterion with no trace, the last run of its command does. */
function formerWordings(seed: Seed, stored: readonly StoredResult[]): (string | undefined)[] {
  const criteria = seed.acceptance_criteria;
  const keys = criteria.map(criterionKey);
  const worded = new Set(criteria.map(({ description }) => description));
  const byKey = new Map(stored.map((result) => [result.key, result]));
  const replaced = new Map(
    stored
      .filter(({ description, outcome }) => !worded.has(description) && outcome !== 'no-test')
      .map(({ command, description, formerly }) => [command, formerly ?? description]),
  );
  return originsOf(seed).map(({ entry, formerly }, index) => {
    const { description, verify_command: command } = criteria[index] ?? {};
    if (!command) return undefined;
    if (entry) return formerly;
    const known = byKey.get(keys[index] ?? '');
    const wording = known ? known.formerly : replaced.get(command);
    return wording === description ? undefined : wording;
  });
}

export interface Checked {
  criterion: Criterion;
  /** Undefined forgets the criterion's result. */
  verdict: Verdict | undefined;
  testsHash?: string | undefined;
  /** The files that it was checked on. A person's mark has none, and lasts. */
  code?: CodeState;
  at?: string;
}

/** Keeps these as the latest results of their criteria. Throws a Problem when they cannot be written. */
export async function saveResults({ root, path, seed }: SeedAt, checked: readonly Checked[]): Promise<void> {
  const criteria = seed.acceptance_criteria;
  const fresh = new Map(checked.map((each) => [criterionKey(each.criterion), each]));
  await changeStoredResults(root, path, (stored) => {
    const wordings = formerWordings(seed, stored);
    const earlier = new Map(stored.map((result) => [result.key, result]));
    const results = criteria.flatMap((criterion, index) => {
      const key = criterionKey(criterion);
      const [news, before, formerly] = [fresh.get(key), earlier.get(key), wordings[index]];
      if (!news && before) return [before];
      // A rewording must be remembered, since the result that shows it is dropped here.
      const verdict = news?.verdict ?? (formerly ? unchecked(criterion) : undefined);
      if (!verdict) return [];
      const { status, outcome, reason, tests } = verdict;
      const { testsHash, code, at = new Date().toISOString() } = news ?? {};
      const isSameTests = status === 'passed' && testsHash !== undefined && testsHash === before?.testsHash;
      const proof = verdict.proof ?? (isSameTests ? before.proof : undefined);
      const { description, verify_command: command } = criterion;
      const hashes = { testsHash, codeHash: code && hashFor(verdict, code) };
      return [{ key, description, command, status, outcome, reason, tests, proof, at, formerly, ...hashes }];
    });
    return [...new Map(results.map((result) => [result.key, result])).values()];
  });
}

/** Keeps what a person found of a criterion that has nothing to run. No status clears the mark. */
export function saveMark(
  seed: SeedAt,
  criterion: Criterion,
  status: 'passed' | 'failed' | undefined,
  when = new Date(),
): Promise<void> {
  const day = when.toLocaleDateString('sv');
  const verdict = status && verdictOf(`marked-${status}`, `A person marked it as ${status} on ${day}.`);
  return saveResults(seed, [{ criterion, verdict, at: when.toISOString() }]);
}

/** Keeps a person's word that a reworded criterion's check still fits, where the seed has no trace to hold it. */
export async function forgetRewording(at: SeedAt, index: number): Promise<void> {
  const criterion = at.seed.acceptance_criteria[index];
  if (!criterion) return;
  const key = criterionKey(criterion);
  await saveResults(at, []);
  await changeStoredResults(at.root, at.path, (stored) =>
    stored.map((result) => (result.key === key ? { ...result, formerly: undefined } : result)),
  );
}
