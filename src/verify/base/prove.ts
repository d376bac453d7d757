import type { Criterion } from '../../seed/schema';
import { type Check, checkCriterion } from '../checkCriterion';
import type { CheckOptions } from '../runCheck';
import { callsIn } from '../runners/calls';
import { isTestFile, TestSources } from '../testFiles';
import type { Proof, TestResult } from '../verdict';
import { EarlierCopy } from './EarlierCopy';
import type { Base } from './git';

/** A criterion that passes on today's code. */
export interface Passing {
  index: number;
  criterion: Criterion;
  tag: string | undefined;
  guards: boolean;
  tests: readonly TestResult[];
}

interface ProveOptions extends Omit<CheckOptions, 'onOutput' | 'env'> {
  /** `where` completes "Running it …". */
  onStart: (passing: Passing, where: string) => void;
  onOutput: (text: string, passing: Passing) => void;
}

type BaseVerdict = Pick<Proof, 'verdict' | 'reason'>;

/** A test that fails so has not come to what it checks. */
const NEVER_RAN =
  /^failed on setup|ModuleNotFoundError|ImportError|No module named|cannot import name|Cannot find (module|package)|MODULE_NOT_FOUND|Failed to (load url|resolve import)|ClassNotFoundException|NoClassDefFoundError/;
const MOCHA_HOOK = /"(before|after) (all|each)" hook/;

const inconclusive = (reason: string): BaseVerdict => ({ verdict: 'inconclusive', reason });

/** Runs today's tests on the code of `base`. The proofs are by each criterion's `index`. */
export async function prove(
  passing: readonly Passing[],
  base: Base,
  options: ProveOptions,
): Promise<Map<number, Proof>> {
  const findings = new Map<Passing, BaseVerdict>();
  const testFiles = passing.flatMap(({ tests }) => tests.flatMap(({ file }) => file ?? []));
  await EarlierCopy.using(base, options.root, testFiles, async (copy) => {
    const run = (each: Passing, where: string, sources: TestSources) => {
      options.onStart(each, where);
      const onOutput = (text: string) => options.onOutput(text, each);
      return checkCriterion(each.criterion, each.tag, {
        ...options,
        root: copy.root,
        env: copy.env,
        sources,
        onOutput,
      });
    };
    const cargo = passing
      .flatMap(({ criterion }) => callsIn(criterion.verify_command ?? '', options.root))
      .find(({ program }) => program === 'cargo');
    if (cargo) await copy.reuseCargoBuildsOf(cargo.cwd);
    const earlier = new TestSources(copy.root);
    const runEarlier = async (each: Passing) => {
      const check = await run(each, `on ${base.name}`, earlier);
      if (check.outcome !== 'could-not-run' || !each.tag || options.signal?.aborted) return check;
      // With a compiler, or with Mocha, one file that needs the new code keeps every test from running.
      const alone = () => run(each, `on ${base.name}, without the tests of other criteria`, earlier);
      return (await copy.withoutOtherTests(each.tag, alone)) ?? check;
    };
    for (const each of passing) {
      if (options.signal?.aborted) return;
      const finding = each.criterion.verify_command?.includes(base.repository)
        ? inconclusive("Its command names today's folder, so it cannot run in a copy.")
        : findingOn(each, await runEarlier(each), base.name);
      findings.set(each, finding);
    }

    // A test may fail in the copy for want of a file that git ignores. Then it fails there on today's code too.
    const failed = [...findings].filter(
      ([, { verdict }]) => verdict === 'proven' || verdict === 'fails-before',
    );
    if (failed.length > 0) await copy.bringUpToDate();
    const today = new TestSources(copy.root);
    for (const [each] of failed) {
      const { status, reason } = await run(each, "on today's code in the same copy", today);
      if (status === 'passed') continue;
      const cause = `It does not pass in a temporary copy even with today's code, so its failure on ${base.name} shows nothing.`;
      findings.set(each, inconclusive(`${cause} ${reason}`));
    }
  });
  if (options.signal?.aborted) return new Map();
  return new Map(
    Array.from(findings, ([{ index }, finding]) => [
      index,
      { ...finding, base: base.name, commit: base.commit },
    ]),
  );
}

function findingOn({ guards, tests }: Passing, before: Check, base: string): BaseVerdict {
  if (before.status === 'passed') {
    const shared = tests.find(({ file }) => file && !isTestFile(file) && !file.endsWith('.rs'))?.file;
    if (shared) {
      return inconclusive(
        `Its tests are in ${shared}, which is not named as a test file and may hold today's code.`,
      );
    }
    return guards
      ? { verdict: 'guarded', reason: `It passes on ${base} too, as a guard of old behaviour should.` }
      : {
          verdict: 'passes-before',
          reason: `It passes on ${base} too. Either its check misses the new behaviour, or ${base} has that already.`,
        };
  }
  const failures = before.tests.filter(({ status }) => status === 'failed');
  if (failures.some(({ name, message = '' }) => !NEVER_RAN.test(message) && !MOCHA_HOOK.test(name))) {
    return guards
      ? { verdict: 'fails-before', reason: `It should guard old behaviour, but on ${base} ${before.reason}` }
      : { verdict: 'proven', reason: `On ${base}, ${before.reason}` };
  }
  return inconclusive(
    tests.length === 0 && before.outcome === 'failed'
      ? `Its check fails on ${base}, but no report says that a test ran there. ${before.reason}`
      : `Its tests did not get to run on ${base}. ${before.reason}`,
  );
}
