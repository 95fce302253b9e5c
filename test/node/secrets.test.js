import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseJson } from '../../dist/lib/base/json.js';
import {
  addArguments,
  isLabelled,
  MASK,
  maskUrl,
  secrecyOf,
  Secrets,
  withoutSecrets,
} from '../../dist/lib/base/secrets.js';
import { clientFor, textOf } from '../support/client.js';
import { startFaultServer, STREAMING_ERAS, textResult } from '../support/fault-server.js';

function secretsOf(...values) {
  const secrets = new Secrets();
  for (const value of values) secrets.add(value);
  return secrets;
}

test('names count as whole words', () => {
  const names = {
    secret:
      'api_key apiKey X-API-Key APIKEY secret_key github_token PGPASSWORD newPassword2 ' +
      'AWS_SECRET_ACCESS_KEY clientSecret Authorization accessToken',
    likely: 'token NPM_TOKEN X-Auth DB_PASS password_confirmation API_KEY_PROD',
    possible: 'key STRIPE_KEY issue_key Cookie Mcp-Session-Id',
    plain:
      'keyspace keyword monkey X-Author SORT_KEY AUTH_METHOD page_token nextPageToken max_tokens ' +
      'token_count secret_name password_length api_key_id secretary bypass tokenizer public_key ' +
      'Idempotency-Key SSH_AUTH_SOCK XDG_SESSION_TYPE WWW-Authenticate',
  };
  for (const [secrecy, list] of Object.entries(names))
    for (const name of list.split(' ')) assert.equal(secrecyOf(name), secrecy, name);
  assert.equal(
    maskUrl('https://me:pw@a.test/mcp?keyspace=production&key=abc&author=bob'),
    `https://a.test/mcp?keyspace=production&key=${MASK}&author=bob`,
  );
});

test('an echo is masked in every spelling', () => {
  const key = 'sk+live/"é😀 42';
  const escaped = key.replace(/[^]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const inJson = (text) => JSON.stringify(text).slice(1, -1);
  const spellings = [
    key,
    escaped,
    inJson(key).replace('+', '\\u002B').replace('/', '\\/'),
    inJson(inJson(key).replace('+', '\\u002b')),
    encodeURIComponent(key),
    new URLSearchParams({ key }).toString().slice('key='.length),
  ];
  for (const spelling of spellings)
    assert.equal(secretsOf(key).redact(`<${spelling}>`), `<${MASK}>`, spelling);
  assert.equal(secretsOf('hunter2').redact('a\\nhunter2 hunter22'), `a\\n${MASK} hunter22`);
  const long = 'eyJ0.a-b_'.repeat(1500);
  assert.equal(secretsOf(`Bearer ${long}`).redact(`<${long}>`), `<${MASK}>`);
});

test('a key of digits is masked as text and as a number, but not inside another number', () => {
  const secrets = secretsOf('48151623', '12345678901234567890');
  const echo = parseJson(
    '[48151623, 12345678901234567890, "key 48151623.", 148151623, 0.48151623]',
  );
  assert.deepEqual(secrets.mask(echo), [MASK, MASK, `key ${MASK}.`, 148151623, 0.48151623]);
});

test('an ordinary word is left, unless labelled ones are asked for', () => {
  const [page, file] = [new Secrets(), new Secrets(isLabelled)];
  for (const word of ['production', 'postgres', 'password', 'Shakespeare', '1234']) page.add(word);
  file.addAll(page);
  const ordinary = {
    password: { env: 'production', id: 1234 },
    text: 'By Shakespeare: postgres_query runs in production. Reset your password.',
  };
  const labelled = {
    password: 'postgres',
    text: 'Bearer production, postgres://postgres:postgres@db',
  };
  assert.deepEqual(page.mask([ordinary, labelled]), [ordinary, labelled]);
  assert.deepEqual(file.mask([ordinary, labelled]), [
    ordinary,
    { password: MASK, text: `Bearer ${MASK}, postgres://postgres:${MASK}@db` },
  ]);
});

test('masking copies only what it changes, and merges no members', () => {
  const rows = [{ id: 1 }];
  const masked = secretsOf('first-key-1', 'other-key-2').mask({
    rows,
    'first-key-1': 1,
    'other-key-2': 2,
  });
  assert.equal(masked.rows, rows);
  assert.deepEqual(Object.values(masked), [rows, 1, 2]);
});

test('passwords are found however the schema reaches them', () => {
  const password = { type: 'string', format: 'password' };
  const object = (properties, more) => ({ type: 'object', properties, ...more });
  const cases = [
    [object({ a: password, b: { $ref: '#/nowhere' } }), { a: 'x' }],
    [object({ a: { anyOf: [{ type: 'string', format: 'email' }, password] } }), { a: 'x' }],
    [object({ a: { $ref: '#/$defs/a%20b' } }, { $defs: { 'a b': password } }), { a: 'x' }],
    [object({ a: { $ref: '#/$defs/P', $defs: { P: password } } }), { a: 'x' }],
    [object({ a: { $ref: '#p' } }, { $defs: { P: { $anchor: 'p', ...password } } }), { a: 'x' }],
    [
      object({ a: password, next: { $ref: '#' } }, { allOf: [{ $ref: '#' }] }),
      { next: { a: 'x' } },
    ],
    [object({}, { if: {}, then: object({ a: { writeOnly: true } }) }), { a: 'x' }],
    [object({ map: { additionalProperties: password } }), { map: { a: 'x' } }],
    [object({ map: { patternProperties: { '^a': password } } }), { map: { a: 'x' } }],
    [object({ pair: { prefixItems: [{}, password] } }), { pair: ['user', 'x'] }],
    [object({ list: { items: { oneOf: [object({ a: password })] } } }), { list: [{ a: 'x' }] }],
    [undefined, { api_key: 'x', login: { Password: 'x' }, secrets: { DB: 'x' } }],
    [true, { headers: [{ name: 'Authorization', value: 'x' }], url: 'redis://me:x@db/0' }],
  ];
  for (const [schema, args] of cases) {
    const expected = JSON.stringify(args).replace(/\bx\b/g, MASK);
    assert.equal(JSON.stringify(withoutSecrets(schema, args, MASK)), expected);
  }
  assert.deepEqual(withoutSecrets(object({ a: password }), { a: 'x', b: 'y' }), { b: 'y' });
});

test('a secret among arguments is known again wherever it is repeated', () => {
  const secrets = new Secrets();
  assert.deepEqual(addArguments(secrets, undefined, { password: 'a b/c1' }), { password: MASK });
  assert.equal(secrets.redact('vault://ann/a%20b%2Fc1'), `vault://ann/${MASK}`);
});

test('ordinary arguments are left as they are', () => {
  const schema = { properties: { secret: { enum: ['vault'] }, api_key: { default: 'DEMO_KEY' } } };
  const args = {
    token: 'ethereum',
    swap: { token: `0x${'a1'.repeat(20)}` },
    page_token: 'CAoQAA-1x9',
    key: 'user:1234',
    max_tokens: 100000000,
    remember_password: true,
    secret: 'vault',
    api_key: 'DEMO_KEY',
  };
  assert.equal(withoutSecrets(schema, args, MASK), args);
});

for (const era of STREAMING_ERAS) {
  test(`a list of a ${era} server is never masked, and a password is sent but not logged`, async (t) => {
    const server = await startFaultServer(t, { era });
    const pin = { type: 'string', format: 'password', 'x-mcp-header': 'Pin' };
    const properties = { tenant: { type: 'string', default: 'tenant-key-1' }, pin };
    const tools = [{ name: 'login', inputSchema: { type: 'object', properties } }];
    server.on('tools/list', (turn) => turn.result({ tools }));
    server.on('tools/call', (turn) =>
      turn.result(textResult(`Hello ${turn.message.params.arguments.pin}`)),
    );
    const log = new Set();
    const client = clientFor(t, `${server.url}?api_key=tenant-key-1`, {
      onExchange: (exchange) => log.add(exchange),
    });
    assert.deepEqual(await client.listTools(), tools);
    const args = { tenant: 'tenant-key-1', pin: 'pässword-1' };
    assert.equal(textOf(await client.callTool('login', args)), `Hello ${MASK}`);
    assert.equal(textOf(await client.callTool('login', { pin: 'there' })), 'Hello there');
    server.on('tools/call', (turn) => turn.result(textResult(turn.params.arguments.token)));
    assert.equal(textOf(await client.callTool('login', { token: 'usd-coin' })), 'usd-coin');
    assert.deepEqual(server.seen('tools/call')[0].message.params.arguments, args);
    assert.doesNotMatch(JSON.stringify([...log]), /tenant-key|ssword-1|base64|"there"/);
  });
}
