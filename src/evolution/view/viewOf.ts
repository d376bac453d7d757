import type { Prompt } from '../../session/prompt';
import { counted, shorten } from '../../text/phrases';
import { promptOf } from '../gates/decide';
import { hindrancesOf, judge, type Lineage } from '../lineage/lineage';
import type { Signal } from '../lineage/signal';
import { type Phase, phaseOf } from '../log/phase';
import type { EvolutionState, Run } from '../log/state';
import { generationView } from './generationView';
import type { EvolutionView, ProgressLine } from './view';

/** What this process is doing, which the log does not hold. */
export interface Activity {
  working: boolean;
  progress: ProgressLine[];
  permission: Prompt | undefined;
}

const STAGES: Record<Phase['name'], (run: Run) => string> = {
  building: () => 'Building with an agent',
  waiting: () => 'Waiting for the build',
  evaluating: () => 'Checking the criteria',
  wondering: () => 'Wonder: looking for what is still unknown',
  asking: ({ draft }) => `Question ${draft.answers.length + 1} of ${draft.wonder?.questions.length ?? 0}`,
  reflecting: () => 'Reflect: working out the changes',
  reviewing: ({ draft }) => `Change ${draft.verdicts.length + 1} of ${draft.changes?.length ?? 0}`,
  editing: (run) => STAGES.reviewing(run),
  writing: () => 'Scoring and writing the seed',
  failed: () => 'Paused',
};

const NEXT: Record<Signal['outcome'], string> = {
  stable: 'Build from the last seed, or export it.',
  continue: 'Evolve it again.',
  stagnated:
    'More of the same will not help. Settle what holds it back, then evolve it again. A lateral review suggests ways.',
  oscillating:
    'Compare the last two generations, rewind to the one you want, and reject the change that undoes it.',
  repeating:
    'Settle what keeps coming back: mend what fails, then evolve it with review and answer or dismiss each question.',
  exhausted: 'Build from the best generation, or rewind to an earlier one and start a branch.',
};

export function viewOf(
  lineage: Lineage,
  state: EvolutionState,
  {
    activity,
    branches,
    window,
  }: { activity: Activity; branches: EvolutionView['branches']; window: number | undefined },
): EvolutionView {
  const { generations, first, last } = lineage;
  const { run, lateralReview } = state;
  const phase = run && phaseOf(run);
  const signal = judge(lineage, window);
  const prompt = activity.permission ?? promptOf(state);
  const inProgress = prompt
    ? 'Reply to the prompt.'
    : activity.working
      ? 'Wait for this step.'
      : 'Resume the generation.';
  return {
    ...signal,
    lineageId: first.id,
    title: shorten(last.seed.goal, 160),
    seed: last.path,
    heldBackBy: hindrancesOf(lineage),
    generations: generations.map((generation, index) => generationView(generation, generations[index - 1])),
    branches,
    phase: activity.permission ? 'permitting' : (phase?.name ?? 'idle'),
    plan: run?.plan ?? null,
    stage: run && phase ? STAGES[phase.name](run) : null,
    prompt: prompt ?? null,
    failure: run?.failure?.code ?? null,
    working: activity.working,
    progress: run ? activity.progress : [],
    lateralReview: lateralReview?.seed === last.path ? lateralReview.lanes : null,
    usage: state.usage,
    note: state.note ?? null,
    next: run ? inProgress : [...caveats(lineage, signal), NEXT[signal.outcome]].join(' '),
  };
}

/** A stable ontology is not a finished product, and must not read as one. */
function caveats({ last: { seed, results } }: Lineage, { outcome }: Signal): string[] {
  if (outcome !== 'stable') return [];
  const unproven =
    seed.acceptance_criteria.length - results.filter(({ status }) => status === 'passed').length;
  return [
    unproven > 0 && `${counted(unproven, 'criterion is', 'criteria are')} not yet shown to pass.`,
    seed.metadata.degraded && 'The seed is a draft: revise it by interview to pass the gate.',
  ].filter((caveat) => caveat !== false);
}
