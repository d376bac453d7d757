import type { LaneAdvice } from '../../interview/ledger/advice';
import type { Interviewer, Turn } from '../../interviewers/port';
import type { Change } from '../changes/change';
import type { Exchange, WonderQuestion } from '../changes/wonder';
import type { Lineage } from '../lineage/lineage';

/** What a step of a generation may use. The seed to evolve is `lineage.last`, with its latest results. */
export interface Step extends Pick<Turn, 'workspace' | 'signal' | 'countUsage'> {
  lineage: Lineage;
}

export interface Wondering {
  /** The one that matters most comes first. */
  questions: WonderQuestion[];
  /** Places where the ontology pulls two ways. */
  tensions: string[];
}

export interface Reflection {
  exchanges: Exchange[];
  tensions: string[];
  /** Nobody was asked, so the safe answers are for Reflect to choose. */
  unattended: boolean;
}

/**
 * Like an interviewer, it only proposes: `admitQuestions` and `admitChanges` decide what the user sees.
 * A method that cannot do its work throws a Problem, and never passes that off as "nothing to change".
 */
export interface Evolver {
  /** Rates the new seed, and lends its name. */
  interviewer: Interviewer;
  wonder(step: Step): Promise<Wondering>;
  reflect(step: Step, reflection: Reflection): Promise<Change[]>;
  /** Other ways to look at a lineage that has stagnated. */
  review(step: Step): Promise<LaneAdvice[]>;
}
