import { titleOf } from '../../seed/titleOf';
import type { ProgressLine } from '../../session/progress';
import type { Prompt } from '../../session/prompt';
import { counted, listed, shorten } from '../../text/phrases';
import { isUnsettled, type Report, REPORT_TITLES } from '../changes/report';
import { promptOf } from '../gates/decide';
import { hindrancesOf, judge } from '../lineage/judge';
import { latestReports, type Lineage } from '../lineage/lineage';
import { type Phase, phaseOf } from '../log/phase';
import { type Draft, type EvolutionState, reportsOf, reportsToSettle } from '../log/state';
import { generationView } from './generationView';
import { outlookOf } from './outlook';
import type { EvolutionView } from './view';

/** What this process is doing, which the log does not hold. */
export interface Activity {
  working: boolean;
  progress: ProgressLine[];
  permission: Prompt | undefined;
  /** What there is to say of the last reply, such as that a secret in it was masked. */
  notice: string | undefined;
}

interface Surroundings {
  activity: Activity;
  branches: EvolutionView['branches'];
  window: number | undefined;
  /** The code has changed since the last round read it. */
  hasUnreadCode: boolean;
}

const STAGES: Record<Phase['name'], (draft: Draft) => string> = {
  building: () => 'Building with an agent',
  waiting: () => 'Waiting for the build',
  evaluating: () => 'Checking the criteria',
  reading: () => 'Reading what was built',
  settling: (draft) =>
    `Report ${draft.settled.length + 1} of ${draft.settled.length + reportsToSettle(draft).length}`,
  wondering: () => 'Looking for what is still unknown',
  asking: ({ answers, wonder }) => `Question ${answers.length + 1} of ${wonder?.questions.length ?? 0}`,
  listening: () => 'Reading your reply',
  reflecting: () => 'Working out the changes',
  reviewing: ({ verdicts, changes }) => `Change ${verdicts.length + 1} of ${changes?.length ?? 0}`,
  writing: () => 'Writing the outcome',
  failed: () => 'Paused',
};

export function viewOf(
  lineage: Lineage,
  state: EvolutionState,
  { activity, branches, window, hasUnreadCode }: Surroundings,
): EvolutionView {
  const { generations, first, last } = lineage;
  const { run, lateralReview } = state;
  const phase = run && phaseOf(run);
  const read = run?.draft.read;
  const reports = run && read ? reportsOf(run.draft) : latestReports(lineage);
  const signal = judge(lineage, window, reports);
  const prompt = activity.permission ?? promptOf(state);
  const outlook = outlookOf(lineage, signal, hasUnreadCode);
  const heldBackBy = hindrancesOf(lineage, reports);
  const unsaid = heldBackBy.filter((clause) => !signal.reason.includes(clause));
  const reading = run ? read?.reading : last.record?.reading;
  return {
    ...signal,
    ...outlook,
    ...(run && { next: nextInProgress(prompt, activity) }),
    lineageId: first.id,
    title: titleOf(last.seed),
    goal: shorten(last.seed.goal, 240),
    seed: last.path,
    heldBackBy,
    explanation: [unsaid.length > 0 && `${listed(unsaid)}.`, signal.reason, state.note]
      .filter(Boolean)
      .join(' '),
    reports: reports.filter(isUnsettled).map(reportView),
    read: reading?.scope ?? null,
    notices: [activity.notice ?? [], reading?.limits ?? [], forkNotice(branches, last.path)].flat(),
    generations: generations.map((generation, index) => ({
      ...generationView(generation, generations[index - 1]),
      reports: generation.record?.reports.map(reportView) ?? [],
    })),
    branches,
    phase: activity.permission ? 'permitting' : (phase?.name ?? 'idle'),
    plan: run?.plan ?? null,
    stage: run && phase ? STAGES[phase.name](run.draft) : null,
    prompt: prompt ?? null,
    failure: run?.failure?.code ?? null,
    working: activity.working,
    progress: run ? activity.progress : [],
    lateralReview: lateralReview?.seed === last.path ? lateralReview.lanes : null,
    usage: state.usage,
    note: state.note ?? null,
  };
}

function nextInProgress(prompt: Prompt | undefined, { working }: Activity): string {
  if (prompt) return 'Reply to the prompt.';
  return working ? 'Wait for this step.' : 'Resume the generation.';
}

function reportView({ kind, status, text, against, evidence, note }: Report) {
  const title = REPORT_TITLES[kind];
  return { kind, title, status, text, against: against?.text ?? null, evidence, note: note ?? null };
}

function forkNotice(branches: EvolutionView['branches'], shown: string): string[] {
  if (branches.length === 0) return [];
  const others = listed(branches.map(({ path }) => path));
  return [
    `This seed was evolved in ${counted(branches.length + 1, 'way')}, by teammates or by a rewind. This branch ends in ${shown}, and holds nothing of ${others}. Go on with one, and delete the files of any that you do not want.`,
  ];
}
