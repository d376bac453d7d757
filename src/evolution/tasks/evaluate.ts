import { untilAborted } from '../../llm/retry';
import type { ProgressLine } from '../../session/progress';
import { counted } from '../../text/phrases';
import { commandsOf, verifySeed } from '../../verify/verifySeed';
import { STOPS } from '../gates/failure';
import { keyedCriteria } from '../lineage/contents';
import { judge } from '../lineage/judge';
import { lineageWith } from '../lineage/lineage';
import { judged } from '../lineage/results';
import { saveLineage } from '../log/lineageFile';
import { type Performer, stopFor } from './task';

const KEPT_OUTPUT = 1500;
const SHOWN_AS = { passed: 'done', failed: 'failed', unverified: undefined } as const;

/** Has Verify check every criterion, those that passed before too. */
export const evaluate: Performer = async (work) => {
  const { options, lineage, signal } = work;
  const { path, seed, results } = lineage.last;
  const commands = commandsOf(seed.acceptance_criteria);
  const isApproved = async () => options.approveCommands?.(commands);
  if (commands.length > 0 && !(await untilAborted(isApproved(), signal))) {
    const message = `Checking the criteria would run ${counted(commands.length, 'command')} without your approval, so nothing was run.`;
    return () => [stopFor({ code: STOPS.unapproved, message, items: commands })];
  }

  const lines = new Map<number, ProgressLine>();
  const show = (index: number, text: string, status: ProgressLine['status']) => {
    if (!seed.acceptance_criteria[index]?.verify_command) return;
    lines.set(index, { id: String(index), kind: 'step', text, status });
    work.show([...lines.values()]);
  };
  const verdicts = await verifySeed(
    { root: options.root, path, seed },
    {
      timeoutSeconds: options.timeoutSeconds?.(),
      signal,
      onStart: ({ description }, index) => show(index, description, 'running'),
      onResult: ({ description, status }, index) => show(index, description, SHOWN_AS[status]),
    },
  );
  signal.throwIfAborted();

  const earlier = new Map(results.map((result) => [result.key, result]));
  const findings = keyedCriteria(seed).flatMap((criterion, index) => {
    const verdict = verdicts[index];
    if (!verdict) return [];
    const output = verdict.status === 'passed' ? '' : verdict.output.slice(-KEPT_OUTPUT);
    return { ...judged(criterion, verdict, earlier.get(criterion.key)), output };
  });
  return () => {
    const evaluated = lineageWith(lineage, findings);
    saveLineage(options.root, evaluated, judge(evaluated, options.stagnationWindow?.()));
    return [{ type: 'evaluated', findings }];
  };
};
