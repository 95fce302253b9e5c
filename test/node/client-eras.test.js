import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { createDemoHandler } from '../../demo/server/mcp.js';
import { ExactNumber } from '../../dist/lib/client.js';
import { clientFor, deferred, failureOf, pair, textOf } from '../support/client.js';
import { ECHO, ERAS, STREAMING_ERAS, textResult, toolNamed } from '../support/fault-server.js';
import { serve } from '../support/http.js';

const names = (items) => items.map(({ name }) => name);

for (const era of ERAS) {
  describe(`a ${era} server`, () => {
    test('is found with no setting, listed and called', async (t) => {
      const { server, client } = await pair(t, { era });
      assert.deepEqual(await client.listTools(), [ECHO]);
      assert.equal(client.server.protocolVersion, server.version);
      assert.equal(client.server.info.name, `${era}-server`);
      assert.equal(textOf(await client.callTool('echo', { message: '台北 🙂\n' })), '台北 🙂\n');
      assert.equal(server.seen('tools/call').length, 1);
    });

    test('has its pages gathered, and a malformed tool costs only itself', async (t) => {
      const { server, client } = await pair(t, { era });
      const pages = {
        undefined: { tools: [toolNamed('a'), null], nextCursor: '' },
        '': { tools: [{ name: 7 }, toolNamed('b')], nextCursor: 'last' },
        last: { tools: [toolNamed('a'), toolNamed('c')], nextCursor: 'last' },
      };
      server.on('tools/list', (turn) => turn.result(pages[turn.params.cursor]));
      const { items, skipped } = await client.list('tools');
      assert.deepEqual(names(items), ['a', 'b', 'c']);
      assert.equal(skipped.length, 2);
    });

    test('that stays silent times out, and the call is not sent again', async (t) => {
      const { server, client } = await pair(t, { era });
      t.mock.timers.enable({ apis: ['setTimeout'] });
      server.on('tools/call', () => t.mock.timers.tick(60_000), 1);
      const error = await failureOf(client.callTool('echo'));
      assert.deepEqual([error.code, error.details.mayHaveRun], ['timeout', true]);
      assert.equal(textOf(await client.callTool('echo')), 'done');
      assert.equal(server.seen('tools/call').length, 2);
    });

    test('is told of a cancellation in its own way', async (t) => {
      const { server, client } = await pair(t, { era });
      const control = new AbortController();
      server.on('tools/call', () => control.abort());
      const error = await failureOf(client.callTool('echo', {}, { signal: control.signal }));
      assert.equal(error.name, 'AbortError');
      const [call] = server.seen('tools/call');
      await call.closed;
      if (era === 'modern') return assert.deepEqual(server.seen('notifications/cancelled'), []);
      const notice = await server.first('notifications/cancelled');
      assert.equal(notice.params.requestId, call.message.id);
    });
  });
}

for (const era of STREAMING_ERAS) {
  describe(`the streams of a ${era} server`, () => {
    test('bring progress and log messages to their own call', async (t) => {
      const { server, client } = await pair(t, { era });
      server.on('tools/call', (turn) => {
        const { progressToken } = turn.params._meta;
        const progress = (params) => turn.send({ method: 'notifications/progress', params });
        progress({ progressToken, progress: 1, total: 2, message: 'half' });
        progress({ progressToken: 'another', progress: 9 });
        turn.send({ method: 'notifications/message', params: { level: 'info', data: 'hello' } });
        turn.result(textResult('done'));
      });
      const seen = [];
      const note = (value) => seen.push(value);
      await client.callTool('echo', {}, { onProgress: note, onLog: note });
      assert.deepEqual(seen, [
        { progress: 1, total: 2, message: 'half' },
        { level: 'info', data: 'hello' },
      ]);
    });

    test('are asked for log messages where the server has any', async (t) => {
      const { server, client } = await pair(t, { era, capabilities: { tools: {}, logging: {} } });
      await client.connect();
      client.listen();
      await client.callTool('echo', {}, { onLog() {} });
      const level =
        era === 'modern'
          ? server.seen('tools/call')[0].params._meta['io.modelcontextprotocol/logLevel']
          : (await server.first('logging/setLevel')).params.level;
      assert.equal(level, 'debug');
    });

    test('announce a changed list, and end with the client', async (t) => {
      const heard = deferred();
      const capabilities = { tools: { listChanged: true } };
      const { server, client } = await pair(
        t,
        { era, capabilities },
        { onNotification: heard.resolve },
      );
      await client.listTools();
      client.listen();
      const stream = await server.first('stream');
      server.tools = [toolNamed('new')];
      stream.send({ method: 'notifications/tools/list_changed' });
      assert.equal(await heard, 'notifications/tools/list_changed');
      assert.deepEqual(names(await client.listTools()), ['new']);
      client.close();
      await stream.closed;
    });

    test('bring updates of a subscribed resource', async (t) => {
      const heard = deferred();
      const onNotification = (_, params) => heard.resolve(params.uri);
      const capabilities = { resources: { subscribe: true } };
      const { server, client } = await pair(t, { era, capabilities }, { onNotification });
      server.on('resources/subscribe', (turn) => turn.result({}));
      server.on('resources/unsubscribe', (turn) => turn.result({}));
      const uri = 'demo://a';
      await client.subscribe(uri);
      const stream = await server.first('stream');
      if (era === 'modern')
        assert.deepEqual(stream.params.notifications.resourceSubscriptions, [uri]);
      else assert.equal(server.seen('resources/subscribe')[0].params.uri, uri);
      stream.send({ method: 'notifications/resources/updated', params: { uri } });
      assert.equal(await heard, uri);
      await client.subscribe(uri, false);
      if (era === 'modern') await stream.closed;
      else assert.equal(server.seen('resources/unsubscribe').length, 1);
    });
  });
}

for (const protocol of ['2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26']) {
  test(`the official SDK's server speaks a pinned ${protocol}`, async (t) => {
    const { origin, close } = await serve(createDemoHandler());
    t.after(close);
    const client = clientFor(t, origin, { protocol });
    assert.equal(textOf(await client.callTool('add', { a: 3, b: 5 })), '8');
    assert.equal(client.server.protocolVersion, protocol);
    assert.match((await client.readResource('demo://planets/Mars')).contents[0].text, /3390/);
    const prompt = await client.getPrompt('postcard', { planet: 'Mars' });
    assert.match(prompt.messages[0].content.text, /Mars/);
    const ref = { type: 'ref/prompt', name: 'postcard' };
    const values = await client.complete({ ref, argument: { name: 'planet', value: 'm' } });
    assert.deepEqual(values, ['Mercury', 'Mars']);
  });
}

test('a modern list takes one round trip, and a later list is fresh', async (t) => {
  const { server, client } = await pair(t);
  server.on('server/discover', (turn) =>
    server.first('tools/list').then(() => server.answer(turn)),
  );
  await client.listTools();
  assert.equal(server.turns.length, 2);
  server.tools = [];
  assert.deepEqual(await client.listTools(), []);
});

test('a listing long after the connection does not get the early page', async (t) => {
  const { server, client } = await pair(t);
  await client.connect();
  await server.first('tools/list');
  server.tools = [];
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() + 60_000 });
  assert.deepEqual(await client.listTools(), []);
});

test('a legacy session carries its id and version, and is ended on close', async (t) => {
  const { server, client } = await pair(t, { era: 'legacy' });
  await client.callTool('echo');
  const { headers } = server.seen('tools/call')[0];
  assert.equal(headers['mcp-session-id'], 'session-1');
  assert.equal(headers['mcp-protocol-version'], '2025-11-25');
  client.close();
  assert.equal((await server.first('DELETE')).headers['mcp-session-id'], 'session-1');
});

test('a modern call mirrors its marked arguments, and a tool that misuses the mark is left out', async (t) => {
  const marked = (type) => ({
    inputSchema: { type: 'object', properties: { at: { type, 'x-mcp-header': 'At' } } },
  });
  const tools = ['string', 'number', 'null'].map((type) => toolNamed(type, marked(type)));
  const { server, client } = await pair(t, { tools });
  assert.deepEqual(names(await client.listTools()), ['string']);
  await client.callTool('string', { at: 'Hello, 世界' });
  const { headers } = server.seen('tools/call')[0];
  assert.equal(headers['mcp-name'], 'string');
  assert.equal(headers['mcp-param-at'], '=?base64?SGVsbG8sIOS4lueVjA==?=');
});

test('long numbers keep their digits in both directions', async (t) => {
  const { server, client } = await pair(t);
  const digits = '9007199254740993123';
  server.on('tools/call', ({ message, response }) =>
    response.end(`{"jsonrpc":"2.0","id":${message.id},"result":{"structuredContent":[${digits}]}}`),
  );
  const result = await client.callTool('echo', { id: new ExactNumber(digits) });
  assert.ok(server.seen('tools/call')[0].body.includes(`"id":${digits}`));
  assert.equal(String(result.structuredContent[0]), digits);
});

for (const [era, version, protocol] of [
  ['modern', '2099-01-01'],
  ['legacy', '2023-01-01'],
  ['legacy', '2025-06-18', '2025-11-25'],
  ['modern', '2026-07-28', '2025-11-25'],
]) {
  test(`a ${version} server and ${protocol ?? 'this client'} share no version`, async (t) => {
    const { client } = await pair(t, { era, version }, { protocol });
    const error = await failureOf(client.connect());
    assert.deepEqual([error.code, error.params.theirs], ['noSharedVersion', version]);
  });
}
