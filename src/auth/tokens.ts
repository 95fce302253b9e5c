import * as oauth from 'oauth4webapi';
import { ignore } from '../base/async.js';
import { asText, type JsonObject } from '../base/values.js';
import { readObject } from '../protocol/transports/probe.js';
import { authError } from './errors.js';
import { authenticate, refusalError, refusalText, requestOptions } from './requests.js';

/** A client, with the service that knows it. */
export interface Parties {
  server: oauth.AuthorizationServer;
  client: oauth.Client;
}

export interface Tokens {
  accessToken: string;
  refreshToken?: string;
  expires?: number;
}

export interface TokenAnswer {
  status: number;
  body: JsonObject;
}

/** Asks the token endpoint. It rejects where the service is down, which says nothing of the grant. */
export async function requestTokens(
  { server, client }: Parties,
  grantType: 'authorization_code' | 'refresh_token',
  parameters: Record<string, string>,
  signal?: AbortSignal,
): Promise<TokenAnswer> {
  const response = await oauth.genericTokenEndpointRequest(
    server,
    client,
    authenticate(client),
    grantType,
    parameters,
    requestOptions(signal),
  );
  const { status } = response;
  const body = await readObject(response);
  if (status >= 500 || status === 429) throw authError('oauthUnavailable', { status });
  return { status, body };
}

/**
 * The tokens of an answer, read as the official client reads them. The library would also check an
 * `id_token`, which nothing here uses, and refuse a type such as Slack's "user".
 */
export function tokensIn({ status, body }: TokenAnswer): Tokens | undefined {
  const accessToken = asText(body.access_token);
  if (status >= 300 || !accessToken || typeof body.token_type !== 'string') return undefined;
  const seconds = Number(body.expires_in);
  return {
    accessToken,
    refreshToken: asText(body.refresh_token) || undefined,
    expires: seconds > 0 ? Date.now() + seconds * 1000 : undefined,
  };
}

/** Why an answer has no tokens. Some services refuse with HTTP 200. */
export const tokenError = ({ status, body }: TokenAnswer): Error =>
  refusalText(body)
    ? refusalError(body)
    : authError('oauthBadAnswer', { detail: `HTTP ${status} (access_token, token_type)` });

/** Asks the service to revoke a token, where it offers that. */
export function revoke({ server, client }: Parties, token: string | undefined): void {
  if (!token || !server.revocation_endpoint) return;
  oauth
    .revocationRequest(server, client, authenticate(client), token, requestOptions())
    .catch(ignore);
}
