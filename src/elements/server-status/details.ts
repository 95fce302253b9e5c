import { html, nothing } from 'lit';
import { signInStrings } from '../../locales/en/sign-in.js';
import type { ServerState } from '../../store/connection/state.js';
import type { Store } from '../../store/store.js';
import type { Localizer } from '../controllers/localize.js';
import { renderCredentials, renderSignIn, renderSignOut } from './credentials.js';
import { renderProblems, renderRetry } from './problems.js';

export { renderEndpoint } from './endpoint.js';

/** The buttons in a server's row. `asks` where this is the place to give credentials. */
export const renderActions = (
  localizer: Localizer,
  store: Store,
  server: ServerState,
  asks: boolean,
): unknown => [
  renderSignOutAlone(localizer, store, server),
  renderRetry(localizer, store, server),
  asks ? renderSignIn(localizer.with(signInStrings), store, server) : nothing,
];

export const renderSignOutAlone = (
  localizer: Localizer,
  store: Store,
  server: ServerState,
): unknown => renderSignOut(localizer.with(signInStrings), store, server);

/** What stands below a server's row. */
export const renderDetails = (
  localizer: Localizer,
  store: Store,
  server: ServerState,
  asks: boolean,
): unknown => [
  renderProblems(localizer, server),
  asks ? renderCredentials(localizer.with(signInStrings), store, server) : nothing,
];

/** Asks for credentials beside the run that waits for them. */
export function renderPrompt(localizer: Localizer, store: Store, server: ServerState): unknown {
  const signIn = localizer.with(signInStrings);
  const signInRow = html`<div class="row wrap">
    ${renderSignIn(signIn, store, server)}<slot name="key-help"></slot>
  </div>`;
  return html`<div class="stack" part="credentials">
    ${renderCredentials(signIn, store, server)} ${server.apiKeyHeader ? nothing : signInRow}
  </div>`;
}
