import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heard, openAssistant, say } from '../support/assistant-page.js';
import { answer, openSignIn, signIn } from '../support/auth-page.js';
import { startProtectedServer } from '../support/auth-provider.js';
import { playground, reaches, runTool, shownFailure, showsResult } from '../support/client-page.js';
import { startFaultServer } from '../support/fault-server.js';
import { part, startPages } from '../support/page.js';

const pages = await startPages();
const { open } = pages;
const KEY = 'api-key-header="X-Key"';
const wantsKey = (...refusal) => ({
  guard: (turn) => turn.headers['x-key'] !== 'good-key' && turn.http(401, ...refusal),
});

async function enterKey(scope, key = 'good-key') {
  await scope.locator(part('api-key')).fill(key);
  await scope.locator(part('api-key')).press('Enter');
}

/** All that a playground's store holds of runs and traffic. */
const heldBy = (box) =>
  box.evaluate(({ store: { state } }) => JSON.stringify([state.runs, state.log]));
const call = (box, message) =>
  box.evaluate((host, message) => host.callTool('echo', { message }), message);
const statusText = (page) => page.locator('mcp-server-status .details').innerText();

for (const kind of ['key', 'sign-in']) {
  test(`all boxes of an endpoint share a ${kind}, and forget the server’s answers with it`, async (t) => {
    const server =
      kind === 'key'
        ? await startFaultServer(t, wantsKey())
        : (await startProtectedServer(t)).server;
    const other = await startFaultServer(t);
    const given = kind === 'key' ? KEY : '';
    const page = await open(
      `${playground(server.url, given)}
      <mcp-playground endpoint="${server.url}" timeout="7" ${given}><mcp-result-view></mcp-result-view></mcp-playground>
      ${playground(server.url, `timeout="8" ${given}`)} ${playground(other.url)}`,
      { viewport: { width: 900, height: 3000 } },
    );
    const [first, ownLayout, disconnected, unrelated] = await page.locator('mcp-playground').all();
    const boxes = [first, ownLayout, disconnected];
    for (const box of boxes) await reaches(box, 'unauthorized');
    await (kind === 'key' ? enterKey(first) : signIn(page));
    for (const box of boxes) {
      await reaches(box, 'ready');
      await call(box, 'classified');
      await showsResult(box, 'classified');
    }
    await call(unrelated, 'public');
    await disconnected.evaluate((host) => host.disconnect());

    await ownLayout.locator(part('sign-out')).click();
    for (const box of [first, ownLayout]) await reaches(box, 'unauthorized');
    await page.getByText('classified').first().waitFor({ state: 'detached' });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    for (const box of boxes) assert.doesNotMatch(await heldBy(box), /classified|"echo"/);
    await showsResult(unrelated, 'public');
  });
}

for (const attribute of ['', 'tool="echo"']) {
  test(`a call that Forget key interrupts says that it may have run ${attribute}`, async (t) => {
    const server = await startFaultServer(t, { ...wantsKey(), era: 'legacy' });
    server.on('tools/call', (turn) => {
      const { progressToken } = turn.params._meta;
      turn.send({
        method: 'notifications/progress',
        params: { progressToken, progress: 1, message: 'classified' },
      });
    });
    const page = await open(playground(server.url, `${KEY} selected="echo" ${attribute}`));
    await enterKey(page);
    await page.click(part('run'));
    await page.locator(part('outcome'), { hasText: 'classified' }).waitFor();
    await page.click(part('sign-out'));
    await reaches(page, 'unauthorized');
    await page.getByText('may have run').first().waitFor();
    assert.doesNotMatch(await heldBy(page.locator('mcp-playground')), /classified/);
    assert.equal((await server.first('DELETE')).headers['x-key'], 'good-key');
  });
}

test('a server that wants a key never speaks of signing in, and its own words show', async (t) => {
  const server = await startFaultServer(
    t,
    wantsKey({ message: 'Keys expire after <b>30</b> days' }),
  );
  const page = await open(playground(server.url, KEY));
  await page.locator(part('status'), { hasText: 'Key needed' }).waitFor();
  await page.getByText('The server says: Keys expire after <b>30</b> days').waitFor();
  const failure = await page
    .locator('mcp-playground')
    .evaluate((host) => host.callTool('echo').catch(({ code, message }) => [code, message]));
  assert.deepEqual(failure, ['unauthorized', 'This server asks for a valid key.']);
  assert.equal(await page.getByText(/sign.in/i).count(), 0);
});

test('a 401’s explanation shows from each place where servers put it, without the key', async (t) => {
  const server = await startFaultServer(t);
  const page = await open(playground(server.url, KEY));
  const refusals = {
    text: ['text wrong-key-0123'],
    rpc: [{ jsonrpc: '2.0', id: null, error: { code: -32001, message: 'rpc' } }],
    oauth: [{ error: 'invalid_token', error_description: 'oauth' }],
    problem: [{ detail: 'problem' }],
    header: ['', { 'WWW-Authenticate': 'Bearer error_description="header"' }],
  };
  for (const [word, refusal] of Object.entries(refusals)) {
    server.guard = (turn) => turn.http(401, ...refusal);
    await enterKey(page, 'wrong-key-0123');
    await page.getByText(`The server says: ${word}`).waitFor();
    assert.doesNotMatch(await statusText(page), /wrong-key/);
  }
});

test('after a 403 for one call, another key can be entered', async (t) => {
  const server = await startFaultServer(t);
  server.on('tools/call', (turn) =>
    turn.headers['x-key'] === 'good-key' ? server.answer(turn) : turn.http(403, 'Read-only key'),
  );
  const page = await open(playground(server.url, KEY));
  await enterKey(page, 'weak-key');
  await runTool(page, 'echo', { '/message': 'allowed' });
  assert.match((await shownFailure(page)).sentence, /403. Read-only key/);
  await enterKey(page);
  await page.click(part('run'));
  await showsResult(page, 'allowed');
  assert.equal(server.seen('tools/call').length, 2);
});

test('no key is asked for where the endpoint has no host', async () => {
  const page = await open(playground('http://', KEY));
  assert.match((await shownFailure(page)).sentence, /not an http or https address/);
  assert.equal(await page.locator(part('api-key')).count(), 0);
});

test('Sign in opens one window for a double click, and works at once after that was closed', async () => {
  const page = await open(playground('/protected/mcp'));
  let windows = 0;
  page.context().on('page', () => windows++);
  const opened = page.context().waitForEvent('page');
  await page.dblclick(part('sign-in'));
  await page.locator(part('sign-in-link')).waitFor();
  await (await opened).close();
  await answer(await openSignIn(page));
  await reaches(page, 'ready');
  assert.equal(windows, 2);
});

test('while the token service is down, the reader stays signed in and can try again', async (t) => {
  const { server, issuer, tokens } = await startProtectedServer(t);
  const page = await open(playground(server.url));
  await signIn(page);
  await reaches(page, 'ready');
  tokens.clear();
  const headers = { 'Access-Control-Allow-Origin': '*' };
  await page.route(`${issuer}/token`, (route) => route.fulfill({ status: 503, headers }));
  await page.reload();
  assert.match((await shownFailure(page)).sentence, /not available right now \(HTTP 503\)/);
  assert.equal(await page.locator(part('sign-in')).count(), 0);
  await page.unrouteAll();
  await page.click(part('connect'));
  await reaches(page, 'ready');
});

test('Forget key clears a conversation that called the server, but for the call under way', async (t) => {
  const server = await startFaultServer(t, wantsKey());
  const callEcho = { calls: [{ name: 'echo', args: { message: 'hi' } }] };
  const { page } = await openAssistant(
    pages,
    t,
    [callEcho, { text: 'It said classified.' }, callEcho],
    {
      root: `endpoint="${server.url}" ${KEY}`,
    },
  );
  const assistant = page.locator('mcp-assistant');
  await enterKey(page);
  await reaches(page, 'ready');
  await say(page, 'echo hi');
  await assistant.locator(part('confirm')).click();
  await heard(page, 'classified');
  server.on('tools/call', () => {});
  const arrived = server.next('tools/call');
  await say(page, 'echo again');
  await assistant.locator(part('confirm')).click();
  await arrived;
  await page.click(part('sign-out'));
  await assistant.getByText('may have run').waitFor();
  assert.equal(await page.getByText('classified').count(), 0);
});
