import type { Ratings } from '../ambiguity/score';
import type { LaneAdvice } from '../interview/ledger/advice';
import type { OpenDecision, Size } from '../interview/ledger/agenda';
import type { ReportedFinding } from '../interview/ledger/codeFinding';
import type { AuditLane, Claim, Conflict, LaneReport, Question } from '../interview/ledger/question';
import type { Understanding } from '../interview/ledger/understanding';
import type { Answer } from '../interview/log/events';
import type { Interview } from '../interview/log/state';
import type { Commission, SpecDraft } from '../interview/spec/spec';
import type { Usage } from '../session/usage';
import type { Evidence } from '../workspace/evidence';
import type { LookedUp, LookUp } from '../workspace/lookUp';
import type { Workspace } from '../workspace/port';

/** What a task may use. `state.survey` is absent until the scan is in. */
export interface Turn {
  state: Interview;
  workspace: Workspace;
  signal: AbortSignal;
  /** The next question's text so far. */
  showQuestion: (text: string) => void;
  /** Once for each model call, failed ones too. */
  countUsage: (usage: Usage) => void;
  /** Reads code for a model, within a number of lines in all. It is logged, so the user sees every file sent. */
  lookUp: (requests: LookUp[], maxLines: number) => Promise<LookedUp[]>;
  /** Keeps the findings whose citations hold, for every later task. Gives those that do not hold. */
  learn: (findings: ReportedFinding[]) => Promise<ReportedFinding[]>;
}

export interface Agenda {
  /**
   * What is still to decide, weightiest first; none when all is settled. The first that has a question is asked,
   * or the one that the user chose (`state.wantedDecision`). Once the score passes, only weighty ones are.
   */
  decisions: OpenDecision[];
  /** The interviewer's judgement. `sizeOf(state)` gives the user's instead, where they chose one. */
  size?: Size | undefined;
  /** Shown above the question: say so here when something fell back. */
  notice?: string | undefined;
}

export interface Plan extends Agenda {
  /** One for each dimension of the project type, between 0 and 1. */
  ratings: Ratings;
  conflicts?: Conflict[] | undefined;
  /** A fact that the work turns on. It is put first, if the rhythm guard allows and its citation holds. */
  claim?: Claim | undefined;
}

/**
 * An interviewer only proposes. The engine checks each citation against the workspace and each statement
 * against the user's words, caps the ratings by the evidence, and holds every gate.
 * A method that cannot do its work throws a Problem, after its own retries; the user then sees the message.
 */
export interface Interviewer {
  /** `built-in`, or the model's name. */
  name: string;
  /** Its ratings measure coverage, not meaning. */
  estimates: boolean;
  /** Reads the code before the first question, through `turn.lookUp` and `turn.learn`. */
  study?(turn: Turn): Promise<Agenda>;
  plan(turn: Turn): Promise<Plan>;
  /** Says what a typed answer means. For the idea or a brief, the question's concern is `idea`. */
  read(turn: Turn, answer: Answer): Promise<Understanding>;
  /** Answers what the user asked back. The open question, if there is one, is in `state.phase`. */
  answer(turn: Turn, asked: string): Promise<{ text: string; evidence: Evidence[] }>;
  audit(turn: Turn, lane: AuditLane): Promise<LaneReport>;
  /** Writes the specification. Without this, or where it gives nothing, the user's own sentences are used. */
  write?(turn: Turn, commission: Commission): Promise<SpecDraft | undefined>;
  /** Advice gives each of `ADVICE_LANES`; the lateral review, those of `REVIEW_LANES` that apply. */
  advise(turn: Turn, question: Question, kind: 'advice' | 'review'): Promise<LaneAdvice[]>;
  explain(turn: Turn, term: string): Promise<string>;
  /** A short form of the idea for the user to approve, or undefined when the idea fits as it is. */
  condense?(turn: Turn): Promise<string | undefined>;
}
