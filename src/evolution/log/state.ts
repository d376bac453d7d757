import type { Score } from '../../ambiguity/score';
import type { LaneAdvice } from '../../interview/ledger/advice';
import type { Usage } from '../../session/usage';
import type { Change } from '../changes/change';
import type { Answer, Exchange, WonderQuestion } from '../changes/wonder';
import type { EvolutionEvent, Failure, Finding, Verdict } from './events';
import type { Plan } from './plan';

/** The generation in progress. Each part is absent until its step is done. */
export interface Draft {
  /** The path of the seed that it evolves. */
  parent: string;
  handedOver?: boolean;
  built?: { by: string | undefined };
  evaluation?: Finding[] | 'skipped' | undefined;
  wonder?: { author: string; questions: WonderQuestion[]; unasked: number; tensions: string[] };
  answers: Answer[];
  changes?: Change[];
  verdicts: Verdict[];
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
  /** Grows with each step forward. It names the prompt and keys the task. */
  step: number;
  run?: Run | undefined;
  /** Of the latest run. */
  usage: Usage;
  /** Why the latest run ended early. */
  note?: string | undefined;
  lateralReview?: { seed: string; lanes: LaneAdvice[] } | undefined;
}

export const IDLE: EvolutionState = { step: 0, usage: { calls: 0, inputTokens: 0, outputTokens: 0 } };

const draftOf = (parent: string): Draft => ({ parent, answers: [], verdicts: [] });

/** Total, and free of policy: every verdict is already in the event. */
export function apply(state: EvolutionState, event: EvolutionEvent): EvolutionState {
  const { run, usage } = state;
  const step = state.step + 1;
  switch (event.type) {
    case 'started': {
      const { plan, nonce, seed } = event;
      return { ...IDLE, step, run: { plan, nonce, draft: draftOf(seed), written: 0, calls: 0 } };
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

function changeToDraft({ answers, verdicts }: Draft, event: EvolutionEvent): Partial<Draft> {
  switch (event.type) {
    case 'buildHandedOver':
      return { handedOver: true };
    case 'built':
      // A check from before the build says nothing about it.
      return { built: { by: event.by }, evaluation: undefined };
    case 'evaluated':
      return { evaluation: event.findings };
    case 'evaluationSkipped':
      return { evaluation: 'skipped' };
    case 'wondered':
      return { wonder: event };
    case 'answered':
      return { answers: [...answers, event.answer] };
    case 'reflected':
      return { changes: event.changes };
    case 'editToggled':
      return { editing: event.editing };
    case 'reviewed':
      return { verdicts: [...verdicts, event.verdict], editing: false };
    case 'scored':
      return { scored: event };
    default:
      return {};
  }
}

export function exchangesOf({ wonder, answers }: Draft): Exchange[] {
  return wonder?.questions.map((question, index) => ({ question, answer: answers[index] })) ?? [];
}

export function findingsOf({ evaluation }: Draft): Finding[] | undefined {
  return evaluation === 'skipped' ? undefined : evaluation;
}
