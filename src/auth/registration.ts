import * as oauth from 'oauth4webapi';
import { hasCode } from '../base/errors.js';
import { asArray, asText } from '../base/values.js';
import { isLoopback } from '../protocol/diagnosis/local-network.js';
import { readObject } from '../protocol/transports/probe.js';
import { authError } from './errors.js';
import { refusalText, requestOptions } from './requests.js';

export interface ClientChoice {
  /** A client that was registered beforehand. */
  clientId?: string;
  /** Its secret. Only for programs: a page cannot keep one. */
  clientSecret?: string;
  /** The URL of a client ID metadata document. */
  clientMetadata?: string;
}

interface Registration {
  redirect: string;
  scope: string;
  signal?: AbortSignal;
}

// The Basic header comes last, because it costs a CORS preflight.
const SECRET_METHODS = ['client_secret_post', 'client_secret_basic'];

/** The client to sign in as, in the specification's order of preference. */
export async function chooseClient(
  server: oauth.AuthorizationServer,
  { clientId, clientSecret, clientMetadata }: ClientChoice,
  registration: Registration,
): Promise<oauth.Client> {
  const offered = (methods: string[]) =>
    methods.find((name) => asArray(server.token_endpoint_auth_methods_supported).includes(name));
  if (clientId) {
    return {
      client_id: clientId,
      client_secret: clientSecret,
      token_endpoint_auth_method: offered(SECRET_METHODS),
    };
  }
  if (clientMetadata && server.client_id_metadata_document_supported) {
    return { client_id: clientMetadata };
  }
  const closed = authError(
    'oauthNoClient',
    { issuer: server.issuer },
    { fix: registration.redirect },
  );
  if (!server.registration_endpoint) throw closed;
  const method = offered(['none', ...SECRET_METHODS]) ?? 'none';
  return register(server, method, registration).catch((error: unknown) => {
    // Its metadata has just answered, so this is CORS, which many leave off for registration.
    throw hasCode(error, 'oauthUnreachable') ? closed : error;
  });
}

/**
 * Registers anew for each sign-in. A kept registration may have been forgotten, or be too narrow for
 * a wider scope, and the service would say so only inside its own window.
 */
async function register(
  server: oauth.AuthorizationServer,
  method: string,
  { redirect, scope, signal }: Registration,
): Promise<oauth.Client> {
  const { host, hostname } = new URL(redirect);
  const grants = server.grant_types_supported;
  const refreshes = !grants || asArray(grants).includes('refresh_token');
  const metadata = {
    client_name: `MCP playground on ${host}`,
    application_type: isLoopback(hostname) ? 'native' : 'web',
    redirect_uris: [redirect],
    grant_types: ['authorization_code', ...(refreshes ? ['refresh_token'] : [])],
    response_types: ['code'],
    token_endpoint_auth_method: method,
    scope: scope || undefined,
  };
  const response = await oauth.dynamicClientRegistrationRequest(
    server,
    metadata,
    requestOptions(signal),
  );
  // Read here, since the library refuses a secret that comes without its expiry, as many do.
  const answer = await readObject(response);
  if (response.ok && asText(answer.client_id)) {
    return {
      client_id: asText(answer.client_id),
      client_secret: asText(answer.client_secret),
      token_endpoint_auth_method: asText(answer.token_endpoint_auth_method) || method,
    };
  }
  // Some services grant only registered scopes, and others cannot register a resource's own.
  if (scope && response.status === 400)
    return register(server, method, { redirect, scope: '', signal });
  throw authError('oauthRegistration', {
    detail: refusalText(answer) || `HTTP ${response.status}`,
  });
}
