import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { scriptedServer, startServe, until } from '../support/cli.js';
import { playground, reaches, runTool, shownFailure, showsResult } from '../support/client-page.js';
import { startEverything } from '../support/everything.js';
import { ECHO, startFaultServer, toolNamed } from '../support/fault-server.js';
import { freePort } from '../support/http.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const { open, visit } = await startPages({
  '/list.json': (_, response) => response.end(JSON.stringify({ result: { tools: [ECHO] } })),
});

const status = (page) => page.locator('mcp-server-status');

/** server-everything on a port that it keeps. */
async function restartable(t) {
  const port = await freePort();
  let child;
  const start = () =>
    startEverything(t, 'streamableHttp', { port, onStart: (each) => (child = each) });
  const stop = () => (child.kill('SIGKILL'), once(child, 'exit'));
  return { url: await start(), start, stop };
}

for (const way of ['directly', 'through serve']) {
  test(`server-everything is stopped and started again, ${way}`, async (t) => {
    const server = await restartable(t);
    const page = await (way === 'directly'
      ? open(playground(server.url))
      : visit((await startServe(t, [server.url])).address));
    await runTool(page, 'echo', { '/message': 'first' });
    await showsResult(page, 'Echo: first');
    await page.fill(input('/message'), 'draft');
    await server.stop();
    await reaches(page, 'failed');
    await status(page).locator(part('connect')).waitFor();
    assert.equal(await page.inputValue(input('/message')), 'draft');
    await server.start();
    await page.click(part('run'));
    await showsResult(page, 'Echo: draft');
    await reaches(page, 'ready');
    assert.equal(await page.locator(part('error')).count(), 0);
  });
}

test('a renewed session has its lists read again', async (t) => {
  const server = await startFaultServer(t, { era: 'legacy' });
  const page = await open(playground(server.url));
  await reaches(page, 'ready');
  server.sessions.clear();
  server.tools = [ECHO, toolNamed('new')];
  await runTool(page, 'echo', { '/message': 'renewed' });
  await showsResult(page, 'renewed');
  await page.locator(toolRow('new')).waitFor();
});

test('a restarted child of serve has its lists read again', async (t) => {
  const page = await visit((await startServe(t, ['--', ...scriptedServer()])).address);
  await runTool(page, 'grow');
  await page.locator(toolRow('grown')).waitFor();
  await runTool(page, 'crash');
  assert.match((await shownFailure(page)).sentence, /exit code 3.*may have run\.$/);
  await page.locator(toolRow('grown')).waitFor({ state: 'detached' });
  await reaches(page, 'ready');
});

test('a list is read on request, and past its ttlMs when the reader comes', async (t) => {
  const server = await startFaultServer(t);
  server.on('tools/list', (turn) => turn.result({ tools: server.tools, ttlMs: 60_000 }));
  const page = await open(playground(server.url), {
    isolated: true,
    before: ({ clock }) => clock.install(),
  });
  await page.click(toolRow('echo'));
  server.tools = [ECHO, toolNamed('later')];
  await page.clock.fastForward(61_000);
  assert.equal(server.seen('tools/list').length, 1);
  await page.click(toolRow('echo'));
  await page.locator(toolRow('later')).waitFor();
  server.tools = [toolNamed('asked')];
  await page.click(part('refresh'));
  await page.locator(toolRow('asked')).waitFor();
  assert.equal(server.seen('tools/list').length, 3);
});

test('sessions that never last do not keep an idle page busy', async (t) => {
  const server = await startFaultServer(t, {
    era: 'legacy',
    capabilities: { tools: {}, prompts: {} },
  });
  const page = await open(playground(server.url));
  await reaches(page, 'ready');
  server.guard = (turn) => turn.method.endsWith('/list') && turn.http(404);
  await page.click(part('refresh'));
  await reaches(page, 'failed');
  assert.ok(server.seen('initialize').length < 8);
});

test('a snapshot stands in for a server that stops, until it is back', async (t) => {
  const server = await startFaultServer(t);
  const page = await open(playground(server.url, 'snapshot="/list.json"'));
  await reaches(page, 'ready');
  server.guard = (turn) => turn.http(502);
  await runTool(page, 'echo', { '/message': 'draft' });
  await status(page).getByText('this is a recording').waitFor();
  assert.equal(server.seen('tools/call').length, 1);
  server.guard = undefined;
  await page.click(part('connect'));
  await status(page).getByText('Connected').waitFor();
  await page.click(part('run'));
  await showsResult(page, 'draft');
});

test('a snapshot does not hide a CORS mistake', async (t) => {
  const server = await startFaultServer(t, { cors: { origin: false } });
  const before = (page) =>
    page.addInitScript(() =>
      addEventListener('mcp-error', ({ error }) => (window.code = error.code)),
    );
  const page = await open(playground(server.url, 'snapshot="/list.json"'), {
    before,
    isolated: true,
  });
  assert.match((await shownFailure(page)).fix, /^Access-Control-Allow-Origin/);
  assert.equal(await page.evaluate(() => window.code), 'diagnosisAllowOrigin');
  await page.locator(toolRow('echo')).waitFor();
});

test('offline, where no more code loads, one button leads back', async (t) => {
  const server = await startFaultServer(t);
  const page = await open(playground(server.url));
  await runTool(page, 'echo', { '/message': 'draft' });
  await showsResult(page, 'draft');
  await page.context().setOffline(true);
  await page.click(part('refresh'));
  await reaches(page, 'failed');
  await page.click(part('connect'));
  await status(page).getByText('Could not reach').waitFor();
  await page.context().setOffline(false);
  await page.click(part('connect'));
  await reaches(page, 'ready');
  assert.equal(await page.inputValue(input('/message')), 'draft');
});

test('a hidden session id is named, whatever the refusal says', async (t) => {
  const guard = (turn) => turn.method !== 'initialize' && turn.http(400, 'Bad Request');
  const server = await startFaultServer(t, { era: 'legacy', cors: { expose: '' }, guard });
  assert.match((await shownFailure(await open(playground(server.url)))).sentence, /Mcp-Session-Id/);
});

test('an unreadable answer shows in the wire log', async (t) => {
  const server = await startFaultServer(t);
  server.on('tools/call', (turn) =>
    turn.write('data: {"mean":NaN}\n\n').then(() => turn.response.end()),
  );
  const page = await open(playground(server.url));
  await runTool(page, 'echo');
  assert.match((await shownFailure(page)).sentence, /\{"mean":NaN\}/);
  await page.getByText('Wire log').click();
  await page.locator(part('log-summary'), { hasText: 'NaN' }).last().click();
  await page.locator(part('log-detail'), { hasText: /Not JSON-RPC[^]*\{"mean":NaN\}/ }).waitFor();
});

test('a watch that the server does not acknowledge is ended, and named', async (t) => {
  const server = await startFaultServer(t, {
    capabilities: { resources: { subscribe: true } },
    tools: [],
  });
  server.on('resources/list', (turn) =>
    turn.result({ resources: [{ name: 'a', uri: 'demo://a' }] }),
  );
  server.on('subscriptions/listen', (turn) =>
    turn.send({
      method: 'notifications/subscriptions/acknowledged',
      params: { notifications: {} },
    }),
  );
  const page = await open(playground(server.url));
  await page.locator(part('tab'), { hasText: 'Resources' }).click();
  await page.locator('[data-name="demo://a"]').click();
  await page.click(part('subscribe'));
  assert.match((await shownFailure(page)).sentence, /does not announce changes to demo:\/\/a/);
  await until(async () => (await page.getAttribute(part('subscribe'), 'aria-pressed')) === 'false');
});
