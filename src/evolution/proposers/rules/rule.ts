import type { WonderQuestion } from '../../changes/wonder';
import type { Step } from '../port';

/** What a rule finds. `key` tells it from the rule's other finds. */
export type Gap = Pick<WonderQuestion, 'topic' | 'text' | 'why' | 'options'> &
  Partial<Pick<WonderQuestion, 'finding' | 'detail' | 'challenges' | 'evidence'>> & { key: string };

/** One kind of gap that can be found with no guessing. */
export interface Rule {
  id: string;
  find(step: Step): Gap[] | Promise<Gap[]>;
}
