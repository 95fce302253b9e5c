import * as oauth from 'oauth4webapi';
import { hasCode } from '../base/errors.js';
import { asArray, asText, type JsonObject } from '../base/values.js';
import { isLoopback } from '../protocol/diagnosis/local-network.js';
import { readObject } from '../protocol/transports/probe.js';
import type { Discovery } from './discovery.js';
import { authError } from './errors.js';
import type { KeptClient, Registration } from './kept-client.js';
import { refusalText, requestOptions } from './requests.js';
import { scopeNames } from './scopes.js';

export interface ClientChoice {
  /** A client that was registered beforehand. */
  clientId?: string;
  /** Its secret. Only for programs: a page cannot keep one. */
  clientSecret?: string;
  /** The URL of a client ID metadata document. */
  clientMetadata?: string;
}

interface Purpose {
  redirect: string;
  scopes: string[];
  signal?: AbortSignal;
}

// The Basic header comes last, because it costs a CORS preflight.
const SECRET_METHODS = ['client_secret_post', 'client_secret_basic'];

const offeredMethod = (server: oauth.AuthorizationServer, methods: string[]) =>
  methods.find((name) => asArray(server.token_endpoint_auth_methods_supported).includes(name));

/** The client to sign in as, in the specification's order of preference. */
export async function chooseClient(
  found: Discovery,
  { clientId, clientSecret, clientMetadata }: ClientChoice,
  kept: KeptClient,
  purpose: Purpose,
): Promise<oauth.Client> {
  const { server } = found;
  if (clientId) {
    return {
      client_id: clientId,
      client_secret: clientSecret,
      token_endpoint_auth_method: offeredMethod(server, SECRET_METHODS),
    };
  }
  if (clientMetadata && server.client_id_metadata_document_supported) {
    return { client_id: clientMetadata };
  }
  const usable = await kept.usableFor(purpose.scopes, purpose.signal);
  if (usable) return usable;

  const closed = found.assumed
    ? authError('oauthNotOffered')
    : authError('oauthNoClient', { issuer: server.issuer }, { fix: purpose.redirect });
  // With every scope that is known, so that a step-up or another endpoint needs no further client.
  const scopes = scopeNames(...purpose.scopes, ...found.scopes, ...(kept.read()?.scopes ?? []));
  if (!server.registration_endpoint) throw closed;
  const registration = await register(server, { ...purpose, scopes }).catch((error: unknown) => {
    // The service has just answered, so this is CORS, which many leave off for registration.
    const isClosed = hasCode(error, 'oauthUnreachable');
    const isMissing =
      found.assumed && hasCode(error, 'oauthRegistration') && error.details.status !== 400;
    throw isClosed || isMissing ? closed : error;
  });
  kept.write(registration);
  return registration.client;
}

async function register(
  server: oauth.AuthorizationServer,
  purpose: Purpose,
): Promise<Registration> {
  // A page is a public client. Keycloak, for one, registers those without listing "none".
  const listedMethod = offeredMethod(server, ['none', ...SECRET_METHODS]) ?? 'none';
  // Some services grant only registered scopes, and others cannot register a resource's own.
  const scopeChoices = new Set([purpose.scopes.join(' '), '']);
  const attempts = [...new Set(['none', listedMethod])].flatMap((method) =>
    [...scopeChoices].map((scope) => ({ method, scope })),
  );
  let refusal = { status: 0, answer: {} };
  for (const { method, scope } of attempts) {
    const response = await oauth.dynamicClientRegistrationRequest(
      server,
      {
        ...describePage(server, purpose.redirect),
        token_endpoint_auth_method: method,
        scope: scope || undefined,
      },
      requestOptions(purpose.signal),
    );
    // Read here, since the library refuses a secret that comes without its expiry, as many do.
    const answer = await readObject(response);
    if (response.ok && asText(answer.client_id)) {
      const granted = asText(answer.scope);
      return {
        client: clientIn(answer, server),
        scopes: scopeNames(...purpose.scopes, granted),
        limited: Boolean(granted),
      };
    }
    refusal = { status: response.status, answer };
    // Keycloak's policies refuse a scope with 403.
    if (response.status !== 400 && response.status !== 403) break;
  }
  const { status, answer } = refusal;
  throw authError(
    'oauthRegistration',
    { detail: refusalText(answer) || `HTTP ${status}` },
    { status },
  );
}

function describePage(server: oauth.AuthorizationServer, redirect: string) {
  const { host, hostname } = new URL(redirect);
  const grants = server.grant_types_supported;
  const refreshes = !grants || asArray(grants).includes('refresh_token');
  return {
    client_name: `MCP playground on ${host}`,
    application_type: isLoopback(hostname) ? 'native' : 'web',
    redirect_uris: [redirect],
    grant_types: ['authorization_code', ...(refreshes ? ['refresh_token'] : [])],
    response_types: ['code'],
  };
}

/** A secret that came is used in the way that the answer names, or else in one that the service lists. */
function clientIn(answer: JsonObject, server: oauth.AuthorizationServer): oauth.Client {
  const client_id = asText(answer.client_id);
  const client_secret = asText(answer.client_secret);
  const named = asText(answer.token_endpoint_auth_method);
  const method =
    offeredMethod(server, [named, ...SECRET_METHODS, 'none']) ?? (named || 'client_secret_basic');
  return client_secret && method !== 'none'
    ? { client_id, client_secret, token_endpoint_auth_method: method }
    : { client_id };
}
