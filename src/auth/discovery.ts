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
}

const PARAMETER = /([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^\s,]*)))?/g;
const ENDPOINTS = ['authorization', 'token', 'registration', 'revocation'];

/** The parameters of the Bearer challenge in a `WWW-Authenticate` header. */
export function bearerParameters(header = ''): Map<string, string> {
  const parameters = new Map<string, string>();
  let scheme = '';
  for (const [, name = '', quoted, bare] of header.matchAll(PARAMETER)) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
    if (value === undefined) scheme = name.toLowerCase();
    else if (scheme === 'bearer') parameters.set(name.toLowerCase(), value);
  }
  return parameters;
}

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
  if (!server) throw authError(metadata ? 'oauthNoMetadata' : 'oauthNotOffered', { issuer });
  checkServer(server, issuer, endpoint);
  const scopes = asArray(metadata?.scopes_supported).map(asText);
  return { server: server as AuthorizationServer, resource, scopes };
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
  // The Python SDK adds a slash to a bare origin. Both spellings have the same well-known address.
  const bare = (url: unknown) => asText(url).replace(/^(\w+:\/\/[^/]+)\/$/, '$1');
  if (bare(server.issuer) !== bare(issuer)) throw authError('oauthWrongIssuer', { issuer });
  if (!asArray(server.code_challenge_methods_supported).includes('S256')) {
    throw authError('oauthNoPkce', { issuer });
  }
  for (const name of ENDPOINTS) {
    const url = server[`${name}_endpoint`];
    if (url) requireSecure(asText(url), endpoint);
  }
}
