import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { inspect } from 'node:util';
import { OAuthSession } from '../../dist/lib/auth/oauth.js';
import {
  anHourLater,
  RESOURCE_METADATA,
  SERVER_METADATA,
  start,
  TOKEN,
} from '../support/auth-demo.js';
import { deferred, failureOf, textOf } from '../support/client.js';

test('signs in from a challenge, and steps up without losing a scope', async (t) => {
  const { client, session, signIn, opened, endpoint } = await start(t);
  await signIn((await failureOf(client.connect())).details);
  assert.ok(session.signedIn);
  assert.equal(textOf(await client.callTool('list_notes')), 'Buy tea.');

  const refusal = await failureOf(client.callTool('add_note', { note: 'Hi' }));
  assert.deepEqual([refusal.code, refusal.details.status], ['unauthorized', 403]);
  await signIn(refusal.details);
  assert.equal(textOf(await client.callTool('add_note', { note: 'Hi' })), 'Saved as note 2.');
  assert.deepEqual(
    opened.map(({ scope, resource }) => [scope, resource]),
    [
      ['notes:read', endpoint],
      ['notes:read notes:write', endpoint],
    ],
  );
});

test('reads only the Bearer challenge of a header that has several', async (t) => {
  const { signIn, opened } = await start(t, { scope: 'notes:write' });
  const challenge = 'Basic realm="scope=\\"no\\"", Bearer SCOPE=notes:read, DPoP scope="no"';
  await signIn({ status: 401, challenge });
  assert.equal(opened[0].scope, 'notes:write notes:read');
});

test('a token belongs to its endpoint alone, and signing out revokes it', async (t) => {
  const { session, signIn, endpoint, overrides } = await start(t);
  await signIn();
  assert.ok(new OAuthSession({ endpoint }).signedIn);
  assert.deepEqual(await new OAuthSession({ endpoint: `${endpoint}/other` }).headers(), {});
  const revoked = deferred();
  overrides['/protected/auth/revoke'] = () => revoked.resolve();
  session.signOut();
  assert.deepEqual(await session.headers(), {});
  await revoked;
});

describe('refresh', () => {
  test('happens once for all who need it, before an expired token is sent', async (t) => {
    const { client, session, signIn, endpoint, count } = await start(t);
    await signIn();
    const before = await session.headers();
    anHourLater(t);
    await Promise.all([client.listTools(), new OAuthSession({ endpoint }).headers()]);
    assert.notDeepEqual(await session.headers(), before);
    assert.equal(count(TOKEN), 2);
  });

  test('mends a 401 unnoticed', async (t) => {
    const { client, session, signIn, origin } = await start(t);
    await signIn();
    const token = (await session.headers()).Authorization.split(' ')[1];
    await fetch(`${origin}/protected/auth/revoke`, { method: 'POST', body: `token=${token}` });
    assert.equal(textOf(await client.callTool('list_notes')), 'Buy tea.');
  });

  for (const [status, signedIn, code] of [
    [400, false, 'unauthorized'],
    [503, true, 'oauthUnavailable'],
  ]) {
    test(`that meets HTTP ${status} ${signedIn ? 'keeps' : 'ends'} the sign-in`, async (t) => {
      const { client, session, signIn, overrides } = await start(t);
      await signIn();
      anHourLater(t);
      overrides[TOKEN] = () => [status, { error: 'invalid_grant' }];
      await assert.rejects(client.connect(), { code });
      assert.equal(session.signedIn, signedIn);
    });
  }

  test('does not undo a sign-out', async (t) => {
    const { session, signIn, overrides } = await start(t);
    await signIn();
    anHourLater(t);
    overrides[TOKEN] = () => {
      session.signOut();
      return [200, { token_type: 'Bearer', access_token: 'late' }];
    };
    assert.deepEqual(await session.headers(), {});
  });
});

describe('sign-in stops before any window is sent anywhere', () => {
  const cases = [
    ['oauthInsecure', SERVER_METADATA, { authorization_endpoint: 'javascript:alert(1)' }],
    ['oauthInsecure', SERVER_METADATA, { token_endpoint: 'http://auth.invalid/token' }],
    ['oauthNoPkce', SERVER_METADATA, { code_challenge_methods_supported: ['plain'] }],
    ['oauthPkceUnlisted', SERVER_METADATA, { code_challenge_methods_supported: undefined }],
    ['oauthWrongIssuer', SERVER_METADATA, { issuer: 'https://auth.invalid' }],
    ['oauthNoClient', SERVER_METADATA, { registration_endpoint: undefined }],
    ['oauthNoMetadata', SERVER_METADATA, { authorization_endpoint: undefined }],
    ['oauthWrongResource', RESOURCE_METADATA, { resource: 'https://other.invalid/protected/mcp' }],
    ['oauthInsecure', RESOURCE_METADATA, { authorization_servers: [7] }],
    ['oauthNotOffered', RESOURCE_METADATA, { authorization_servers: undefined }],
  ];
  for (const [code, path, changes] of cases) {
    test(`with ${code} for ${inspect(changes)}`, async (t) => {
      const { signIn, amend, opened } = await start(t);
      await amend(path, changes);
      await assert.rejects(signIn(), { code });
      assert.deepEqual(opened, []);
    });
  }

  test('for a resource whose path only starts like the endpoint’s', async (t) => {
    const { signIn, amend, origin } = await start(t);
    await amend(RESOURCE_METADATA, { resource: `${origin}/protected/m` });
    await assert.rejects(signIn(), { code: 'oauthWrongResource' });
  });

  test('with the service’s reason for refusing a registration', async (t) => {
    const { signIn, overrides } = await start(t);
    overrides['/protected/auth/register'] = () => [400, { error_description: 'No loopback' }];
    await assert.rejects(signIn(), { code: 'oauthRegistration', message: /No loopback/ });
  });
});

describe('an answer', () => {
  for (const name of ['state', 'iss']) {
    test(`with another ${name} is not redeemed`, async (t) => {
      const { signIn, count } = await start(t);
      const tamper = (query) => query.set(name, 'other');
      await assert.rejects(signIn(undefined, { tamper }), { code: 'oauthBadAnswer' });
      assert.equal(count(TOKEN), 0);
    });
  }

  test('that refuses is reported', async (t) => {
    const { signIn } = await start(t);
    await assert.rejects(signIn(undefined, { answer: 'deny' }), { code: 'oauthDeclined' });
  });

  test('that is malformed does not put its token into the error', async (t) => {
    const { signIn, overrides } = await start(t);
    overrides[TOKEN] = () => [200, { access_token: 'planted' }];
    const error = await failureOf(signIn());
    assert.equal(error.code, 'oauthBadAnswer');
    assert.doesNotMatch(inspect(error, { depth: null }), /planted/);
  });
});
