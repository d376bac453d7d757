import type { Dimension } from '../../../ambiguity/policy';
import type { Track } from '../../../interview/ledger/entry';
import type { Question } from '../../../interview/ledger/question';
import type { Fact } from '../../../workspace/survey';
import type { Family } from './verbs';

interface SlotTraits {
  dimension: Dimension;
  track: Track;
  records: Question['records'];
  /** Its first option is the safe engineering default. Matters of taste or business have none. */
  recommends?: true;
  /** One question fills it, so a set's question takes the place of the general one. */
  single?: true;
}

/** The jobs that a question can do. Within a dimension they are asked in this order, one of each at a time. */
export const SLOTS = {
  intent: { dimension: 'goal', track: 'scope', records: 'decision' },
  outcome: { dimension: 'goal', track: 'scope', records: 'decision', single: true },
  design: { dimension: 'goal', track: 'outputs', records: 'decision' },
  data: { dimension: 'goal', track: 'outputs', records: 'decision', single: true },
  users: { dimension: 'goal', track: 'scope', records: 'decision', single: true },
  groundwork: { dimension: 'constraint', track: 'constraints', records: 'constraint', single: true },
  rule: { dimension: 'constraint', track: 'constraints', records: 'constraint', recommends: true },
  'non-goals': { dimension: 'constraint', track: 'scope', records: 'non-goal', single: true },
  security: { dimension: 'constraint', track: 'constraints', records: 'constraint', recommends: true },
  speed: { dimension: 'constraint', track: 'constraints', records: 'constraint', single: true },
  rollout: { dimension: 'constraint', track: 'constraints', records: 'constraint', single: true },
  acceptance: { dimension: 'success', track: 'verification', records: 'criterion', single: true },
  failure: { dimension: 'success', track: 'outputs', records: 'criterion', recommends: true, single: true },
  check: { dimension: 'success', track: 'verification', records: 'decision', recommends: true, single: true },
  edge: { dimension: 'success', track: 'verification', records: 'criterion', recommends: true },
  fit: { dimension: 'context', track: 'scope', records: 'decision' },
} satisfies Record<string, SlotTraits>;

export type Slot = keyof typeof SLOTS;

export function traitsOf(slot: Slot): SlotTraits {
  return SLOTS[slot];
}

/**
 * One row of the catalogue. Its texts may hold `{feature}`, which may be plural, so that no verb may have to
 * agree with it; `{thing}`, `{things}` and `{a thing}`; and the workspace's `{database}` and `{login}`.
 * `questions/wording.ts` lists those for the idea's action, such as `{verb}`, and for earlier answers, such as `{use}`.
 * A question or an option that names something unknown is left out.
 */
export interface Concern {
  /** Rows of a set that share an id are variants of one question, and the first that applies is asked. */
  id: string;
  slot: Slot;
  topic: string;
  text: string;
  why: string;
  /** Sentences that stand alone, because they go into the seed as they are. Non-goals are bare nouns. */
  options: string[];
  /** Found in what the user has said, in lower case, it makes the question needless. */
  settledBy?: RegExp;
  /** The question makes sense only once the user has said this. */
  when?: RegExp;
  /** The question makes no sense once the user has said or picked this. */
  unless?: RegExp;
  /** It is for these kinds of verb. */
  families?: Family[];
  only?: 'greenfield' | 'brownfield' | 'revision';
  /** It applies only where the thing itself is new. */
  fromScratch?: true;
  /** Its options add to a model of the code, so they come before the fields that it has. */
  adds?: boolean;
  /** The audit blocks while it is open. */
  essential?: true;
}

export interface ConcernSet {
  id: string;
  /**
   * A `repair` changes what exists, and shuts out every other set. A `feature` is what gets built.
   * A `vehicle` is what it comes in, such as a command-line tool, and goes together with any feature.
   */
  kind: 'repair' | 'feature' | 'vehicle';
  /** Matched against the idea and the answers, in lower case. */
  trigger?: RegExp;
  /** Words that trigger it only in a workspace with one of these facts, by value or by kind. */
  hint?: { words: RegExp; facts: string[] };
  /** Words that show a trigger to be a false alarm. */
  unless?: RegExp;
  /** Its words are so common that they trigger it only in the idea, and not in an answer. */
  ideaOnly?: true;
  /** It designs its thing from scratch, so it does not apply where the code has a model of that name. */
  fromScratch?: true;
  /** A fact of this kind shows that the code has it, so an answer that mentions it does not ask for it. */
  existsWith?: Fact['kind'];
  /** Sets whose questions this one answers or makes pointless. */
  hides?: string[];
  /** What `{thing}` stands for when the idea names nothing. */
  thing?: string;
  /** For a set about a thing of its own: the words for it that an idea may use. */
  names?: RegExp;
  concerns: Concern[];
}
