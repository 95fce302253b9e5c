import { html, nothing } from 'lit';
import { bearerParameters } from '../../auth/challenge.js';
import { authError } from '../../auth/errors.js';
import { hasCode } from '../../base/errors.js';
import { parseUrl } from '../../base/url.js';
import type { signInStrings } from '../../locales/en/sign-in.js';
import type { Connection } from '../../store/connection/connection.js';
import { setKey, signIn, signOut } from '../../store/connection/sign-in.js';
import type { ConnectionState } from '../../store/connection/state.js';
import type { Localizer } from '../controllers/localize.js';
import { renderFailure } from '../ui/failure.js';
import { onTextSubmit } from '../ui/forms.js';
import { renderNote } from '../ui/notices.js';

type SignInLocalizer = Localizer<typeof signInStrings>;
type SigningIn = NonNullable<ConnectionState['signIn']>;

// The name of the status, or what the official SDK tells everybody who has not signed in yet.
const SAYS_NOTHING = /^(unauthorized|forbidden|missing authorization header|\{\})\.?$/i;

const FITS_A_HEADER = String.raw`\s*[\x20-\x7e\xa0-\xff]*\s*`;

export function renderSignOut({ t }: SignInLocalizer, connection: Connection): unknown {
  if (!connection.credentials.present) return nothing;
  return html`<button class="quiet" part="sign-out" @click=${() => signOut(connection)}>
    ${t(connection.config.apiKeyHeader ? 'forgetKey' : 'signOut')}
  </button>`;
}

export function renderSignIn({ t }: SignInLocalizer, connection: Connection): unknown {
  const { state, credentials } = connection;
  if (!state.challenge || credentials.kind === 'key') return nothing;
  const isRefused = credentials.present && state.challenge.status === 401;
  // It stays enabled, since a closed popup looks just like one that the service has cut off.
  return html`<button
    class="primary"
    part="sign-in"
    @click=${({ detail }: MouseEvent) => detail < 2 && signIn(connection)}
  >
    ${t(isRefused ? 'signInAgain' : 'signIn')}
  </button>`;
}

/** What stands below a server's row while it wants a key or a sign-in. */
export function renderCredentials(localizer: SignInLocalizer, connection: Connection): unknown {
  const { apiKeyHeader: header } = connection.config;
  const { signIn: signingIn } = connection.state;
  if (signingIn) return renderWaiting(localizer, signingIn);
  return [
    (header ? renderKeyRefusal : renderSignInReason)(localizer, connection),
    renderExplanation(localizer, connection),
    header ? renderKeyForm(localizer, connection, header) : nothing,
  ];
}

function renderWaiting({ t }: SignInLocalizer, signingIn: SigningIn): unknown {
  const { link } = signingIn;
  return html`<p class="row wrap muted" part="note" role="status">
    ${t('signInWaiting')}
    ${link ? html`<a part="sign-in-link" href=${link} target="_blank" rel="noopener noreferrer">${t('signInLink')}</a>` : nothing}
    <button class="quiet" part="button" @click=${() => signingIn.cancel()}>${t('cancel')}</button>
  </p>`;
}

/** Being asked to sign in is no failure, until what the reader gave is refused. */
function renderSignInReason(
  localizer: SignInLocalizer,
  { state, credentials }: Connection,
): unknown {
  const { error, challenge } = state;
  const { present } = credentials;
  if (present && challenge?.status === 403) return renderNote(localizer.t('oauthMoreScope'));
  if (!hasCode(error, 'unauthorized')) return nothing;
  return present
    ? renderFailure(localizer, authError('oauthTokenRefused'))
    : renderNote(localizer.describe(error));
}

function renderKeyRefusal(localizer: SignInLocalizer, { state, credentials }: Connection): unknown {
  const { challenge, status } = state;
  if (!challenge || !credentials.present) return nothing;
  return challenge.status === 403 && status === 'ready'
    ? renderNote(localizer.t('keyForbidden'))
    : renderFailure(localizer, authError('keyRefused', { status: challenge.status }));
}

function renderExplanation({ t }: SignInLocalizer, { state }: Connection): unknown {
  const { explanation, challenge } = state.challenge ?? {};
  const detail = explanation || bearerParameters(challenge).get('error_description');
  return detail && !SAYS_NOTHING.test(detail) ? renderNote(t('serverSays', { detail })) : nothing;
}

function renderKeyForm({ t }: SignInLocalizer, connection: Connection, header: string): unknown {
  const { challenge, recorded, status } = connection.state;
  const host = parseUrl(connection.credentials.endpoint)?.host;
  const isAccepted = connection.credentials.present && !challenge && status !== 'failed';
  if (!host || recorded || isAccepted) return nothing;
  const useKey = (key: string, form: HTMLFormElement) => {
    form.reset();
    setKey(connection, key);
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
