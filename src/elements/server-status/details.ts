import { css, html, nothing } from 'lit';
import { authError } from '../../auth/errors.js';
import { hasCode } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { parseUrl } from '../../base/url.js';
import { coreStrings } from '../../locales/en/core.js';
import { signInStrings } from '../../locales/en/sign-in.js';
import type { Connection } from '../../store/connection/connection.js';
import { setKey, signIn, signOut } from '../../store/connection/sign-in.js';
import type { Scope } from '../shared/context.js';
import type { McpElement } from '../shared/element.js';
import { renderFailure } from '../ui/failure.js';

const strings = { ...coreStrings, ...signInStrings };

export const styles = [
  css`
    [part='fix'] {
      text-indent: 1.5em hanging each-line;
    }
  `,
];

/** Hands on the text of a form's one input. */
const onSubmit = (take: (text: string, form: HTMLFormElement) => void) => (event: SubmitEvent) => {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const text = form.querySelector('input')?.value.trim();
  if (text) take(text, form);
};

/** The buttons in a server's row. */
export function renderActions(host: McpElement, connection: Connection): unknown {
  const t = host.translator(strings);
  const { status, challenge, signIn: signingIn, recorded } = connection.state;
  const { apiKeyHeader } = connection.config;
  const canRetry = status === 'failed' || status === 'unauthorized' || recorded;
  return [
    connection.credentials.present
      ? html`<button class="quiet" part="sign-out" @click=${() => signOut(connection)}>
          ${t(apiKeyHeader ? 'forgetKey' : 'signOut')}
        </button>`
      : nothing,
    // A cookie or the page's own headers may have changed since the refusal.
    canRetry && !(challenge && apiKeyHeader) && !signingIn
      ? html`<button
          class=${challenge ? 'quiet' : ''}
          part="connect"
          @click=${() => connection.connect()}
        >
          ${t('retry')}
        </button>`
      : nothing,
    challenge && !apiKeyHeader
      ? html`<button
          class="primary"
          part="sign-in"
          ?disabled=${Boolean(signingIn)}
          @click=${() => signIn(connection)}
        >
          ${t('signIn')}
        </button>`
      : nothing,
  ];
}

/** What stands below a server's row. */
export function renderDetails(host: McpElement, connection: Connection): unknown {
  const t = host.translator(strings);
  const { error, signIn: signingIn, challenge, recorded, lists } = connection.state;
  const { apiKeyHeader: header, url = '' } = connection.config;
  const { present } = connection.credentials;
  const skipped = Object.values(lists).flatMap((list) => list.skipped);
  // Being asked to sign in is no failure, until what the reader gave is refused.
  const isInvitation = hasCode(error, 'unauthorized') && !present;
  const shown =
    header && present && challenge ? authError('keyRefused', { status: challenge.status }) : error;
  const reason =
    challenge?.status === 403 && present ? authError('oauthMoreScope') : isInvitation && error;
  const note = (text: string) => html`<p class="muted" part="note">${text}</p>`;
  return [
    shown && !isInvitation ? renderFailure(host, shown) : nothing,
    reason && !header && !signingIn ? note(host.describe(reason)) : nothing,
    recorded && url ? note(t('recordedNote')) : nothing,
    skipped.length
      ? note(
          t('skippedItems', {
            names: skipped.slice(0, 10).join(', ') + (skipped.length > 10 ? ', …' : ''),
          }),
        )
      : nothing,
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
      ? html`<form
            class="row"
            @submit=${onSubmit((key, form) => {
              form.reset();
              setKey(connection, key);
            })}
          >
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
          ${note(t('apiKeyHint', { host: parseUrl(url)?.host ?? '' }))}`
      : nothing,
  ];
}

export function renderEndpoint(host: McpElement, { root, store }: Scope): unknown {
  const t = host.translator(strings);
  const current =
    store.state.servers.find(({ spec }) => spec.owner === root)?.spec.config.url ?? '';
  const use = (text: string) => {
    if (text === maskUrl(current)) return root.useEndpoint(current);
    // People leave out the scheme, as they do in an address bar.
    const scheme = /^(\w+:\/\/|\/)/.test(text)
      ? ''
      : /^(localhost|127\.|\[::1\])/.test(text)
        ? 'http://'
        : 'https://';
    root.useEndpoint(parseUrl(scheme + text, document.baseURI)?.href ?? text);
  };
  return html`<form class="row details" @submit=${onSubmit(use)}>
    <input
      class="control mono"
      part="endpoint"
      dir="ltr"
      inputmode="url"
      spellcheck="false"
      aria-label=${t('endpoint')}
      placeholder="https://example.com/mcp"
      .value=${maskUrl(current)}
    />
    <button part="button">${t('connect')}</button>
  </form>`;
}
