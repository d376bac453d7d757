import type { Question, QuestionSet } from '../../../interview/ledger/question';
import type { Fact } from '../../../workspace/survey';

/** The jobs that a question can do, in the order of asking. Each gives what its answer counts for. */
export const SLOTS = {
  purpose: { dimension: 'goal', track: 'scope', records: 'decision' },
  design: { dimension: 'goal', track: 'outputs', records: 'decision' },
  rule: { dimension: 'constraint', track: 'constraints', records: 'constraint' },
  example: { dimension: 'success', track: 'verification', records: 'criterion' },
  failure: { dimension: 'success', track: 'outputs', records: 'criterion' },
  edge: { dimension: 'success', track: 'verification', records: 'criterion' },
  'non-goals': { dimension: 'constraint', track: 'scope', records: 'non-goal' },
  places: { dimension: 'context', track: 'scope', records: 'decision' },
} satisfies Record<string, Pick<Question, 'dimension' | 'track' | 'records'>>;

export type Slot = keyof typeof SLOTS;

/** What every question in a slot has. None is answered by a bare "yes". */
export const questionIn = (slot: Slot) => ({ ...SLOTS[slot], needsStatement: true });

/** One question. Its words are fixed: nothing of the user's is worked into them. */
export interface ChecklistItem {
  id: string;
  slot: Slot;
  /** Goes before a short answer, so that it stands alone: "Payment provider: Stripe". */
  topic: string;
  /** As it follows "Still to decide:". The topic serves where this is absent. */
  title?: string;
  /** As it follows "Left to the builder:", where the title would mean nothing to someone who was not asked. */
  leftToBuilder?: string;
  text: string;
  why: string;
  /**
   * Sentences that stand alone, because they go into the seed as they are. Non-goals are bare nouns.
   * For a rule, a failure or an edge, the first is the safe default, and is recommended.
   */
  options?: string[];
  /** The audit blocks while it is only assumed or put off. */
  essential?: true;
}

export interface SetOfQuestions extends QuestionSet {
  /** The work depends on this fact about the project, so the user is asked to confirm it. */
  turnsOn?: Fact['kind'];
  items: ChecklistItem[];
}

/** A question of this interview's checklist, whether or not it has been asked. */
export interface Planned {
  question: Question;
  slot: Slot;
  title: string;
  essential: boolean;
}
