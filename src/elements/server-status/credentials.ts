import { html, nothing } from 'lit';
import { authError } from '../../auth/errors.js';
import { hasCode } from '../../base/errors.js';
import { parseUrl } from '../../base/url.js';
import type { signInStrings } from '../../locales/en/sign-in.js';
import type { Connection } from '../../store/connection/connection.js';
import { setKey, signIn, signOut } from '../../store/connection/sign-in.js';
import type { Localizer } from '../controllers/localize.js';
import { renderFailure } from '../ui/failure.js';
import { onTextSubmit } from '../ui/forms.js';
import { renderNote } from '../ui/notices.js';

type SignInLocalizer = Localizer<typeof signInStrings>;

export function renderSignOut({ t }: SignInLocalizer, connection: Connection): unknown {
  if (!connection.credentials.present) return nothing;
  return html`<button class="quiet" part="sign-out" @click=${() => signOut(connection)}>
    ${t(connection.config.apiKeyHeader ? 'forgetKey' : 'signOut')}
  </button>`;
}

export function renderSignIn({ t }: SignInLocalizer, connection: Connection): unknown {
  const { challenge, signIn: signingIn } = connection.state;
  if (!challenge || connection.config.apiKeyHeader) return nothing;
  return html`<button
    class="primary"
    part="sign-in"
    ?disabled=${Boolean(signingIn)}
    @click=${() => signIn(connection)}
  >
    ${t('signIn')}
  </button>`;
}

/** What stands below a server's row while it wants a key or a sign-in. */
export function renderCredentials(localizer: SignInLocalizer, connection: Connection): unknown {
  const { t, describe } = localizer;
  const { error, signIn: signingIn, challenge, recorded } = connection.state;
  const { apiKeyHeader: header, url = '' } = connection.config;
  const { present } = connection.credentials;
  const refusal = hasCode(error, 'unauthorized') ? error : undefined;
  // Being asked to sign in is no failure, until what the reader gave is refused.
  const failure =
    header && challenge ? authError('keyRefused', { status: challenge.status }) : refusal;
  const reason = present ? challenge?.status === 403 && authError('oauthMoreScope') : refusal;
  const useKey = (key: string, form: HTMLFormElement) => {
    form.reset();
    setKey(connection, key);
  };
  return [
    present && failure ? renderFailure(localizer, failure) : nothing,
    reason && !header && !signingIn ? renderNote(describe(reason)) : nothing,
    signingIn
      ? html`<p class="row wrap muted" part="note" role="status">
          ${t('signInWaiting')}
          ${signingIn.link ? html`<a part="sign-in-link" href=${signingIn.link} target="_blank" rel="noopener noreferrer">${t('signInLink')}</a>` : nothing}
          <button class="quiet" part="button" @click=${() => signingIn.cancel()}>
            ${t('cancel')}
          </button>
        </p>`
      : nothing,
    header && !recorded && (!present || challenge)
      ? html`<form class="row" @submit=${onTextSubmit(useKey)}>
            <input
              class="control"
              part="api-key"
              type="password"
              autocomplete="off"
              aria-label=${t('apiKey', { header })}
              placeholder=${t('apiKey', { header })}
            />
            <button part="button">${t('useKey')}</button>
          </form>
          ${renderNote(t('apiKeyHint', { host: parseUrl(url)?.host ?? '' }))}`
      : nothing,
  ];
}
