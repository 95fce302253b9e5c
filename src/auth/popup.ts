import { abortable } from '../base/async.js';
import type { Challenge } from '../protocol/transports/http.js';
import { authError } from './errors.js';
import type { OAuthSession } from './oauth.js';

export interface PopupOptions {
  signal: AbortSignal;
  /** Takes the authorization URL, to show as a link in case the popup is blocked or closed. */
  onLink: (url: string) => void;
}

const CALLBACK_PAGE = 'oauth-callback.html';

/**
 * Signs in through a popup. Call it straight from a click. The answer comes over a BroadcastChannel,
 * since a provider's Cross-Origin-Opener-Policy cuts every tie between the two windows.
 */
export async function signInWithPopup(
  session: OAuthSession,
  challenge: Challenge,
  { signal, onLink }: PopupOptions,
): Promise<void> {
  const popup = open('', '_blank', 'popup,width=520,height=700');
  // The server chooses what the popup shows, and that must not be able to navigate this page.
  if (popup) popup.opener = null;
  let channel: BroadcastChannel | undefined;
  const authorize = (url: URL) => {
    const listener = (channel = new BroadcastChannel(url.searchParams.get('state') ?? ''));
    const answered = new Promise<URLSearchParams>((resolve) => {
      listener.onmessage = ({ data }) => {
        listener.postMessage('received');
        resolve(new URLSearchParams(String(data)));
      };
    });
    popup?.location?.replace(url);
    onLink(url.href);
    return abortable(answered, signal);
  };
  try {
    const redirect = session.options.redirect ?? (await findCallbackPage(signal));
    if (new URL(redirect).origin !== location.origin) {
      const fix = `oauth-redirect="/${CALLBACK_PAGE}"`;
      throw authError('oauthForeignRedirect', { origin: location.origin }, { fix });
    }
    await session.signIn(challenge, { redirect, authorize, signal });
  } finally {
    channel?.close();
    popup?.close();
  }
}

/**
 * A BroadcastChannel stays within one origin, so the page beside a script from elsewhere is no use,
 * and a bundler leaves it behind. Then a copy at the site's root serves, or else this very page.
 */
async function findCallbackPage(signal: AbortSignal): Promise<string> {
  // This module is in dist/chunks/ or in dist/lib/auth/.
  const places = ['../', '../../'].map((up) => new URL(up + CALLBACK_PAGE, import.meta.url));
  const candidates = [...places, new URL(`/${CALLBACK_PAGE}`, location.href)]
    .filter((url) => url.origin === location.origin)
    .map((url) => url.href);
  for (const url of new Set(candidates)) {
    // A single-page site answers every address with its own page.
    const text = await fetch(url, { signal }).then(
      (response) => response.text(),
      () => '',
    );
    if (text.includes('data-mcp-oauth-callback')) return url;
  }
  return location.origin + location.pathname;
}
