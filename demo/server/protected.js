import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  McpServer,
  OAuthError,
  OAuthErrorCode,
  requireBearerAuth,
  requireScopes,
} from '@modelcontextprotocol/server';
import { createHash, randomUUID } from 'node:crypto';
import { z } from 'zod';

const RESOURCE = '/protected/mcp';
const RESOURCE_METADATA = `/.well-known/oauth-protected-resource${RESOURCE}`;
const ISSUER = '/protected/auth';
const SCOPES = { 'notes:read': 'Read your notes', 'notes:write': 'Add notes' };
const TOKEN_SECONDS = 300;

const text = (value) => ({ content: [{ type: 'text', text: value }] });
const refuse = (error) => Response.json({ error }, { status: 400 });

export function createNotesServer(notes) {
  const server = new McpServer({ name: 'protected-demo', title: 'Notes', version: '1.0.0' });
  server.registerTool(
    'list_notes',
    {
      title: 'List notes',
      description: 'Shows your notes. Signing in was enough for this.',
      inputSchema: z.object({}),
      annotations: { readOnlyHint: true },
    },
    () => text(notes.join('\n')),
  );
  server.registerTool(
    'add_note',
    {
      title: 'Add a note',
      description: 'Needs a further scope, so the first call asks for your consent again.',
      inputSchema: z.object({ note: z.string().max(200) }),
      scopeChallenge: requireScopes('notes:write'),
    },
    ({ note }) => text(`Saved as note ${notes.push(note)}.`),
  );
  return server;
}

const consentPage = (scopes) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Sign in to Notes</title>
<style>
  body { font: 16px/1.5 system-ui, sans-serif; max-width: 22rem; margin: 15vh auto; padding: 1rem }
  button { font: inherit; padding: 0.4rem 1.2rem }
</style>
<h1>Sign in to Notes</h1>
<p>This demo has no accounts. The playground asks to:</p>
<ul>${scopes.map((scope) => `<li>${SCOPES[scope]}</li>`).join('')}</ul>
<form method="post">
  <button name="answer" value="allow" autofocus>Allow</button>
  <button name="answer" value="deny">Deny</button>
</form>`;

/** Just enough of an authorization server to try sign-in offline. It lets anybody in. */
class AuthorizationServer {
  redirectsByClient = new Map();
  /** By code or refresh token. Each is good once. */
  grants = new Map();
  accessTokens = new Map();

  metadata({ origin }) {
    const issuer = origin + ISSUER;
    return Response.json({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      registration_endpoint: `${issuer}/register`,
      revocation_endpoint: `${issuer}/revoke`,
      response_types_supported: ['code'],
      grant_types_supported: ['authorization_code', 'refresh_token'],
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: ['none'],
      authorization_response_iss_parameter_supported: true,
    });
  }

  async register(request) {
    const client = z.object({ redirect_uris: z.array(z.url()) });
    const { data } = client.safeParse(await request.json().catch(() => undefined));
    if (!data) return refuse('invalid_client_metadata');
    const client_id = randomUUID();
    this.redirectsByClient.set(client_id, data.redirect_uris);
    return Response.json({ ...data, client_id }, { status: 201 });
  }

  async authorize(request, { origin, searchParams }) {
    const query = Object.fromEntries(searchParams);
    const { client_id, redirect_uri, state = '', scope = '' } = query;
    if (!this.redirectsByClient.get(client_id)?.includes(redirect_uri)) {
      return refuse('invalid_client');
    }
    const scopes = Object.keys(SCOPES).filter((name) => scope.split(' ').includes(name));
    if (request.method !== 'POST') {
      return new Response(consentPage(scopes), { headers: { 'Content-Type': 'text/html' } });
    }
    const allowed = new URLSearchParams(await request.text()).get('answer') === 'allow';
    const back = new URL(redirect_uri);
    if (allowed) back.searchParams.set('code', this.issue(this.grants, { ...query, scopes }));
    else back.searchParams.set('error', 'access_denied');
    back.searchParams.set('state', state);
    back.searchParams.set('iss', origin + ISSUER);
    return Response.redirect(back, 303);
  }

  async token(request, { origin }) {
    const form = Object.fromEntries(new URLSearchParams(await request.text()));
    const { code, refresh_token, code_verifier, client_id, resource } = form;
    if (!this.redirectsByClient.has(client_id)) return refuse('invalid_client');
    const grant = this.grants.get(code ?? refresh_token);
    this.grants.delete(code ?? refresh_token);
    // Only a code has a challenge, and only its request has a verifier.
    const proof = code_verifier && createHash('sha256').update(code_verifier).digest('base64url');
    if (!grant || grant.client_id !== client_id || grant.code_challenge !== proof) {
      return refuse('invalid_grant');
    }
    if (resource !== origin + RESOURCE) return refuse('invalid_target');
    const { scopes } = grant;
    const expiresAt = Date.now() / 1000 + TOKEN_SECONDS;
    return Response.json({
      token_type: 'Bearer',
      access_token: this.issue(this.accessTokens, { clientId: client_id, scopes, expiresAt }),
      refresh_token: this.issue(this.grants, { client_id, scopes }),
      expires_in: TOKEN_SECONDS,
      scope: scopes.join(' '),
    });
  }

  async revoke(request) {
    const token = new URLSearchParams(await request.text()).get('token');
    this.grants.delete(token);
    this.accessTokens.delete(token);
    return new Response();
  }

  async verifyAccessToken(token) {
    const info = this.accessTokens.get(token);
    if (!info) throw new OAuthError(OAuthErrorCode.InvalidToken, 'Unknown token');
    return { ...info, token };
  }

  issue(store, meaning) {
    const secret = randomUUID();
    store.set(secret, meaning);
    return secret;
  }
}

/** A Node request handler for the protected server and its sign-in. It returns true for its own paths. */
export function createProtectedDemo() {
  const auth = new AuthorizationServer();
  const notes = ['Buy tea.'];
  const mcp = createMcpHandler(() => createNotesServer(notes));
  const routes = {
    async [RESOURCE](request, { origin }) {
      const authInfo = await requireBearerAuth({
        verifier: auth,
        requiredScopes: ['notes:read'],
        resourceMetadataUrl: origin + RESOURCE_METADATA,
      })(request);
      return authInfo instanceof Response ? authInfo : mcp.fetch(request, { authInfo });
    },
    [RESOURCE_METADATA]: (_, { origin }) =>
      Response.json({
        resource: origin + RESOURCE,
        authorization_servers: [origin + ISSUER],
        scopes_supported: ['notes:read'],
      }),
    [`/.well-known/oauth-authorization-server${ISSUER}`]: (_, url) => auth.metadata(url),
    [`${ISSUER}/register`]: (request) => auth.register(request),
    [`${ISSUER}/authorize`]: (request, url) => auth.authorize(request, url),
    [`${ISSUER}/token`]: (request, url) => auth.token(request, url),
    [`${ISSUER}/revoke`]: (request) => auth.revoke(request),
  };
  return (request, response) => {
    const route = routes[new URL(request.url, 'http://localhost').pathname];
    if (!route) return false;
    void toNodeHandler({ fetch: async (web) => route(web, new URL(web.url)) })(request, response);
    return true;
  };
}
