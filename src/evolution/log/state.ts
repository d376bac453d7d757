import type { Score } from '../../ambiguity/score';
import type { LaneAdvice } from '../../interview/ledger/advice';
import type { Surface } from '../../session/reply';
import type { Usage } from '../../session/usage';
import type { Change } from '../changes/change';
import { inLightOf, isUnsettled, type Reading, type Report } from '../changes/report';
import type { Answer, Exchange, WonderQuestion } from '../changes/wonder';
import type { Aside, EvolutionEvent, Failure, CheckedResult, Verdict } from './events';
import type { Plan } from './plan';

/** The generation in progress. Each part is absent until its step is done. */
export interface Draft {
  /** The path of the seed that it evolves. */
  parent: string;
  /** The last round on that seed, if the generation follows one. */
  after: string | undefined;
  handedOver?: boolean;
  built?: { by: string | undefined };
  evaluation?: CheckedResult[] | 'skipped' | undefined;
  read?: { reading: Reading; reports: Report[] } | undefined;
  /** The reports that the user has been asked about, as they left them. */
  settled: Report[];
  wonder?: { author: string; questions: WonderQuestion[]; unasked: number; tensions: string[] };
  typed?: { text: string; via: Surface } | undefined;
  aside?: Aside | undefined;
  answers: Answer[];
  changes?: Change[];
  verdicts: Verdict[];
  /** The user is asked for exact words, in place of the open report, question or change. */
  editing?: boolean;
  scored?: { score: Score; basis: string };
}

export interface Run {
  plan: Plan;
  nonce: string;
  draft: Draft;
  /** How many generations it has written, and how many calls count against its budget. */
  written: number;
  calls: number;
  riskAccepted?: boolean;
  modelDeclined?: boolean;
  failure?: Failure | undefined;
}

/** Everything that replaying a lineage's log gives. */
export interface EvolutionState {
  /** Grows with each step forward. It names the prompt. */
  step: number;
  run?: Run | undefined;
  /** Of the latest run. */
  usage: Usage;
  /** Why the latest run ended early. */
  note?: string | undefined;
  lateralReview?: { seed: string; lanes: LaneAdvice[] } | undefined;
}

export const IDLE: EvolutionState = { step: 0, usage: { calls: 0, inputTokens: 0, outputTokens: 0 } };

const draftOf = (parent: string, after?: string): Draft => ({
  parent,
  after,
  settled: [],
  answers: [],
  verdicts: [],
});

/** The open prompt has had its reply. */
const MOVED_ON = { typed: undefined, aside: undefined, editing: false };

/** Total, and free of policy: every verdict is already in the event. */
export function apply(state: EvolutionState, event: EvolutionEvent): EvolutionState {
  const { run, usage } = state;
  const step = state.step + 1;
  switch (event.type) {
    case 'started': {
      const { plan, nonce, seed, after } = event;
      return { ...IDLE, step, run: { plan, nonce, draft: draftOf(seed, after), written: 0, calls: 0 } };
    }
    case 'ended':
      return { ...state, step, run: undefined, note: event.note };
    case 'lateralReviewGiven':
      return { ...state, lateralReview: event };
    case 'modelUsed': {
      const sum = (key: keyof Usage) => usage[key] + event.usage[key];
      return {
        ...state,
        usage: { calls: sum('calls'), inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens') },
        run: run && { ...run, calls: run.calls + event.usage.calls },
      };
    }
    default:
      return run ? { ...state, step, run: { ...run, ...changeToRun(run, event) } } : state;
  }
}

function changeToRun({ draft, written }: Run, event: EvolutionEvent): Partial<Run> {
  switch (event.type) {
    case 'replanned':
      return { plan: event.plan };
    case 'riskAccepted':
      return { riskAccepted: true };
    case 'seedWritten':
      return { draft: draftOf(event.path), written: written + 1 };
    case 'roundRecorded':
      return { draft: draftOf(draft.parent, event.round), written: written + 1 };
    case 'taskFailed':
      return { failure: event.failure };
    case 'retried':
      return { failure: undefined };
    case 'budgetRenewed':
      return { calls: 0 };
    case 'modelDeclined':
      return { modelDeclined: true };
    default:
      return { draft: { ...draft, ...changeToDraft(draft, event) } };
  }
}

function changeToDraft({ read, settled, answers, verdicts }: Draft, event: EvolutionEvent): Partial<Draft> {
  switch (event.type) {
    case 'buildHandedOver':
      return { handedOver: true };
    case 'built':
      // A check or a reading from before the build says nothing about it.
      return { built: { by: event.by }, evaluation: undefined, read: undefined };
    case 'evaluated':
      return { evaluation: event.findings };
    case 'evaluationSkipped':
      return { evaluation: 'skipped' };
    case 'buildRead':
      return { ...MOVED_ON, read: event };
    case 'reportSettled':
      return { ...MOVED_ON, settled: [...settled, event.report] };
    case 'wondered':
      // Version 1 of the log has no reading.
      return { wonder: event, read: read ?? { reading: { limits: [] }, reports: [] } };
    case 'typed':
      return { typed: event };
    case 'repliedAside':
      return { typed: undefined, aside: event.aside };
    case 'answered':
      return { ...MOVED_ON, answers: [...answers, event.answer] };
    case 'reflected':
      return { changes: event.changes };
    case 'editToggled':
      return { editing: event.editing };
    case 'reviewed':
      return { ...MOVED_ON, verdicts: [...verdicts, event.verdict] };
    case 'scored':
      return { scored: event };
    default:
      return {};
  }
}

/** The round's reports, each as the user left it or else as it was read. */
export function reportsOf({ read, settled }: Draft): Report[] {
  return [...new Map([...(read?.reports ?? []), ...settled].map((report) => [report.id, report])).values()];
}

export function reportsToSettle({ read, settled }: Draft): Report[] {
  const asked = new Set(settled.map(({ id }) => id));
  return (read?.reports ?? [])
    .filter((report) => isUnsettled(report) && !asked.has(report.id))
    .map((report) => inLightOf(report, settled));
}

export function exchangesOf({ wonder, answers }: Draft): Exchange[] {
  return wonder?.questions.map((question, index) => ({ question, answer: answers[index] })) ?? [];
}

export function findingsOf({ evaluation }: Draft): CheckedResult[] | undefined {
  return evaluation === 'skipped' ? undefined : evaluation;
}
