import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground, reaches, runTool, shownFailure, showsResult } from '../support/client-page.js';
import {
  ERAS,
  startFaultServer,
  STREAMING_ERAS,
  textResult,
  toolNamed,
} from '../support/fault-server.js';
import { part, startPages, toolRow } from '../support/page.js';

const { open } = await startPages();

const LIST_CHANGES = { capabilities: { tools: { listChanged: true } } };

async function echoes(page, message) {
  await runTool(page, 'echo', { '/message': message });
  await showsResult(page, message);
  assert.deepEqual(await page.locator(part('error')).allTextContents(), []);
}

async function start(t, options) {
  const server = await startFaultServer(t, options);
  const page = await open(playground(server.url));
  await reaches(page, 'ready');
  return { server, page };
}

for (const era of ERAS) {
  test(`a ${era} server on another origin is listed and called`, async (t) => {
    const { server, page } = await start(t, { era });
    await echoes(page, 'hello');
    assert.equal(server.seen('tools/call').length, 1);
  });
}

for (const headers of ['MCP-Protocol-Version', 'Authorization']) {
  test(`a legacy server whose preflight allows only ${headers} and the session works`, async (t) => {
    const cors = { headers: `Content-Type, Mcp-Session-Id, ${headers}` };
    const { server, page } = await start(t, { era: 'legacy', cors });
    await echoes(page, 'hello');
    assert.deepEqual(server.seen('server/discover'), []);
    assert.equal(server.seen('notifications/initialized').length, 1);
  });
}

test('an expired session is renewed unnoticed', async (t) => {
  const { server, page } = await start(t, { era: 'legacy' });
  server.sessions.clear();
  await echoes(page, 'still here');
  assert.equal(server.seen('initialize').length, 2);
});

test('a broken stream resumes, and a refused GET stream is no error', async (t) => {
  const server = await startFaultServer(t, { era: 'legacy' });
  server.on('tools/call', (turn) =>
    turn.write('id: 1\ndata: \n\n').then(() => turn.response.end()),
  );
  server.on('GET', (turn) => {
    if (!turn.headers['last-event-id']) return turn.http(405);
    turn.send({ id: server.seen('tools/call')[0].message.id, result: textResult('resumed') });
  });
  await echoes(await open(playground(server.url)), 'resumed');
  assert.equal(server.seen('tools/call').length, 1);
});

test('a stream that ends without an answer says that the call may have run', async (t) => {
  const { server, page } = await start(t);
  server.on('tools/call', (turn) => turn.cut(), 1);
  await runTool(page, 'echo');
  assert.match((await shownFailure(page)).sentence, /The call may have run\.$/);
  assert.equal(server.seen('tools/call').length, 1);
  await echoes(page, 'again');
});

test('a list is retried', async (t) => {
  const server = await startFaultServer(t, { era: 'legacy' });
  server.on('tools/list', (turn) => turn.http(503), 2);
  await echoes(await open(playground(server.url)), 'listed');
});

test('a list that cannot be read again keeps its tools, and its error goes once it can', async (t) => {
  const { server, page } = await start(t, LIST_CHANGES);
  const stream = await server.first('stream');
  server.on('tools/list', (turn) => turn.error(-32603, 'Rebuilding'), 1);
  stream.send({ method: 'notifications/tools/list_changed' });
  assert.match((await shownFailure(page)).sentence, /Rebuilding/);
  assert.equal(await page.locator(toolRow('echo')).count(), 1);
  stream.send({ method: 'notifications/tools/list_changed' });
  await page.locator(part('error')).waitFor({ state: 'detached' });
});

test('a cut HTTP+SSE stream is reopened once, and a second cut is reported', async (t) => {
  const { server, page } = await start(t, { era: 'sse' });
  server.tools = [...server.tools, toolNamed('new')];
  server.stream.cut();
  await page.locator(toolRow('new')).waitFor();
  await echoes(page, 'reopened');
  server.on('GET', (turn) => turn.http(404));
  server.stream.cut();
  await reaches(page, 'failed');
});

test('a redirect within the origin is followed', async (t) => {
  const guard = (turn) => turn.request.url === '/mcp/' && turn.http(307, '', { Location: '/mcp' });
  const server = await startFaultServer(t, { guard });
  await echoes(await open(playground(`${server.url}/`)), 'moved');
  assert.equal(server.seen('tools/call').length, 1);
});

test('a changed endpoint drops all that was in flight', async (t) => {
  const { server, page } = await start(t, { era: 'legacy', ...LIST_CHANGES });
  const other = await startFaultServer(t, { tools: [toolNamed('other')] });
  server.on('tools/call', () => {});
  await runTool(page, 'echo');
  const [call, stream] = await Promise.all([server.first('tools/call'), server.first('stream')]);
  await page.locator('mcp-playground').evaluate((host, url) => (host.endpoint = url), other.url);
  await Promise.all([call.closed, stream.closed, server.first('DELETE')]);
  await page.locator(toolRow('other')).waitFor();
  assert.equal(await page.locator(`${toolRow('echo')}, ${part('result')}`).count(), 0);
  assert.deepEqual(other.seen('tools/call'), []);
});

for (const era of STREAMING_ERAS) {
  test(`a ${era} stream updates the list, and closes when the element is removed`, async (t) => {
    const { server, page } = await start(t, { era, ...LIST_CHANGES });
    const stream = await server.first('stream');
    server.tools = [toolNamed('new')];
    stream.send({ method: 'notifications/tools/list_changed' });
    await page.locator(toolRow('new')).waitFor();
    await page.locator('mcp-playground').evaluate((host) => host.remove());
    await stream.closed;
  });
}
