import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { signInStrings } from '../../locales/en/sign-in.js';
import type { Connection } from '../../store/connection/connection.js';
import type { Server } from '../../store/connection/server.js';
import type { Localizer } from '../controllers/localize.js';
import { renderCredentials, renderSignIn, renderSignOut } from './credentials.js';
import { renderProblems, renderRetry } from './problems.js';

export { renderEndpoint } from './problems.js';

/** The buttons in a server's row. `asks` where this is the place to give credentials. */
export const renderActions = (
  localizer: Localizer,
  connection: Connection,
  asks: boolean,
): unknown => [
  renderSignOut(localizer.with(signInStrings), connection),
  renderRetry(localizer, connection),
  asks ? renderSignIn(localizer.with(signInStrings), connection) : nothing,
];

export const renderSignOutAlone = (localizer: Localizer, connection: Connection): unknown =>
  renderSignOut(localizer.with(signInStrings), connection);

/** What stands below a server's row. Keyed, so that a key typed for one server never goes to another. */
export const renderDetails = (
  localizer: Localizer,
  connection: Connection,
  asks: boolean,
): unknown => [
  renderProblems(localizer, connection),
  asks ? keyed(connection, renderCredentials(localizer.with(signInStrings), connection)) : nothing,
];

/** Asks for credentials beside the run that waits for them. */
export function renderPrompt(localizer: Localizer, { connection }: Server): unknown {
  if (!connection) return nothing;
  const signIn = localizer.with(signInStrings);
  const renderSignInRow = () =>
    html`<div class="row wrap">
      ${renderSignIn(signIn, connection)}<slot name="key-help"></slot>
    </div>`;
  return keyed(
    connection,
    html`<div class="stack" part="credentials">
      ${renderCredentials(signIn, connection)}
      ${connection.credentials.kind === 'key' ? nothing : renderSignInRow()}
    </div>`,
  );
}
