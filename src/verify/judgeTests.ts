import { counted, listed, shorten } from '../text/phrases';
import { plain } from './Output';
import type { Run } from './runCheck';
import type { Report, ReportedTest, Unreached } from './runners/runner';
import { countsIn } from './runners/summary';
import type { TestSources } from './testFiles';
import { type TestResult, type Verdict, verdictOf } from './verdict';

/** Which tests are a criterion's own. */
export interface Selection {
  tag: string | undefined;
  /** The command picks tests by the tag. Otherwise it may run a whole suite. */
  isByTag: boolean;
  sources: TestSources;
}

const MOST_TESTS_KEPT = 50;
const LONGEST_MESSAGE = 1500;
const MISSING_PACKAGE = /Cannot find (module|package) '[@a-z][^:']*'/;
/** Vitest and Jest report a test as passed when it failed and was marked as expected to. */
const EXPECTED_TO_FAIL = /\b(test|it)(\.\w+)*\.(fails|failing)\b/;

/** Judges a run of test runners that ended with an exit code. */
export async function judgeTests(run: Run, code: number, selection: Selection): Promise<Verdict> {
  const { report, calls } = run;
  if (!report) return judgeSummary(run, code, selection);
  const { tag, isByTag, sources } = selection;
  const tagged = report.tests.filter(({ name }) => tag !== undefined && name.includes(tag));
  const tests = await located(isByTag || tagged.length === 0 ? report.tests : tagged, selection);
  const having = (status: TestResult['status']) => tests.filter((test) => test.status === status);
  const [failed, skipped, passed] = [having('failed'), having('skipped'), having('passed')];
  const verdict = (outcome: Verdict['outcome'], reason: string) =>
    verdictOf(outcome, reason, [...failed, ...skipped, ...passed].slice(0, MOST_TESTS_KEPT));

  if (failed[0]) return verdict('failed', sentenceOn(failed, 'failed'));
  const own: Unreached[] = [];
  for (const each of report.unreached) {
    const mayBeOwn =
      isByTag && tag && each.file !== undefined ? await sources.holds(each.file, tag) : undefined;
    if (mayBeOwn ?? !each.isSkipped) own.push(each);
  }
  const broken = own.find(({ isSkipped }) => !isSkipped);
  if (broken) {
    const remedy = MISSING_PACKAGE.test(broken.message) ? " (Are the project's packages installed?)" : '';
    return verdict(
      'could-not-run',
      `${broken.file || 'A test file'} did not load: ${gist(broken.message)}${remedy}`,
    );
  }
  if (own[0]) return verdict('skipped', `All of ${own[0].file ?? 'its file'} is skipped.`);

  // A file of other tests that does not load makes the runner exit with an error, and says nothing of these.
  const isExcused =
    calls.length === 1 && calls[0]?.isLast && report.unreached.some((each) => !each.isSkipped);
  if (tests.length === 0) return withNoTest(run, isExcused ? 0 : code, selection);
  // A whole suite may skip tests that have nothing to do with the criterion.
  if (skipped[0] && (passed.length === 0 || tagged.length > 0 || isNarrowed(run, selection))) {
    return verdict('skipped', sentenceOn(skipped, 'is skipped'));
  }
  const count = `${counted(passed.length, 'test')} passed`;
  return code === 0 || isExcused
    ? verdict('tests-passed', `${count}.`)
    : verdict('failed', `${count}, but the command exited with ${code}. ${tellingLine(run)}`.trim());
}

async function judgeSummary(run: Run, code: number, selection: Selection): Promise<Verdict> {
  const output = run.output.whole();
  const runners = [...new Set(run.calls.map(({ runner }) => runner))];
  const counts = runners.map(({ summary }) => countsIn(output, summary));
  const passed = counts.reduce((sum, each) => sum + each.passed, 0);
  const skipped = counts.reduce((sum, each) => sum + each.skipped, 0);
  if (code !== 0 && (passed > 0 || counts.some(({ hasFailure }) => hasFailure))) {
    return verdictOf('failed', `The command exited with ${code}. ${tellingLine(run)}`.trim());
  }
  if (passed > 0 && counts.some(({ hasFailure }) => hasFailure) && !run.calls.at(-1)?.isLast) {
    return verdictOf('failed', `A test failed. ${tellingLine(run)}`.trim());
  }
  if (code === 0 && skipped > 0 && (passed === 0 || isNarrowed(run, selection))) {
    return verdictOf('skipped', `${counted(skipped, 'test is', 'tests are')} skipped.`);
  }
  return passed > 0
    ? verdictOf('tests-passed', `${counted(passed, 'test')} passed, by the runner's summary.`)
    : withNoTest(run, code, selection);
}

async function withNoTest(run: Run, code: number, { tag, isByTag, sources }: Selection): Promise<Verdict> {
  const runners = listed([...new Set(run.calls.map(({ runner }) => runner.label))]);
  const output = run.output.whole();
  if (code !== 0 && !run.calls.some(({ runner }) => runner.foundNone?.test(output))) {
    const isMissing =
      code === 127 || /No module named '?pytest|is not recognized as an internal/.test(output);
    const cause = isMissing ? `${runners} is not installed, or not on the PATH.` : `${runners} ran no test.`;
    return verdictOf('could-not-run', `${cause} ${tellingLine(run)}`.trim());
  }
  if (!isByTag) return verdictOf('no-test', `${runners} reported no test that ran.`);
  const [place] = await sources.placesOf(tag);
  return verdictOf(
    'no-test',
    place
      ? `The tag is in ${place.file}:${place.line}, but ${runners} ran no test that has it. Check the test's name, and that the runner finds the file.`
      : `No test has ${tag ?? 'the tag'} in its name.`,
  );
}

function isNarrowed({ calls }: Run, { isByTag }: Selection): boolean {
  return isByTag || calls.some(({ runner, args }) => runner.picksByName?.test(` ${args.join(' ')}`));
}

async function located(tests: Report['tests'], { tag, sources }: Selection): Promise<TestResult[]> {
  const locate = async (test: ReportedTest): Promise<TestResult> => {
    const { name, status } = test;
    const place = await sources.locate(test, name.includes(tag ?? '\0') ? tag : undefined);
    const where = place && { file: place.file, line: place.line };
    if (status === 'passed' && EXPECTED_TO_FAIL.test(place?.text ?? '')) {
      return { name, status: 'skipped', message: 'It is expected to fail.', ...where };
    }
    const message = status === 'passed' ? '' : withoutStack(test.message ?? '').slice(0, LONGEST_MESSAGE);
    return { name, status, ...(message && { message }), ...where };
  };
  const results: TestResult[] = [];
  for (const test of tests) results.push(await locate(test));
  return results;
}

function sentenceOn([first, ...others]: TestResult[], verb: string): string {
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  return `"${shorten(first?.name ?? '', 160)}" ${verb}${more}${first?.message ? `: ${gist(first.message)}` : '.'}`;
}

function withoutStack(message: string): string {
  return plain(message)
    .replace(/\n\s+at \S[^]*/, '')
    .trim();
}

function gist(message: string): string {
  return shorten(withoutStack(message).replace(/\n\s*>? *\d+ \|[^]*/, ''), 200);
}

/** The line of the output that most likely names the cause. */
function tellingLine({ output }: Run): string {
  const lines = output.whole().slice(-100_000).split('\n');
  const line =
    lines.find((each) => /^(E {2,}|\w*Error\b|error(\[\w+\])?:|\[ERROR\] \S+:\[?\d)/.test(each.trim())) ??
    lines.find((each) => /error|fail|not found|cannot/i.test(each)) ??
    lines.findLast((each) => each.trim() !== '');
  return shorten(line ?? '', 300);
}
