import { untilAborted } from '../../llm/retry';
import { criterionKey } from '../../seed/criterionKey';
import type { Criterion } from '../../seed/schema';
import { counted } from '../../text/phrases';
import { commandsOf, type CriterionResult, verifyCriteria } from '../../verify/verifyCriteria';
import { STOPS } from '../gates/failure';
import { judge, lineageWith } from '../lineage/lineage';
import { judged, type Result } from '../lineage/results';
import { saveResults } from '../log/resultsFile';
import type { ProgressLine } from '../view/view';
import { stopFor, type Task, type Work } from './task';

const KEPT_OUTPUT = 1500;
const SHOWN_AS = { passed: 'done', failed: 'failed', unverified: undefined } as const;

/** Checks every criterion, those that passed before too. */
export const evaluate: Task = async (work) => {
  const { options, lineage, signal } = work;
  const criteria = lineage.last.seed.acceptance_criteria;
  const commands = commandsOf(criteria);
  const isApproved = async () => options.approveCommands?.(commands);
  if (commands.length > 0 && !(await untilAborted(isApproved(), signal))) {
    const message = `Checking the criteria would run ${counted(commands.length, 'command')} without your approval, so nothing was run.`;
    return () => [stopFor({ code: STOPS.unapproved, message, items: commands })];
  }

  const lines: ProgressLine[] = [];
  const show = (index: number, text: string, status: ProgressLine['status']) => {
    lines[index] = { id: String(index), kind: 'step', text, status };
    work.show([...lines]);
  };
  const checked = await verifyCriteria(criteria, {
    root: options.root,
    timeoutSeconds: options.timeoutSeconds?.(),
    signal,
    onStart: ({ description }, index) => show(index, description, 'running'),
    onResult: ({ description, status }, index) => show(index, description, SHOWN_AS[status]),
  });
  signal.throwIfAborted();

  const earlier = new Map(lineage.last.results.map((result) => [result.key, result]));
  const findings = criteria.flatMap((criterion, index) => {
    const [key, result] = [criterionKey(criterion), checked[index]];
    if (!result) return [];
    const verdict = judged({ ...result, key, ...markFor(criterion, result, work) }, earlier.get(key));
    return { ...verdict, output: result.status === 'passed' ? '' : result.output.slice(-KEPT_OUTPUT) };
  });
  return () => {
    const evaluated = lineageWith(lineage, findings);
    saveResults(options.root, evaluated, judge(evaluated, options.stagnationWindow?.()));
    return [{ type: 'evaluated', findings }];
  };
};

/** A failure that a person marked stands until they mark a later seed. A pass holds for its own seed only. */
function markFor(
  criterion: Criterion,
  { status, unfinished }: CriterionResult,
  { options, lineage }: Work,
): Partial<Result> {
  if (status !== 'unverified' || unfinished) return {};
  const marks = lineage.generations.map(({ path }) => options.markOf?.(path, criterion));
  const mark = marks.findLast(Boolean) === 'failed' ? 'failed' : marks.at(-1);
  return mark ? { status: mark, reason: `A person marked it as ${mark}.` } : {};
}
