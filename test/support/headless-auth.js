import { OAuthSession } from '../../dist/lib/auth/oauth.js';

/** Nothing listens here: the redirect is read, not followed. */
export const REDIRECT = 'http://127.0.0.1/callback';

/** Plays a user whom the authorization server sends back at once. */
export async function approve(url, init) {
  const response = await fetch(url, { ...init, redirect: 'manual' });
  return new URL(response.headers.get('location')).searchParams;
}

/** An authorizer that signs in whenever a silent refresh is not enough. */
export function headlessAuthorizer(options) {
  const session = new OAuthSession(options);
  let signingIn;
  return {
    headers: () => session.headers(),
    async recover(challenge, sent) {
      if (await session.recover(challenge, sent)) return true;
      signingIn ??= session
        .signIn(challenge, { redirect: REDIRECT, authorize: approve })
        .finally(() => (signingIn = undefined));
      await signingIn;
      return true;
    },
  };
}
