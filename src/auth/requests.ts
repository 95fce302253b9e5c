import * as oauth from 'oauth4webapi';
import { McpError, toError } from '../base/errors.js';
import { asObject, asText } from '../base/values.js';
import { authError } from './errors.js';

const REQUEST_MILLISECONDS = 30_000;

/** Options for each request to an authorization server. Discovery has checked its addresses. */
export const requestOptions = (signal?: AbortSignal) => ({
  [oauth.allowInsecureRequests]: true,
  [oauth.customFetch]: (url: string, init: RequestInit) => {
    const limit = AbortSignal.timeout(REQUEST_MILLISECONDS);
    return fetch(url, {
      ...init,
      credentials: 'omit',
      signal: signal ? AbortSignal.any([signal, limit]) : limit,
    }).catch(() => {
      signal?.throwIfAborted();
      throw authError('oauthUnreachable', { url });
    });
  },
});

/** How a client proves who it is at the token endpoint. */
export function authenticate(client: oauth.Client): oauth.ClientAuth {
  const secret = asText(client.client_secret);
  const method = client.token_endpoint_auth_method;
  if (!secret || method === 'none') return oauth.None();
  if (method === 'client_secret_post') return oauth.ClientSecretPost(secret);
  // The library also escapes "-" and "_", which the many servers that do not decode then refuse.
  const pair = [client.client_id, secret].map(encodeURIComponent).join(':');
  return (_server, _client, _body, headers) => headers.set('authorization', `Basic ${btoa(pair)}`);
}

/** What an OAuth error answer says. */
export function refusalText(answer: unknown): string {
  const { error, error_description } = asObject(answer);
  return (asText(error_description) || asText(error)).slice(0, 200);
}

/** The error for an OAuth error answer. */
export function refusalError(answer: unknown): McpError {
  const detail = refusalText(answer);
  return detail === 'access_denied'
    ? authError('oauthDeclined')
    : authError('oauthDenied', { detail });
}

/** The library's errors hold whole answers, codes included, so only their words are passed on. */
export function explain(thrown: unknown): McpError {
  if (thrown instanceof McpError) return thrown;
  return refusalText(thrown)
    ? refusalError(thrown)
    : authError('oauthBadAnswer', { detail: toError(thrown).message });
}
