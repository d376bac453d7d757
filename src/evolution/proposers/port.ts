import type { Dimension } from '../../ambiguity/policy';
import type { Ratings } from '../../ambiguity/score';
import type { LaneAdvice } from '../../interview/ledger/advice';
import type { Seed } from '../../seed/schema';
import type { Usage } from '../../session/usage';
import type { CodeChange } from '../../workspace/changes/CodeChange';
import type { Evidence } from '../../workspace/evidence';
import type { Workspace } from '../../workspace/port';
import type { Reflected } from '../changes/admitChanges';
import type { Sightings } from '../changes/admitReports';
import type { Report } from '../changes/report';
import type { Exchange, WonderQuestion } from '../changes/wonder';
import type { Lineage } from '../lineage/lineage';

/** What a step of a generation may use. The seed to evolve is `lineage.last`, with its latest results. */
export interface Step {
  lineage: Lineage;
  workspace: Workspace;
  signal: AbortSignal;
  /** Once for each model call, failed ones too. */
  countUsage: (usage: Usage) => void;
}

export interface ChangeReading extends Sightings {
  /** The files for which there was no room. */
  leftOut: string[];
  /** How many reports were dropped because their citations did not hold. */
  uncited: number;
}

export interface Wondering {
  /** The one that matters most comes first. */
  questions: WonderQuestion[];
  /** Places where the seed pulls two ways. */
  tensions: string[];
}

/** What the user typed, and the prompt at which they did. */
export interface Typed {
  text: string;
  /** It ends in a question mark, which settles its kind. */
  isQuestion: boolean;
  asked: string;
  why: string;
  options: string[];
  evidence: Evidence[];
}

export type Hearing =
  | { kind: 'statement' | 'does-not-apply' | 'builder-decides' | 'undecided' }
  | { kind: 'options'; options: number[] }
  | { kind: 'question'; reply: string; evidence: Evidence[] };

export interface Reflection {
  exchanges: Exchange[];
  tensions: string[];
  /** Nobody was asked, so the safe answers are for Reflect to choose. */
  unattended: boolean;
}

/**
 * It only proposes: `admitReports`, `admitQuestions` and `admitChanges` decide what the user sees.
 * A method that cannot do its work throws a Problem, and never passes that off as "nothing to change".
 */
export interface Evolver {
  /** `built-in`, or the model's name. */
  name: string;
  /** Its ratings measure coverage, not meaning. */
  estimates: boolean;
  /** Absent without a model, since no rule can tell what code means. `earlier` is every report so far. */
  readChange?: (step: Step, change: CodeChange, earlier: readonly Report[]) => Promise<ChangeReading>;
  /** `reports` are those of this round, as the user has settled them. */
  wonder(step: Step, reports: readonly Report[]): Promise<Wondering>;
  hear(step: Step, typed: Typed): Promise<Hearing>;
  reflect(step: Step, reflection: Reflection): Promise<Reflected>;
  rate(step: Step, seed: Seed, dimensions: readonly Dimension[]): Promise<Ratings>;
  /** Other ways to look at a lineage that has stagnated. */
  review(step: Step): Promise<LaneAdvice[]>;
}
