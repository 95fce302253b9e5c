import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { checkout, shell } from '../hosts/shell.js';
import { freePort } from '../support/http.js';

export const VERSION = '26.7.3';
export const USER = { username: 'ada', password: 'only for tests' };
export const SCOPES = ['notes:read', 'notes:write'];
const ADMIN = { username: 'admin', password: crypto.randomUUID() };
const API = { client_id: 'notes', client_secret: crypto.randomUUID() };

async function install() {
  const cache = join(checkout, '.cache/keycloak');
  const home = join(cache, `keycloak-${VERSION}`);
  if (existsSync(home)) return home;
  mkdirSync(cache, { recursive: true });
  const artifact = `org.keycloak:keycloak-quarkus-dist:${VERSION}:tar.gz`;
  await shell(`mvn -q -B dependency:copy -Dartifact=${artifact} -DoutputDirectory=.`, cache);
  await shell(`tar xzf keycloak-quarkus-dist-${VERSION}.tar.gz`, cache);
  return home;
}

async function postForm(url, fields) {
  return (await fetch(url, { method: 'POST', body: new URLSearchParams(fields) })).json();
}

/** Starts Keycloak with an empty database in memory. It needs Java 25, and Maven the first time. */
export async function startKeycloak() {
  const port = await freePort();
  const options = ['--db=dev-mem', '--http-host=127.0.0.1', `--http-port=${port}`];
  const child = spawn(join(await install(), 'bin/kc.sh'), ['start-dev', ...options], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      ...process.env,
      KC_BOOTSTRAP_ADMIN_USERNAME: ADMIN.username,
      KC_BOOTSTRAP_ADMIN_PASSWORD: ADMIN.password,
    },
  });
  const exited = once(child, 'exit');
  const log = [];
  await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      log.push(line);
      if (line.includes('Listening on')) resolve();
    });
    void exited.then(() => reject(new Error(log.join('\n'))));
  });
  const origin = `http://127.0.0.1:${port}`;
  return {
    createRealm: (pageOrigin) => createRealm(origin, pageOrigin),
    stop: () => (process.kill(-child.pid), exited),
  };
}

/** A realm with the settings that docs/reference/connection.md names, and refresh tokens that are good once. */
async function createRealm(origin, pageOrigin) {
  const realm = crypto.randomUUID();
  async function admin(method, path, body) {
    const { access_token } = await postForm(
      `${origin}/realms/master/protocol/openid-connect/token`,
      {
        ...ADMIN,
        grant_type: 'password',
        client_id: 'admin-cli',
      },
    );
    const response = await fetch(`${origin}/admin/realms${path}`, {
      method,
      headers: { Authorization: `Bearer ${access_token}`, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }
  const inRealm = (method, path, body) => admin(method, `/${realm}${path}`, body);

  await admin('POST', '', {
    realm,
    enabled: true,
    revokeRefreshToken: true,
    eventsEnabled: true,
    enabledEventTypes: ['CLIENT_REGISTER', 'REFRESH_TOKEN', 'REFRESH_TOKEN_ERROR', 'REVOKE_GRANT'],
    clients: [{ clientId: API.client_id, secret: API.client_secret }],
    users: [
      {
        ...{
          username: USER.username,
          email: 'ada@example.com',
          firstName: 'Ada',
          lastName: 'Test',
        },
        enabled: true,
        realmRoles: [`default-roles-${realm}`],
        credentials: [{ type: 'password', value: USER.password }],
      },
    ],
  });
  for (const name of SCOPES) {
    const id = crypto.randomUUID();
    const config = { 'included.client.audience': API.client_id, 'access.token.claim': 'true' };
    const protocol = 'openid-connect';
    const audience = { name: 'audience', protocol, protocolMapper: 'oidc-audience-mapper', config };
    await inRealm('POST', '/client-scopes', { id, name, protocol, protocolMappers: [audience] });
    await inRealm('PUT', `/default-optional-client-scopes/${id}`);
  }
  const policies = {
    'trusted-hosts': {
      'trusted-hosts': [new URL(pageOrigin).hostname],
      'host-sending-registration-request-must-match': ['false'],
    },
    'registration-web-origins': { 'web-origins': [pageOrigin] },
  };
  for (const policy of await inRealm('GET', '/components')) {
    if (policy.subType !== 'anonymous' || !policies[policy.providerId]) continue;
    Object.assign(policy.config, policies[policy.providerId]);
    await inRealm('PUT', `/components/${policy.id}`, policy);
  }

  const issuer = `${origin}/realms/${realm}`;
  return {
    issuer,
    introspect: (token) =>
      postForm(`${issuer}/protocol/openid-connect/token/introspect`, { ...API, token }),
    count: async (type) => (await inRealm('GET', `/events?type=${type}`)).length,
    async deleteClient(clientId) {
      const [{ id }] = await inRealm('GET', `/clients?clientId=${clientId}`);
      await inRealm('DELETE', `/clients/${id}`);
    },
  };
}
