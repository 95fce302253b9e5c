import type { AuthorizationServer } from 'oauth4webapi';
import { maskUrl } from '../base/secrets.js';
import { asArray, asText, type JsonObject } from '../base/values.js';
import { isLoopback } from '../protocol/diagnosis/local-network.js';
import { firstDocument, resourceMetadataUrls, wellKnown } from '../protocol/transports/probe.js';
import { authError } from './errors.js';

export interface Discovery {
  server: AuthorizationServer;
  /** The `resource` parameter that names the endpoint. */
  resource: string;
  /** The scopes that the endpoint lists for itself. */
  scopes: string[];
  /** True where no metadata was found, so `server` holds default addresses that may lead nowhere. */
  assumed: boolean;
}

const ENDPOINTS = ['authorization', 'token', 'registration', 'revocation'];

/** Plain http passes only on loopback, and only where `namedBy` is on loopback too. */
export function requireSecure(url: string, namedBy = url): string {
  const protocol = URL.canParse(url) && new URL(url).protocol;
  const onLoopback = (address: string) => isLoopback(new URL(address).hostname);
  if (protocol === 'https:' || (protocol === 'http:' && [url, namedBy].every(onLoopback))) {
    return url;
  }
  throw authError('oauthInsecure', { url: maskUrl(url).slice(0, 200) });
}

/** Finds the authorization server of an endpoint, and checks all that it says of itself. */
export async function discover(
  endpoint: string,
  metadataUrl?: string,
  signal?: AbortSignal,
): Promise<Discovery> {
  const { origin, pathname } = new URL(requireSecure(endpoint));
  const named =
    metadataUrl && URL.canParse(metadataUrl, endpoint) && new URL(metadataUrl, endpoint);
  const metadata = await firstDocument(
    [...(named ? [requireSecure(named.href, endpoint)] : []), ...resourceMetadataUrls(endpoint)],
    'authorization_servers',
    signal,
  );
  const resource = metadata ? asText(metadata.resource) : origin + pathname.replace(/^\/$/, '');
  if (!covers(resource, endpoint)) throw authError('oauthWrongResource', { resource });

  // In 2025-03-26 an endpoint had no metadata, and its origin was the issuer.
  const issuer = metadata ? asText(asArray(metadata.authorization_servers)[0]) : origin;
  const server = await firstDocument(
    [
      wellKnown('oauth-authorization-server', requireSecure(issuer, endpoint)),
      wellKnown('openid-configuration', issuer),
      `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`,
    ],
    'authorization_endpoint',
    signal,
  );
  if (server) checkServer(server, issuer, endpoint);
  else if (bareOrigin(issuer) !== origin) throw authError('oauthNoMetadata', { issuer });
  return {
    server: (server as AuthorizationServer | undefined) ?? defaultServer(origin),
    resource,
    scopes: asArray(metadata?.scopes_supported).map(asText),
    assumed: !server,
  };
}

/** What revision 2025-03-26 lays down for a server that is its own issuer and has no metadata. */
const defaultServer = (origin: string): AuthorizationServer => ({
  issuer: origin,
  authorization_endpoint: `${origin}/authorize`,
  token_endpoint: `${origin}/token`,
  registration_endpoint: `${origin}/register`,
  code_challenge_methods_supported: ['S256'],
});

/** The Python SDK adds a slash to a bare origin. Both spellings have the same well-known address. */
const bareOrigin = (url: unknown) => asText(url).replace(/^(\w+:\/\/[^/]+)\/$/, '$1');

/** Entra ID has PKCE and lists no methods. An author who registered a client vouches for the service. */
export function requirePkce(server: AuthorizationServer, clientId?: string): void {
  const { issuer, code_challenge_methods_supported: methods } = server;
  if (!methods && !clientId) throw authError('oauthPkceUnlisted', { issuer });
  if (methods && !asArray(methods).includes('S256')) throw authError('oauthNoPkce', { issuer });
}

/** A token for `resource` may go to the endpoint only if that is the endpoint or a parent of it. */
function covers(resource: string, endpoint: string): boolean {
  const folder = (url: string) => {
    const { origin, pathname } = new URL(url);
    return origin + pathname.replace(/\/?$/, '/');
  };
  return URL.canParse(resource) && folder(endpoint).startsWith(folder(resource));
}

function checkServer(server: JsonObject, issuer: string, endpoint: string): void {
  if (bareOrigin(server.issuer) !== bareOrigin(issuer))
    throw authError('oauthWrongIssuer', { issuer });
  for (const name of ENDPOINTS) {
    const url = server[`${name}_endpoint`];
    if (url) requireSecure(asText(url), endpoint);
  }
}
