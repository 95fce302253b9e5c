import { signInStrings } from '../../locales/en/sign-in.js';
import type { Connection } from '../../store/connection/connection.js';
import type { Localizer } from '../controllers/localize.js';
import { renderCredentials, renderSignIn, renderSignOut } from './credentials.js';
import { renderProblems, renderRetry } from './problems.js';

export { renderEndpoint } from './problems.js';

/** The buttons in a server's row. */
export const renderActions = (localizer: Localizer, connection: Connection): unknown => [
  renderSignOut(localizer.with(signInStrings), connection),
  renderRetry(localizer, connection),
  renderSignIn(localizer.with(signInStrings), connection),
];

/** What stands below a server's row. */
export const renderDetails = (localizer: Localizer, connection: Connection): unknown => [
  renderProblems(localizer, connection),
  renderCredentials(localizer.with(signInStrings), connection),
];
