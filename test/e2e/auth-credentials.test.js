import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground, reaches, runTool, shownFailure, showsResult } from '../support/client-page.js';
import { startFaultServer, textResult } from '../support/fault-server.js';
import { input, part, startPages } from '../support/page.js';
import { collectOutputs, recordEvents } from '../support/secret-search.js';

const { open } = await startPages();

const KEY = 'planted-key-0123';
const requires = (header, value, status = 401) => ({
  guard: (turn) => turn.headers[header] !== value && turn.http(status),
});
const carried = (server) => JSON.stringify(server.turns.map(({ headers }) => headers));

async function enter(page, name, text) {
  await page.fill(part(name), text);
  await page.press(part(name), 'Enter');
}

async function connectWithHeaders(page) {
  await page.locator('mcp-playground').evaluate(async (host, key) => {
    await customElements.whenDefined('mcp-playground');
    host.headers = async () => ({ 'X-Api-Key': key });
    await host.connect().catch(() => {});
  }, KEY);
}

for (const status of [401, 403]) {
  test(`the reader’s key is asked for, refused with ${status}, kept and forgotten`, async (t) => {
    const server = await startFaultServer(t, requires('x-api-key', KEY, status));
    const page = await open(playground(server.url, 'api-key-header="X-Api-Key"'));
    await reaches(page, 'unauthorized');
    await page.locator(part('api-key')).waitFor();
    assert.equal(await page.locator(part('error')).count(), 0);
    await enter(page, 'api-key', 'wrong');
    assert.equal(
      (await shownFailure(page)).sentence,
      `The server refused this key (HTTP ${status}).`,
    );
    await enter(page, 'api-key', ` ${KEY} `);
    await reaches(page, 'ready');
    await page.reload();
    await reaches(page, 'ready');
    await page.click(part('sign-out'));
    await reaches(page, 'unauthorized');
    assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);
  });
}

test('a call that needs a key waits for it, also where storage is blocked', async (t) => {
  const server = await startFaultServer(t);
  server.on('tools/call', (turn) =>
    turn.headers.authorization === `Bearer ${KEY}` ? server.answer(turn) : turn.http(401),
  );
  const blockStorage = () =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  const page = await open(playground(server.url, 'api-key-header="Authorization"'), {
    isolated: true,
    before: (page) => page.addInitScript(blockStorage),
  });
  await runTool(page, 'echo', { '/message': 'waited' });
  await page.locator(part('outcome'), { hasText: 'Enter a key' }).waitFor();
  await enter(page, 'api-key', KEY);
  await showsResult(page, 'waited');
  assert.equal(server.seen('tools/call').length, 2);
});

test('cookies go to another origin only with credentials="include"', async (t) => {
  const options = { ...requires('cookie', 'user=ada'), cors: { credentials: true } };
  const server = await startFaultServer(t, options);
  const before = (page) =>
    page.context().addCookies([{ name: 'user', value: 'ada', url: server.origin }]);
  await reaches(await open(playground(server.url), { before }), 'unauthorized');
  await reaches(await open(playground(server.url, 'credentials="include"'), { before }), 'ready');
});

test('a typed endpoint gets none of the page’s credentials, and the page’s own gets them back', async (t) => {
  const own = await startFaultServer(t, { cors: { credentials: true } });
  const typed = await startFaultServer(t, { era: 'legacy', cors: { credentials: true } });
  const attributes =
    'editable-endpoint credentials="include" api-key-header="X-Reader" loading="manual"';
  const page = await open(playground(own.url, attributes));
  await page.context().addCookies([{ name: 'user', value: 'planted', url: own.origin }]);
  await connectWithHeaders(page);
  await enter(page, 'api-key', 'planted-by-reader');
  await enter(page, 'endpoint', typed.url.replace('http://', ''));
  await page.locator(part('server-name'), { hasText: 'legacy-server' }).waitFor();
  await runTool(page, 'echo', { '/message': 'elsewhere' });
  await showsResult(page, 'elsewhere');
  assert.doesNotMatch(carried(typed), /planted/);

  await enter(page, 'endpoint', own.url);
  await page.locator(part('server-name'), { hasText: 'modern-server' }).waitFor();
  const { cookie, 'x-api-key': key, 'x-reader': readers } = own.turns.at(-1).headers;
  assert.deepEqual([cookie, key, readers], ['user=planted', KEY, 'planted-by-reader']);
});

test('a redirect to another origin is named, and no credential follows it', async (t) => {
  const other = await startFaultServer(t);
  const guard = (turn) => turn.http(307, '', { Location: other.url });
  const server = await startFaultServer(t, { guard });
  const page = await open(playground(`${server.url}?token=${KEY}`, 'loading="manual"'));
  await connectWithHeaders(page);
  assert.equal((await shownFailure(page)).fix, other.url);
  assert.doesNotMatch(carried(other), /planted/);
});

test('a header of the page’s that CORS refuses is named, and the probes do not carry it', async (t) => {
  const server = await startFaultServer(t, { era: 'tutorial' });
  const page = await open(playground(server.url, 'loading="manual"'));
  await connectWithHeaders(page);
  assert.match((await shownFailure(page)).sentence, /does not list X-Api-Key\.$/);
  assert.ok(server.seen('ping').length > 0);
  assert.doesNotMatch(carried(server), /planted/);
});

test('a planted secret is in no output, though the server echoes it', async (t) => {
  const server = await startFaultServer(t, { era: 'legacy' });
  const attributes = 'share editable-endpoint api-key-header="X-Reader" loading="manual"';
  const page = await open(playground(`${server.url}?api_key=planted-in-url`, attributes), {
    isolated: true,
    before: recordEvents,
  });
  await connectWithHeaders(page);
  await enter(page, 'api-key', 'planted-by-reader');
  const echo = ({ request, headers }) => `Echo ${request.url} ${JSON.stringify(headers)}`;
  server.on('tools/call', (turn) => turn.http(500, `${turn.headers['x-reader']} ${echo(turn)}`), 1);
  await runTool(page, 'echo');
  const { sentence } = await shownFailure(page);
  server.on('tools/call', (turn) => turn.result(textResult(echo(turn))));
  await page.fill(input('/message'), 'again');
  await page.click(part('run'));
  await showsResult(page, 'x-reader');

  const outputs = sentence + (await collectOutputs(page));
  assert.match(carried(server), /planted-by-reader/);
  for (const sign of ['x-reader', 'curl', 'mcp-error', 'mcp-message'])
    assert.ok(outputs.includes(sign), sign);
  assert.equal(outputs.match(/.{0,80}planted.{0,20}/g), null);
});
