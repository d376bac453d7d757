import type { ConcernSet } from './concern';
import { accessibility } from './sets/accessibility';
import { actions } from './sets/actions';
import { aiFeature } from './sets/aiFeature';
import { attributes } from './sets/attributes';
import { backups } from './sets/backups';
import { bookings } from './sets/bookings';
import { browserExtensions } from './sets/browserExtensions';
import { bugFix } from './sets/bugFix';
import { caching } from './sets/caching';
import { carts } from './sets/carts';
import { chatBots } from './sets/chatBots';
import { commandLine } from './sets/commandLine';
import { currencies } from './sets/currencies';
import { dataExports } from './sets/dataExports';
import { deployment } from './sets/deployment';
import { discounts } from './sets/discounts';
import { discussions } from './sets/discussions';
import { documentation } from './sets/documentation';
import { eventLogs } from './sets/eventLogs';
import { flags } from './sets/flags';
import { forms } from './sets/forms';
import { games } from './sets/games';
import { guards } from './sets/guards';
import { httpApi } from './sets/httpApi';
import { imports } from './sets/imports';
import { improvements } from './sets/improvements';
import { integrations } from './sets/integrations';
import { jobs } from './sets/jobs';
import { learning } from './sets/learning';
import { library } from './sets/library';
import { lists } from './sets/lists';
import { liveUpdates } from './sets/liveUpdates';
import { localisation } from './sets/localisation';
import { login } from './sets/login';
import { marketplaces } from './sets/marketplaces';
import { marks } from './sets/marks';
import { mobileApps } from './sets/mobileApps';
import { monitoring } from './sets/monitoring';
import { notifications } from './sets/notifications';
import { offline } from './sets/offline';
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
import { scraping } from './sets/scraping';
import { screens } from './sets/screens';
import { search } from './sets/search';
import { shortcuts } from './sets/shortcuts';
import { shortLinks } from './sets/shortLinks';
import { tags } from './sets/tags';
import { teams } from './sets/teams';
import { tests } from './sets/tests';
import { theming } from './sets/theming';
import { twoFactor } from './sets/twoFactor';
import { upgrades } from './sets/upgrades';
import { uploads } from './sets/uploads';
import { wordingFix } from './sets/wordingFix';

/** Where two sets match at the same place in an idea, the earlier one leads. */
export const SETS: ConcernSet[] = [
  wordingFix,
  bugFix,
  performance,
  accessibility,
  upgrades,
  refactoring,
  removal,
  tests,
  documentation,
  improvements,
  guards,
  flags,
  passwordReset,
  twoFactor,
  refunds,
  rateLimits,
  discounts,
  currencies,
  payments,
  login,
  permissions,
  schemaChange,
  eventLogs,
  pipelines,
  deployment,
  monitoring,
  backups,
  scraping,
  teams,
  offline,
  liveUpdates,
  shortcuts,
  shortLinks,
  marketplaces,
  learning,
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
  chatBots,
  browserExtensions,
  mobileApps,
  jobs,
  commandLine,
  httpApi,
  library,
  screens,
  actions,
];
