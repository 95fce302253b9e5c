// The whole sign-in against Keycloak. Arguments pick runs by name.
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  OAuthError,
  OAuthErrorCode,
  requireBearerAuth,
} from '@modelcontextprotocol/server';
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createNotesServer } from '../../demo/server/protected.js';
import { until } from '../support/cli.js';
import { serve } from '../support/http.js';
import { input, part, toolRow } from '../support/page.js';
import { startKeycloak, USER, VERSION } from './keycloak.js';
import { scriptTag, viteBuild } from './pages.js';
import { readers } from './readers.js';

const RUNS = {
  chromium: [readers.chromium, scriptTag],
  firefox: [readers.firefox, scriptTag],
  vite: [readers.chromium, viteBuild],
};
const METADATA = '/.well-known/oauth-protected-resource/mcp';
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RUNS);
for (const name of names) assert.ok(name in RUNS, `The runs are: ${Object.keys(RUNS).join(', ')}`);

const keycloak = await startKeycloak();
after(keycloak.stop);

/** The site, with the demo's notes behind the official SDK's guard, which asks Keycloak about each token. */
async function startSite(t, servePage) {
  const notes = ['Buy tea.'];
  const mcp = createMcpHandler(() => createNotesServer(notes));
  const expired = new Set();
  let latest;
  async function verifyAccessToken(token) {
    const { active, client_id: clientId, scope, exp } = await realm.introspect(token);
    if (!active || expired.has(token)) throw new OAuthError(OAuthErrorCode.InvalidToken, 'Expired');
    return (latest = { token, clientId, scopes: scope.split(' '), expiresAt: exp });
  }
  const routes = {
    [METADATA]: () =>
      Response.json({ resource: `${origin}/mcp`, authorization_servers: [realm.issuer] }),
    async '/mcp'(request) {
      const authInfo = await requireBearerAuth({
        verifier: { verifyAccessToken },
        requiredScopes: ['notes:read'],
        resourceMetadataUrl: origin + METADATA,
      })(request);
      return authInfo instanceof Response ? authInfo : mcp.fetch(request, { authInfo });
    },
  };
  const { origin, close } = await serve((request, response) => {
    const route = routes[request.url];
    void (route ? toNodeHandler({ fetch: async (web) => route(web) }) : servePage)(
      request,
      response,
    );
  });
  t.after(close);
  const realm = await keycloak.createRealm(origin);
  return { origin, realm, latest: () => latest, expire: () => expired.add(latest.token) };
}

for (const name of names) {
  test(name, async (t) => {
    const [startReader, buildPage] = RUNS[name];
    const { origin, realm, latest, expire } = await startSite(t, await buildPage(t));
    const reader = await startReader(t);
    t.diagnostic(`Keycloak ${VERSION}, browser ${reader.version}`);

    // Keycloak keeps no login session where `offline_access` is asked for.
    async function signIn(consent = '#kc-login[name="accept"]') {
      await reader.click(part('sign-in'));
      await reader.inPopup(async (popup) => {
        await popup.type('#username', USER.username);
        await popup.type('#password', USER.password);
        await popup.click('#kc-login');
        await popup.click(consent);
      });
    }
    async function pick(tool) {
      await reader.click(toolRow(tool));
      await reader.find(part('header'), tool);
    }
    async function signOut() {
      await reader.click(part('sign-out'));
      await reader.find(part('status-unauthorized'));
    }

    await t.test('is denied, and then signs in, with one client', async () => {
      await reader.goto(origin);
      await signIn('#kc-cancel');
      await reader.find('p', 'Access was not granted');
      await signIn();
      await pick('list_notes');
      await reader.click(part('run'));
      await reader.find(part('result'), 'Buy tea.');
      assert.equal(await realm.count('CLIENT_REGISTER'), 1);
    });

    await t.test('refreshes twice, across reloads', async () => {
      const errors = await realm.count('REFRESH_TOKEN_ERROR');
      for (const refreshes of [1, 2]) {
        expire();
        await reader.goto(origin);
        await reader.find(part('status-ready'));
        assert.equal(await realm.count('REFRESH_TOKEN'), refreshes);
      }
      assert.equal(await realm.count('REFRESH_TOKEN_ERROR'), errors);
    });

    await t.test('steps up, and the call goes on', async () => {
      await pick('add_note');
      await reader.type(input('/note'), 'Try Keycloak');
      await reader.click(part('run'));
      await signIn();
      await reader.find(part('result'), 'Saved as note 2.');
    });

    await t.test('signs out, which revokes the token', async () => {
      const { token } = latest();
      await signOut();
      await until(async () => !(await realm.introspect(token)).active);
    });

    await t.test('signs in again with the same client', async () => {
      const { clientId } = latest();
      await signIn();
      await reader.find(part('status-ready'));
      assert.equal(latest().clientId, clientId);
    });

    await t.test('registers again once the client is deleted', async () => {
      const { clientId } = latest();
      await signOut();
      await realm.deleteClient(clientId);
      await signIn();
      await reader.find(part('status-ready'));
      assert.notEqual(latest().clientId, clientId);
    });
  });
}
