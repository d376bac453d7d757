import { realpath } from 'node:fs/promises';
import type { Criterion } from '../seed/schema';
import { messageOf } from '../text/problem';
import type { Base } from './base/git';
import { type Passing, prove } from './base/prove';
import { type Check, checkCriterion } from './checkCriterion';
import { codeStateOf, stateTested } from './codeState';
import { originsOf } from './origins';
import {
  type Checked,
  heldForAnotherLook,
  type LatestResult,
  needsPerson,
  savedResults,
  saveResults,
  type SeedAt,
} from './results';
import { tagsOf } from './tags';
import { TestSources } from './testFiles';

const DEFAULT_TIMEOUT_SECONDS = 300;

export interface CriterionResult extends LatestResult, Check {
  description: string;
  key: string;
  tag?: string;
  /** A command that had to run gave no result: it timed out, was cancelled or could not run. */
  unfinished: boolean;
  durationMs: number;
}

/** Each `index` is a criterion's place in the seed. */
export interface VerifyOptions {
  /** The criteria to check, if not all. */
  only?: readonly number[] | undefined;
  /** Also run the tests of each passing criterion on this commit's code. */
  base?: Base | undefined;
  /** For each command. */
  timeoutSeconds?: number | undefined;
  signal?: AbortSignal | undefined;
  /** `where` is given for the further runs that a base brings, such as "on main". */
  onStart?: (criterion: Criterion, index: number, where?: string) => void;
  /** Output as it comes. It is someone else's text, so make it harmless before showing it. */
  onOutput?: (text: string, index: number) => void;
  /** Once for each criterion, when its result is final. */
  onResult?: (result: CriterionResult, index: number) => void;
  /** The results could not be kept. They are returned all the same. */
  onNotSaved?: (message: string) => void;
}

/** The distinct commands that verifying would run. A person must have seen them first. */
export function commandsOf(criteria: readonly Criterion[]): string[] {
  return [...new Set(criteria.flatMap(({ verify_command }) => verify_command ?? []))];
}

/**
 * Checks criteria one after another, and keeps the results as the latest. The caller has the user's
 * approval for their commands.
 */
export async function verifySeed(at: SeedAt, options: VerifyOptions = {}): Promise<CriterionResult[]> {
  const { only, base, signal, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const root = await realpath(at.root);
  const sources = new TestSources(root);
  const [tags, origins, known] = [tagsOf(at.seed), originsOf(at.seed), savedResults(at)];
  const results = new Map<number, CriterionResult>();
  const checked = new Map<number, Checked>();
  const passing: Passing[] = [];
  const codeBefore = await codeStateOf(root);

  for (const [index, criterion] of at.seed.acceptance_criteria.entries()) {
    if (only && !only.includes(index)) continue;
    if (!signal?.aborted) options.onStart?.(criterion, index);
    const [tag, formerly, began] = [tags[index], known[index]?.formerly, performance.now()];
    const guards = origins[index]?.guards === true;
    const onOutput = (text: string) => options.onOutput?.(text, index);
    const check = await checkCriterion(criterion, tag, { root, sources, timeoutSeconds, signal, onOutput });
    const result: CriterionResult = {
      description: criterion.description,
      key: criterion.semantic_ac_key,
      ...(tag && { tag }),
      ...check,
      ...(needsPerson(criterion) ? known[index] : heldForAnotherLook(check, formerly)),
      ...(formerly && { formerly }),
      unfinished: check.outcome === 'could-not-run',
      durationMs: Math.round(performance.now() - began),
    };
    results.set(index, result);
    // A run that the user stopped says nothing new.
    if (!needsPerson(criterion) && !signal?.aborted) {
      const files = check.tests.flatMap(({ file }) => file ?? []);
      // A proof says the opposite of a guard, so it does not outlast a change of kind.
      const testsHash = `${await sources.hashOf(files)}${guards ? ' guard' : ''}`;
      checked.set(index, { criterion, verdict: check, testsHash });
    }
    if (base && result.status === 'passed' && !needsPerson(criterion)) {
      passing.push({ index, criterion, tag, guards, tests: check.tests });
    } else options.onResult?.(result, index);
  }

  try {
    const proofs =
      base && passing.length > 0 && !signal?.aborted
        ? await prove(passing, base, {
            root,
            timeoutSeconds,
            signal,
            onStart: ({ criterion, index }, where) => options.onStart?.(criterion, index, where),
            onOutput: (text, { index }) => options.onOutput?.(text, index),
          })
        : undefined;
    for (const { index } of passing) {
      const [result, kept, proof] = [results.get(index), checked.get(index), proofs?.get(index)];
      if (!result) continue;
      Object.assign(result, proof ? { proof } : { unfinished: true });
      if (kept && proof) kept.verdict = result;
      options.onResult?.(result, index);
    }
  } finally {
    if (checked.size > 0) {
      const code = stateTested(codeBefore, await codeStateOf(root));
      await saveResults(
        at,
        Array.from(checked.values(), (each) => ({ ...each, code })),
      ).catch((error: unknown) => options.onNotSaved?.(messageOf(error)));
    }
  }
  return [...results.values()];
}
