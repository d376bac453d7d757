import type { Concern } from './concern';
import { constraints } from './general/constraints';
import { criteria } from './general/criteria';
import { goal } from './general/goal';
import { revision } from './general/revision';

/** Asked of any idea, wherever no set has a sharper question. Of two for a single slot, the first that applies is used. */
export const GENERAL: Concern[] = [...revision, ...goal, ...constraints, ...criteria];
