import type { SetOfQuestions } from './ChecklistItem';
import { backups } from './sets/backups';
import { bookings } from './sets/bookings';
import { caching } from './sets/caching';
import { dataExports } from './sets/dataExports';
import { discounts } from './sets/discounts';
import { imports } from './sets/imports';
import { jobs } from './sets/jobs';
import { localisation } from './sets/localisation';
import { login } from './sets/login';
import { notifications } from './sets/notifications';
import { passwordReset } from './sets/passwordReset';
import { payments } from './sets/payments';
import { permissions } from './sets/permissions';
import { rateLimits } from './sets/rateLimits';
import { refunds } from './sets/refunds';
import { schemaChange } from './sets/schemaChange';
import { search } from './sets/search';
import { twoFactor } from './sets/twoFactor';
import { uploads } from './sets/uploads';

/** Questions for common kinds of work. None is used until the user agrees that it fits. */
export const SETS: SetOfQuestions[] = [
  payments,
  refunds,
  discounts,
  login,
  passwordReset,
  twoFactor,
  permissions,
  rateLimits,
  uploads,
  imports,
  dataExports,
  search,
  caching,
  notifications,
  schemaChange,
  jobs,
  backups,
  bookings,
  localisation,
];
