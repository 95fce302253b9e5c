import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { bearerParameters } from '../../auth/challenge.js';
import { authError } from '../../auth/errors.js';
import { hasCode } from '../../base/errors.js';
import { parseUrl } from '../../base/url.js';
import type { signInStrings } from '../../locales/en/sign-in.js';
import { cancelSignIn, setKey, signIn, signOut } from '../../store/connection/sign-in.js';
import type { ServerState } from '../../store/connection/state.js';
import type { Store } from '../../store/store.js';
import type { Localizer } from '../controllers/localize.js';
import { renderFailure } from '../ui/failure.js';
import { onTextSubmit } from '../ui/forms.js';
import { renderNote } from '../ui/notices.js';

type SignInLocalizer = Localizer<typeof signInStrings>;

// The name of the status, or what the official SDK tells everybody who has not signed in yet.
const SAYS_NOTHING = /^(unauthorized|forbidden|missing authorization header|\{\})\.?$/i;

const FITS_A_HEADER = String.raw`\s*[\x20-\x7e\xa0-\xff]*\s*`;

export function renderSignOut({ t }: SignInLocalizer, store: Store, server: ServerState): unknown {
  if (!server.hasCredentials) return nothing;
  return html`<button class="quiet" part="sign-out" @click=${() => signOut(store, server.key)}>
    ${t(server.apiKeyHeader ? 'forgetKey' : 'signOut')}
  </button>`;
}

export function renderSignIn({ t }: SignInLocalizer, store: Store, server: ServerState): unknown {
  const { key, challenge, apiKeyHeader, hasCredentials } = server;
  if (!challenge || apiKeyHeader) return nothing;
  const isRefused = hasCredentials && challenge.status === 401;
  // It stays enabled, since a closed popup looks just like one that the service has cut off.
  return html`<button
    class="primary"
    part="sign-in"
    @click=${({ detail }: MouseEvent) => detail < 2 && signIn(store, key)}
  >
    ${t(isRefused ? 'signInAgain' : 'signIn')}
  </button>`;
}

/** What stands below a server's row while it wants a key or a sign-in. */
export function renderCredentials(
  localizer: SignInLocalizer,
  store: Store,
  server: ServerState,
): unknown {
  if (server.signIn) return renderWaiting(localizer, store, server);
  return [
    (server.apiKeyHeader ? renderKeyRefusal : renderSignInReason)(localizer, server),
    renderExplanation(localizer, server),
    // A key that was typed for one endpoint must never go to another.
    keyed(server.url, renderKeyForm(localizer, store, server)),
  ];
}

function renderWaiting({ t }: SignInLocalizer, store: Store, server: ServerState): unknown {
  const link = server.signIn?.link;
  const cancel = () => cancelSignIn(store, server.key);
  return html`<p class="row wrap muted" part="note" role="status">
    ${t('signInWaiting')}
    ${link ? html`<a part="sign-in-link" href=${link} target="_blank" rel="noopener noreferrer">${t('signInLink')}</a>` : nothing}
    <button class="quiet" part="button" @click=${cancel}>${t('cancel')}</button>
  </p>`;
}

/** Being asked to sign in is no failure, until what the reader gave is refused. */
function renderSignInReason(
  localizer: SignInLocalizer,
  { error, challenge, hasCredentials }: ServerState,
): unknown {
  if (hasCredentials && challenge?.status === 403) return renderNote(localizer.t('oauthMoreScope'));
  if (!hasCode(error, 'unauthorized')) return nothing;
  return hasCredentials
    ? renderFailure(localizer, authError('oauthTokenRefused'))
    : renderNote(localizer.describe(error));
}

function renderKeyRefusal(
  localizer: SignInLocalizer,
  { challenge, status, hasCredentials }: ServerState,
): unknown {
  if (!challenge || !hasCredentials) return nothing;
  return challenge.status === 403 && status === 'ready'
    ? renderNote(localizer.t('keyForbidden'))
    : renderFailure(localizer, authError('keyRefused', { status: challenge.status }));
}

function renderExplanation({ t }: SignInLocalizer, server: ServerState): unknown {
  const { explanation, challenge } = server.challenge ?? {};
  const detail = explanation || bearerParameters(challenge).get('error_description');
  return detail && !SAYS_NOTHING.test(detail) ? renderNote(t('serverSays', { detail })) : nothing;
}

function renderKeyForm({ t }: SignInLocalizer, store: Store, server: ServerState): unknown {
  const { challenge, recorded, status, url = '', apiKeyHeader: header } = server;
  const host = parseUrl(url)?.host;
  const isAccepted = server.hasCredentials && !challenge && status !== 'failed';
  if (!header || !host || status === 'idle' || recorded || isAccepted) return nothing;
  const useKey = (key: string, form: HTMLFormElement) => {
    form.reset();
    setKey(store, server.key, key);
  };
  return html`<form class="row" @submit=${onTextSubmit(useKey)}>
      <input
        class="control"
        part="api-key"
        type="password"
        autocomplete="off"
        pattern=${FITS_A_HEADER}
        title=${t('keyCharacters')}
        aria-label=${t('apiKey', { header })}
        placeholder=${t('apiKey', { header })}
      />
      <button part="button">${t('useKey')}</button>
    </form>
    <p class="muted" part="note">${t('apiKeyHint', { host })} <slot name="key-help"></slot></p>`;
}
