import type { Ratings } from '../ambiguity/score';
import type { LaneAdvice } from '../interview/ledger/advice';
import type { Statement } from '../interview/ledger/entry';
import type { AuditLane, Claim, Conflict, LaneReport, Question } from '../interview/ledger/question';
import type { Answer } from '../interview/log/events';
import type { Interview } from '../interview/log/state';
import type { SeedDraft } from '../interview/spec/draft';
import type { Usage } from '../session/usage';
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
}

export interface Plan {
  /** One for each dimension of the project type, between 0 and 1. */
  ratings: Ratings;
  /** Always given. The engine drops it when the gate opens, or a conflict or a fact comes first. */
  question: Question;
  conflicts?: Conflict[];
  /** Put to the user in the question's place, if the rhythm guard allows and its citation holds. */
  claim?: Claim;
  /** Shown above the question: say so here when something fell back. */
  notice?: string;
}

export type { SeedDraft };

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
  /** Rates the ledger and proposes the next question, in one call. */
  plan(turn: Turn): Promise<Plan>;
  /**
   * Splits `answer.text` into statements, each with its exact quote. For a brief, the question's concern is `idea`.
   * Short answers always go to the built-in interviewer, to save a call.
   */
  read(turn: Turn, answer: Answer): Promise<Statement[]>;
  audit(turn: Turn, lane: AuditLane): Promise<LaneReport>;
  /** The goal in one sentence. */
  restate(turn: Turn): Promise<string>;
  draft(turn: Turn): Promise<SeedDraft>;
  /** Advice gives each of `ADVICE_LANES`; the lateral review, those of `REVIEW_LANES` that apply. */
  advise(turn: Turn, question: Question, kind: 'advice' | 'review'): Promise<LaneAdvice[]>;
  explain(turn: Turn, term: string): Promise<string>;
  /** A short form of the idea for the user to approve, or undefined when the idea fits as it is. */
  condense?(turn: Turn): Promise<string | undefined>;
}
