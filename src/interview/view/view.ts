import type { Milestone } from '../../ambiguity/formula';
import type { Dimension, ProjectType } from '../../ambiguity/policy';
import type { Score } from '../../ambiguity/score';
import type { Prompt } from '../../session/prompt';
import type { Usage } from '../../session/usage';
import type { Evidence } from '../../workspace/evidence';
import type { LaneAdvice, Reference } from '../ledger/advice';
import type { Size } from '../ledger/agenda';
import type { CodeFinding } from '../ledger/codeFinding';
import type { Entry } from '../ledger/entry';
import type { AuditLane, QuestionSet } from '../ledger/question';
import type { Round } from '../log/events';
import type { Interview } from '../log/state';

export interface ScoreView extends Score {
  /** The gate is open. */
  ready: boolean;
  threshold: number;
  milestone: Milestone;
  clarity: Partial<Record<Dimension, number>>;
  blockers: string[];
  stalled: boolean;
  history: Interview['history'];
}

export type EntryView = Pick<
  Entry,
  'id' | 'kind' | 'track' | 'source' | 'text' | 'round' | 'evidence' | 'links' | 'fields'
> & {
  /** A manifest stated it, and nobody was asked. */
  autoConfirmed?: true;
  /** The project has written it down, at `evidence`. */
  projectRule?: true;
};

export interface RoundView extends Pick<Round, 'number' | 'question' | 'answer' | 'source' | 'outcome'> {
  /** All that it recorded has since been revised, overruled or removed. It cannot be revised again. */
  replaced: boolean;
  /** The parts of the answer that no longer stand, where others do. */
  withdrawn?: string[];
}

/** What the interviewer has read of the workspace. */
export interface StudyView {
  /** While it is `reading`, `Engine.cancel` stops it, and the interview goes on with what is there. */
  status: 'reading' | 'done' | 'stopped';
  /** Each look-up in a few words, oldest first: `Searched for "LastUsed"`, `Read api/client.go:40-120`. */
  lookUps: { text: string; refused?: string }[];
  /** Every file of which the model was sent a part, with how many lines. */
  files: { file: string; lines: number }[];
  /** `revise-entry` and `remove-entry` take a finding's id too, as "That's wrong". */
  findings: Pick<CodeFinding, 'id' | 'kind' | 'text' | 'evidence'>[];
}

/** One interview as every surface sees it. */
export interface View {
  id: string;
  revision: number;
  /** The idea's first line, shortened. */
  title: string;
  interviewer: string;
  projectType: ProjectType;
  /** `person-for-agent`: a person has taken an agent's interview over. */
  driver: Interview['driver'];
  /** The path of the seed that it revises. */
  revises: string | null;
  score: ScoreView | null;
  /** Null while the engine works, and once the seed is written. */
  prompt: Prompt | null;
  /** `provisional` is a question as it streams in. It cannot be answered. */
  working: { label: string; provisional?: string } | null;
  /** Whether entries and rounds can be revised just now. They cannot while an answer awaits Refine. */
  revisable: boolean;
  ledger: EntryView[];
  rounds: RoundView[];
  /** The code that bears on the idea, best first. */
  places: { file: string; line: number; why: string }[];
  /** Null when no model or agent has read the code. */
  study: StudyView | null;
  /** The open decisions, weightiest first. `current` is the one being asked; any other can be taken next. */
  decisions: { id: string; title: string; weighty: boolean; current: boolean }[];
  /** What else the gate still lacks, in plain words. Empty when the decisions say it all. */
  missing: string[];
  /** Null until the interviewer has judged it. `text` says what to expect. */
  size: { name: Size; text: string; chosenByUser: boolean } | null;
  /** The built-in interviewer's sets that the user agreed to. */
  questionSets: QuestionSet[];
  /** What the user asked back, oldest first. `round` is the round that was open. `answer` is null while it is worked out. */
  askedBack: { round: number; question: string; answer: string | null; evidence: Evidence[] }[];
  /** What `undo` would take back, in a few words. */
  undo: string | null;
  /** What was taken for a secret, and masked. `notices` tells of it too. */
  masked: { placeholder: string; kind: string; canUnmask: boolean }[];
  /** The texts of the requirements that were kept for the whole project. */
  keptForProject: string[];
  audit: { lane: AuditLane; status: 'running' | 'passed' | 'blocked'; findings: string[] }[];
  /** Null when there is none. Advice and the lateral review concern the open question. */
  advice: LaneAdvice[] | 'running' | null;
  review: LaneAdvice[] | 'running' | null;
  /** A term with `failed` can be added again. */
  glossary: Interview['glossary'];
  references: Reference[];
  usage: Usage;
  /** Notices that block nothing, such as a broken manifest. */
  notices: string[];
  /** The path of the written seed or draft: relative to the workspace, or absolute when saved elsewhere. */
  seed: string | null;
  /** `◆ current state → next: action` */
  next: string;
}

/** A row in a list of interviews. */
export interface Listing {
  id: string;
  title: string;
  /** `damaged` has the cause and remedy in `problem`. */
  status: 'open' | 'draft' | 'done' | 'damaged';
  ambiguity: number | null;
  /** The score is a checklist's estimate. */
  estimate: boolean;
  /** It waits for a person to approve its specification. */
  awaitsReview: boolean;
  seed: string | null;
  driver: Interview['driver'];
  updatedAt: string;
  problem?: string;
}
