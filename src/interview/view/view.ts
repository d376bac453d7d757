import type { Milestone } from '../../ambiguity/formula';
import type { Dimension, ProjectType } from '../../ambiguity/policy';
import type { Score } from '../../ambiguity/score';
import type { Prompt } from '../../session/prompt';
import type { Usage } from '../../session/usage';
import type { LaneAdvice, Reference } from '../ledger/advice';
import type { Entry } from '../ledger/entry';
import type { AuditLane } from '../ledger/question';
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
};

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
  rounds: Pick<Round, 'number' | 'question' | 'answer' | 'source' | 'outcome'>[];
  audit: { lane: AuditLane; status: 'running' | 'passed' | 'blocked'; findings: string[] }[];
  /** Null when there is none. Advice and the lateral review concern the open question. */
  advice: LaneAdvice[] | 'running' | null;
  review: LaneAdvice[] | 'running' | null;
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
  seed: string | null;
  driver: Interview['driver'];
  updatedAt: string;
  problem?: string;
}
