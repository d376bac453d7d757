import type { LaneAdvice } from '../../interview/ledger/advice';
import type { ProgressLine } from '../../session/progress';
import type { Prompt } from '../../session/prompt';
import type { Usage } from '../../session/usage';
import type { Evidence } from '../../workspace/evidence';
import type { Report } from '../changes/report';
import type { Result } from '../lineage/results';
import type { Signal } from '../lineage/signal';
import type { Phase } from '../log/phase';
import type { Plan } from '../log/plan';

export interface Difference {
  what: 'goal' | 'field' | 'criterion' | 'constraint' | 'fact';
  how: 'added' | 'changed' | 'removed' | 'rejected';
  text: string;
  before?: string | undefined;
  /** Both are absent for a difference that no generation made, such as an edit by hand. */
  reason?: string | undefined;
  source?: 'user' | 'model' | undefined;
}

export interface ReportView extends Pick<Report, 'kind' | 'status' | 'text'> {
  /** Its kind in plain words. */
  title: string;
  /** The line of the seed that it goes against. */
  against: string | null;
  evidence: Evidence;
  note: string | null;
}

export interface GenerationView {
  number: number;
  path: string;
  id: string;
  /** `revision`: by an interview, or by another tool. `round`: it changed nothing, so it has its parent's file. */
  origin: 'first' | 'generation' | 'revision' | 'round';
  author: string | null;
  builtBy: string | null;
  /** To its parent, and as it is shown. */
  similarity: number | null;
  similarityText: string | null;
  ambiguity: number | null;
  draft: boolean;
  /** What differs between the two files, then what was rejected. */
  differences: Difference[];
  questions: {
    text: string;
    status: 'answered' | 'dismissed' | 'assumed' | 'open';
    answer: string | null;
    /** It asks about a failing criterion, so the results say how that stands. */
    isAboutFailure: boolean;
  }[];
  reports: ReportView[];
  tensions: string[];
  /** Whether its criteria were checked against this very seed. If not, their results are its parent's. */
  evaluated: boolean;
  criteria: {
    description: string;
    status: Result['status'] | 'regressed' | 'unchecked';
    /** Verify's own words for it. */
    label: string | null;
    reason: string | null;
  }[];
}

/** Where a lineage stands and what to do next, in plain words. */
export interface Outlook {
  headline: string;
  next: string;
  /** The action that `next` begins with. */
  step: 'build' | 'verify' | 'evolve' | 'compare' | 'none';
}

/** One branch of a lineage and the run on it, as every surface sees them. */
export interface EvolutionView extends Signal, Outlook {
  /** The id of the first seed. */
  lineageId: string;
  title: string;
  goal: string;
  /** The path of the branch's last seed. */
  seed: string;
  heldBackBy: string[];
  /** What holds it back, the reason for its outcome, and why the run ended early. */
  explanation: string;
  /** The reports on the build that are not settled. */
  reports: ReportView[];
  /** What the latest round read of the build. */
  read: string | null;
  /** What was not read, other branches, and a secret that was masked. */
  notices: string[];
  generations: GenerationView[];
  /** The last seeds of the other branches. */
  branches: { path: string; generation: number }[];

  /** `idle` when no generation is in progress. `permitting` is a coding agent's request. */
  phase: Phase['name'] | 'permitting' | 'idle';
  plan: Plan | null;
  /** Such as "Question 2 of 5". */
  stage: string | null;
  prompt: Prompt | null;
  /** The code of the failure that the prompt reports. */
  failure: string | null;
  /** True while this process works. With neither this nor a prompt, a generation in progress needs `run`. */
  working: boolean;
  progress: ProgressLine[];
  lateralReview: LaneAdvice[] | null;
  usage: Usage;
  /** Why the last run ended before the lineage did. */
  note: string | null;
}
