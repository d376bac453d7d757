import type { ConcernSet } from './concern';
import { actions } from './sets/actions';
import { aiFeature } from './sets/aiFeature';
import { attributes } from './sets/attributes';
import { bookings } from './sets/bookings';
import { bugFix } from './sets/bugFix';
import { caching } from './sets/caching';
import { carts } from './sets/carts';
import { commandLine } from './sets/commandLine';
import { dataExports } from './sets/dataExports';
import { discussions } from './sets/discussions';
import { documentation } from './sets/documentation';
import { eventLogs } from './sets/eventLogs';
import { flags } from './sets/flags';
import { forms } from './sets/forms';
import { games } from './sets/games';
import { httpApi } from './sets/httpApi';
import { imports } from './sets/imports';
import { integrations } from './sets/integrations';
import { jobs } from './sets/jobs';
import { library } from './sets/library';
import { lists } from './sets/lists';
import { localisation } from './sets/localisation';
import { login } from './sets/login';
import { marks } from './sets/marks';
import { notifications } from './sets/notifications';
import { passwordReset } from './sets/passwordReset';
import { payments } from './sets/payments';
import { performance } from './sets/performance';
import { permissions } from './sets/permissions';
import { pipelines } from './sets/pipelines';
import { rateLimits } from './sets/rateLimits';
import { records } from './sets/records';
import { refactoring } from './sets/refactoring';
import { refunds } from './sets/refunds';
import { removal } from './sets/removal';
import { reports } from './sets/reports';
import { schemaChange } from './sets/schemaChange';
import { screens } from './sets/screens';
import { search } from './sets/search';
import { tags } from './sets/tags';
import { tests } from './sets/tests';
import { theming } from './sets/theming';
import { twoFactor } from './sets/twoFactor';
import { uploads } from './sets/uploads';
import { wordingFix } from './sets/wordingFix';

/** Where two sets match at the same place in an idea, the earlier one leads. */
export const SETS: ConcernSet[] = [
  wordingFix,
  bugFix,
  performance,
  refactoring,
  removal,
  tests,
  documentation,
  flags,
  passwordReset,
  twoFactor,
  refunds,
  rateLimits,
  payments,
  login,
  permissions,
  schemaChange,
  eventLogs,
  pipelines,
  aiFeature,
  notifications,
  imports,
  dataExports,
  uploads,
  search,
  lists,
  caching,
  localisation,
  theming,
  bookings,
  discussions,
  reports,
  forms,
  integrations,
  carts,
  games,
  marks,
  tags,
  records,
  attributes,
  jobs,
  commandLine,
  httpApi,
  library,
  screens,
  actions,
];
