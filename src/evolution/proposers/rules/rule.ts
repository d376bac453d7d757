import type { Seed } from '../../../seed/schema';
import type { Edit } from '../../changes/change';
import type { WonderQuestion } from '../../changes/wonder';
import type { Step } from '../port';

/** What a rule finds. `key` tells it from the rule's other finds. */
export type Gap = Pick<WonderQuestion, 'topic' | 'text' | 'why' | 'options'> &
  Partial<Pick<WonderQuestion, 'challenges' | 'field' | 'evidence'>> & { key: string };

/** One kind of gap: how to find it, and what a typed answer to it means. */
export interface Rule {
  id: string;
  find(step: Step): Gap[] | Promise<Gap[]>;
  /** With no edit, the answer is offered as a constraint. */
  read?(text: string, question: WonderQuestion, seed: Seed): Edit[];
}
