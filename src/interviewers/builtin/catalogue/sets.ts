import type { ConcernSet } from './concern';
import { payments } from './sets/payments';

/** Where two sets match at the same place in an idea, the earlier one leads. */
export const SETS: ConcernSet[] = [payments];
