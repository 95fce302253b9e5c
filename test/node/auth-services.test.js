// Sign-in against services as they are, each imitated on top of the protected demo.
import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { OAuthSession } from '../../dist/lib/auth/oauth.js';
import { writeSecret } from '../../dist/lib/auth/storage.js';
import {
  anHourLater,
  REGISTER,
  RESOURCE_METADATA,
  SERVER_METADATA,
  start,
  TOKEN,
} from '../support/auth-demo.js';
import { failureOf, textOf } from '../support/client.js';

const TOKENS = { access_token: 'first', token_type: 'Bearer', refresh_token: 'again' };
const closeWindow = { authorize: () => Promise.reject(new Error('Closed')) };

/** Skips the service's window, and comes back with `query`. */
const comeBack = (query = { code: 'code' }, seen = []) => ({
  async authorize(url) {
    seen.push(url);
    const iss = `${url.origin}${url.pathname.replace('/authorize', '')}`;
    return new URLSearchParams({ ...query, iss, state: url.searchParams.get('state') });
  },
});

describe('a registered client', () => {
  test('serves a step-up, and sign-ins after a sign-out, a denial and a closed window', async (t) => {
    const { session, signIn, count } = await start(t);
    await signIn();
    await signIn({ status: 403, challenge: 'Bearer scope="notes:write"' });
    session.signOut();
    await assert.rejects(signIn(undefined, { answer: 'deny' }));
    await assert.rejects(signIn(undefined, closeWindow));
    await signIn();
    assert.ok(session.signedIn);
    assert.equal(count(REGISTER), 1);
  });

  test('belongs to one redirect address', async (t) => {
    const { signIn, count } = await start(t);
    await signIn();
    await signIn(undefined, { redirect: 'http://127.0.0.1/other' });
    await signIn();
    assert.equal(count(REGISTER), 2);
  });

  test('is replaced, before a window opens, once the service has forgotten it', async (t) => {
    const { client, signIn, restart, opened } = await start(t);
    await signIn();
    restart();
    await signIn();
    assert.equal(textOf(await client.callTool('list_notes')), 'Buy tea.');
    assert.equal(opened.length, 2);
  });

  test('is replaced after one try where only the service’s window says that it is unknown', async (t) => {
    const { signIn, restart, overrides, count } = await start(t);
    await signIn();
    restart();
    overrides[TOKEN] = () => [400, { error: 'invalid_grant' }];
    await assert.rejects(signIn(undefined, closeWindow));
    assert.equal(count(REGISTER), 1);
    overrides[REGISTER] = () => void delete overrides[TOKEN];
    await signIn();
    assert.equal(count(REGISTER), 2);
  });

  for (const [error, scope, registrations] of [
    ['unauthorized_client', 'notes:read', 2],
    ['invalid_scope', 'notes:write', 2],
    ['invalid_scope', 'notes:read', 1],
  ]) {
    test(`is ${registrations > 1 ? 'replaced' : 'kept'} after ${error} for ${scope}`, async (t) => {
      const { signIn, count } = await start(t);
      const challenge = { status: 403, challenge: `Bearer scope="${scope}"` };
      await signIn();
      await assert.rejects(signIn(challenge, comeBack({ error })), { code: 'oauthDenied' });
      await signIn(challenge);
      assert.equal(count(REGISTER), registrations);
    });
  }

  test('that is held to its scopes gets all that are known, and is replaced for a new one', async (t) => {
    const { signIn, overrides, amend } = await start(t);
    const registered = [];
    await amend(RESOURCE_METADATA, { scopes_supported: ['a', 'b'] });
    overrides[REGISTER] = async (request) => {
      const { scope } = await json(request);
      return [201, { client_id: `client-${registered.push(scope)}`, scope }];
    };
    overrides[TOKEN] = () => [200, TOKENS];
    for (const scope of ['a', 'b', 'c', 'a'])
      await signIn({ status: 403, challenge: `Bearer scope=${scope}` }, comeBack());
    assert.deepEqual(registered, ['a b', 'a b c']);
  });

  test('takes a secret only from a service that refuses a public client', async (t) => {
    const { signIn, overrides, amend } = await start(t);
    await amend(SERVER_METADATA, {
      token_endpoint_auth_methods_supported: ['client_secret_basic'],
    });
    overrides[REGISTER] = async (request) =>
      (await json(request)).token_endpoint_auth_method === 'none'
        ? [400, { error: 'invalid_client_metadata' }]
        : [201, { client_id: 'id', client_secret: 'secret' }];
    overrides[TOKEN] = ({ headers }) =>
      headers.authorization === `Basic ${btoa('id:secret')}` ? [200, TOKENS] : [401, {}];
    await signIn(undefined, comeBack());
  });
});

describe('with a client that the author registered', () => {
  test('a service that lists no PKCE methods, as Entra ID, gets S256', async (t) => {
    const { signIn, amend, overrides } = await start(t, { clientId: 'docs' });
    await amend(SERVER_METADATA, { code_challenge_methods_supported: undefined });
    overrides[TOKEN] = () => [200, TOKENS];
    const seen = [];
    await signIn(undefined, comeBack(undefined, seen));
    assert.equal(seen[0].searchParams.get('code_challenge_method'), 'S256');
  });

  for (const methods of [['plain'], []]) {
    test(`the list ${JSON.stringify(methods)} is still refused`, async (t) => {
      const { signIn, amend } = await start(t, { clientId: 'docs' });
      await amend(SERVER_METADATA, { code_challenge_methods_supported: methods });
      await assert.rejects(signIn(), { code: 'oauthNoPkce' });
    });
  }
});

describe('a token answer', () => {
  const jwt = (...parts) =>
    `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.c2ln`;
  const accepted = {
    'an id_token of another issuer and time': {
      id_token: jwt({ alg: 'ES256' }, { iss: 'https://other.invalid', exp: 1 }),
    },
    'an id_token that is no JWT': { id_token: 'opaque' },
    'the type "user"': { token_type: 'user' },
    'expires_in: null': { expires_in: null },
    'expires_in: 0': { expires_in: 0 },
    'expires_in as text': { expires_in: '3600' },
    'scope: null': { scope: null },
  };
  for (const [name, more] of Object.entries(accepted)) {
    test(`is taken with ${name}, also for a refresh`, async (t) => {
      const { session, signIn, overrides } = await start(t);
      overrides[TOKEN] = () => [200, { ...TOKENS, ...more }];
      await signIn();
      overrides[TOKEN] = () => [
        201,
        { ...TOKENS, ...more, access_token: 'second', refresh_token: '' },
      ];
      const sent = await session.headers();
      assert.deepEqual(sent, { Authorization: 'Bearer first' });
      assert.ok(await session.recover({ status: 401 }, sent));
      assert.deepEqual(await session.headers(), { Authorization: 'Bearer second' });
    });
  }

  test('that refuses with HTTP 200 gives its reason', async (t) => {
    const { signIn, overrides } = await start(t);
    overrides[TOKEN] = () => [200, { ok: false, error: 'bad_redirect_uri' }];
    await assert.rejects(signIn(), { code: 'oauthDenied', message: /bad_redirect_uri/ });
  });

  test('that does not come leaves a call unsent, and the sign-in whole for the next', async (t) => {
    const { client, signIn, overrides } = await start(t);
    await signIn();
    await client.connect();
    anHourLater(t);
    overrides[TOKEN] = () => [503, {}];
    const { code, details } = await failureOf(client.callTool('list_notes'));
    assert.deepEqual([code, Boolean(details.mayHaveRun)], ['oauthUnavailable', false]);
    delete overrides[TOKEN];
    assert.equal(textOf(await client.callTool('list_notes')), 'Buy tea.');
  });
});

test('a server with no metadata signs in at the default addresses of 2025-03-26', async (t) => {
  const { session, signIn, overrides, origin } = await start(t);
  overrides[RESOURCE_METADATA] = () => [404, {}];
  overrides['/register'] = () => [201, { client_id: 'id' }];
  overrides['/token'] = () => [200, TOKENS];
  const seen = [];
  await signIn(undefined, comeBack(undefined, seen));
  assert.ok(seen[0].href.startsWith(`${origin}/authorize?`));
  assert.deepEqual(await session.headers(), { Authorization: 'Bearer first' });
});

test('a stored grant with no id and no generation is used and refreshed', async (t) => {
  const { origin, endpoint, overrides } = await start(t);
  const grant = {
    server: { issuer: origin, token_endpoint: origin + TOKEN },
    client: { client_id: 'id', client_secret: '', token_endpoint_auth_method: 'none' },
    ...{ resource: endpoint, scope: 'notes:read', accessToken: 'old', refreshToken: 'older' },
    expires: Date.now() + 300_000,
  };
  writeSecret('oauth', endpoint, JSON.stringify(grant));
  const session = new OAuthSession({ endpoint });
  assert.deepEqual(await session.headers(), { Authorization: 'Bearer old' });
  anHourLater(t);
  overrides[TOKEN] = () => [200, TOKENS];
  assert.deepEqual(await session.headers(), { Authorization: 'Bearer first' });
});
