import { generateKeyPairSync } from 'node:crypto';
import Provider from 'oidc-provider';
import { ECHO, startFaultServer, toolNamed } from './fault-server.js';
import { serve } from './http.js';

const SCOPE_OF_TOOL = { write: 'mcp:write' };
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

function createProvider(issuer, clients) {
  const hour = 3600;
  return new Provider(issuer, {
    clients,
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['only for tests'] },
    ttl: { AccessToken: hour, Grant: hour, Interaction: hour, RefreshToken: hour, Session: hour },
    clientBasedCORS: () => true,
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    issueRefreshToken: (_, client) => client.grantTypeAllowed('refresh_token'),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      revocation: { enabled: true, allowedPolicy: () => true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: 'mcp:read mcp:write' }) },
    },
  });
}

/** One page, with one button, for both login and consent. */
async function interact(provider, request, response) {
  const { params } = await provider.interactionDetails(request, response);
  if (request.method === 'GET') {
    response.setHeader('Content-Type', 'text/html');
    return response.end('<form method="post"><button>Allow</button></form>');
  }
  const grant = new provider.Grant({ accountId: 'ada', clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  grant.addResourceScope(params.resource, params.scope);
  const outcome = { login: { accountId: 'ada' }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, outcome);
}

/**
 * oidc-provider, which cuts off its opener, and on a further origin an MCP server that takes only
 * its tokens. The tool `write` needs a second scope.
 */
export async function startProtectedServer(t, { clients = [], ...options } = {}) {
  const { origin: issuer, close } = await serve((request, response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    // The provider leaves CORS for registration to its host.
    if (request.url === '/reg') {
      response.setHeader('Access-Control-Allow-Origin', '*');
      response.setHeader('Access-Control-Allow-Headers', 'Content-Type');
      if (request.method === 'OPTIONS') return response.end();
    }
    if (request.url.startsWith('/interaction/')) void interact(provider, request, response);
    else void provider.callback()(request, response);
  });
  t.after(close);
  const provider = createProvider(issuer, clients);
  /** The access tokens that are good, by value. */
  const tokens = new Map();
  /** Every code and token that was ever issued. */
  const secrets = [];
  provider.on('access_token.saved', (token) => tokens.set(token.jti, token));
  for (const kind of ['access_token', 'refresh_token', 'authorization_code']) {
    provider.on(`${kind}.saved`, ({ jti }) => secrets.push(jti));
  }

  const server = await startFaultServer(t, { tools: [ECHO, toolNamed('write')], ...options });
  const metadataPath = '/.well-known/oauth-protected-resource/mcp';
  server.guard = (turn) => {
    if (turn.request.url === metadataPath) {
      const scopes_supported = ['mcp:read'];
      return turn.http(200, {
        resource: server.url,
        authorization_servers: [issuer],
        scopes_supported,
      });
    }
    const token = tokens.get(turn.headers.authorization?.replace('Bearer ', ''));
    const scope = SCOPE_OF_TOOL[turn.params.name] ?? 'mcp:read';
    const refuse = (status, error) =>
      turn.http(status, '', {
        'WWW-Authenticate': `Bearer error="${error}", scope="${scope}", resource_metadata="${server.origin}${metadataPath}"`,
      });
    if (token?.aud !== server.url) refuse(401, 'invalid_token');
    else if (!token.scopes.has(scope)) refuse(403, 'insufficient_scope');
  };
  return { server, provider, issuer, tokens, secrets };
}
