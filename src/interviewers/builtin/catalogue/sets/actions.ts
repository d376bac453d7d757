import type { ConcernSet } from '../concern';
import { automatic } from './actions/automatic';
import { changeCriteria } from './actions/changeCriteria';
import { changes } from './actions/changes';
import { conversions } from './actions/conversions';
import { effects } from './actions/effects';
import { findings } from './actions/findings';
import { views } from './actions/views';

/** Asks about the idea's own verb and noun, where no other set knows the verb. */
export const actions: ConcernSet = {
  id: 'action',
  kind: 'feature',
  thing: 'item',
  concerns: [...effects, ...changes, ...changeCriteria, ...conversions, ...findings, ...views, ...automatic],
};
