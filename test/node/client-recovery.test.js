import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { clientFor, deferred, failureOf, pair, textOf } from '../support/client.js';
import { startFaultServer, textResult, toolNamed } from '../support/fault-server.js';

const concurrently = { concurrency: true };

describe('an expired session', concurrently, () => {
  test('is renewed once for all the calls that meet it', async (t) => {
    const { server, client } = await pair(t, { era: 'legacy' });
    await client.connect();
    server.sessions.clear();
    const messages = ['a', 'b', 'c'];
    const results = await Promise.all(
      messages.map((message) => client.callTool('echo', { message })),
    );
    assert.deepEqual(results.map(textOf), messages);
    assert.equal(server.seen('initialize').length, 2);
    assert.equal(server.seen('initialize')[1].headers['mcp-session-id'], undefined);
  });

  test('that expires again is reported', async (t) => {
    const { server, client } = await pair(t, { era: 'legacy' });
    server.on('tools/call', (turn) => turn.http(404));
    const error = await failureOf(client.callTool('echo'));
    assert.deepEqual([error.code, error.details.mayHaveRun], ['sessionExpired', undefined]);
    assert.equal(server.seen('tools/call').length, 2);
  });

  test('gets its stream and subscriptions back', async (t) => {
    const { server, client } = await pair(t, { era: 'legacy' });
    server.on('resources/subscribe', (turn) => turn.result({}));
    await client.subscribe('demo://a');
    await server.first('stream');
    server.sessions.clear();
    const renewed = Promise.all([server.next('stream'), server.next('resources/subscribe')]);
    await client.listTools();
    for (const turn of await renewed) assert.equal(turn.headers['mcp-session-id'], 'session-2');
  });
});

describe('a call is sent once, and may have run, after', concurrently, () => {
  const faults = {
    'a broken stream': ['noAnswer', (turn) => turn.cut()],
    'a stream that just ends': ['noAnswer', (turn) => (turn.write(''), turn.response.end())],
    'an empty answer': ['noAnswer', (turn) => turn.http(202)],
    'another request’s answer': ['wrongId', (turn) => turn.reply({ id: 999, result: {} })],
    'a dropped connection': ['unreachable', (turn) => turn.response.destroy()],
    'half a JSON body': ['notMcp', (turn) => turn.http(200, '{"jsonrpc":"2.0","res')],
    'HTTP 500': ['httpError', (turn) => turn.http(500)],
    'HTTP 503 with Retry-After': ['httpError', (turn) => turn.http(503, '', { 'Retry-After': 1 })],
  };
  for (const era of ['modern', 'legacy']) {
    for (const [name, [code, fault]] of Object.entries(faults)) {
      test(`${name} (${era})`, async (t) => {
        const { server, client } = await pair(t, { era });
        server.on('tools/call', fault, 1);
        const error = await failureOf(client.callTool('echo'));
        assert.deepEqual([error.code, error.details.mayHaveRun], [code, true]);
        assert.match(error.message, /may have run\.$/);
        assert.equal(server.seen('tools/call').length, 1);
        assert.equal(textOf(await client.callTool('echo')), 'done');
      });
    }
  }

  test('the end of an HTTP+SSE stream, which each open call reports once', async (t) => {
    const closed = deferred();
    const { server, client } = await pair(t, { era: 'sse' }, { onClose: closed.resolve });
    server.on('tools/call', () => server.seen('tools/call').length === 2 && server.stream.cut());
    const errors = await Promise.all([1, 2].map(() => failureOf(client.callTool('echo'))));
    const message = 'The connection ended without an answer.';
    for (const error of errors) assert.equal(error.message, `${message} The call may have run.`);
    assert.equal((await closed).message, message);
    assert.equal((await failureOf(client.callTool('echo'))).details.mayHaveRun, undefined);
  });

  test('the client is closed', async (t) => {
    const { server, client } = await pair(t);
    server.on('tools/call', () => client.close());
    const error = await failureOf(client.callTool('echo'));
    assert.deepEqual([error.code, error.details.mayHaveRun], ['closed', true]);
    await server.seen('tools/call')[0].closed;
  });
});

describe('a call that did not run', concurrently, () => {
  const refusals = {
    '-32020': (turn) => turn.error(-32020, 'Header mismatch', { status: 400 }),
    '-32022': (turn) =>
      turn.error(-32022, 'Unsupported', { status: 400, data: { supported: ['2026-07-28'] } }),
    401: (turn) => turn.http(401),
  };
  const auth = { headers: () => ({}), recover: async () => true };
  for (const [name, refusal] of Object.entries(refusals)) {
    test(`is sent once more after ${name}, and no more`, async (t) => {
      const { server, client } = await pair(t, {}, { auth });
      server.on('tools/call', refusal, 3);
      assert.equal((await failureOf(client.callTool('echo'))).details.mayHaveRun, undefined);
      assert.equal(server.seen('tools/call').length, 2);
      assert.equal(textOf(await client.callTool('echo')), 'done');
    });
  }

  test('gets the headers of the changed schema after -32020', async (t) => {
    const { server, client } = await pair(t);
    await client.listTools();
    const properties = { message: { type: 'string', 'x-mcp-header': 'Message' } };
    server.tools = [toolNamed('echo', { inputSchema: { type: 'object', properties } })];
    server.on('tools/call', refusals['-32020'], 1);
    await client.callTool('echo', { message: 'hi' });
    assert.equal(server.seen('tools/call')[1].headers['mcp-param-message'], 'hi');
  });

  test('is left to the reader after 429', async (t) => {
    const { server, client } = await pair(t);
    server.on('tools/call', (turn) => turn.http(429, '', { 'Retry-After': 1 }), 1);
    assert.equal((await failureOf(client.callTool('echo'))).details.retryAfter, 1);
    assert.equal(server.seen('tools/call').length, 1);
  });
});

describe('a read', concurrently, () => {
  const read = async (t, fault, times) => {
    const { server, client } = await pair(t);
    let left = times;
    server.on('resources/read', (turn) =>
      left-- > 0 ? fault(turn) : turn.result({ contents: [] }),
    );
    const outcome = await client.readResource('demo://a').catch((error) => error);
    return [outcome.contents ?? outcome.code, server.seen('resources/read').length];
  };
  const busy = (turn) => turn.http(503);

  test('survives three failures', async (t) => assert.deepEqual(await read(t, busy, 3), [[], 4]));
  test('fails at the fourth', async (t) =>
    assert.deepEqual(await read(t, busy, 9), ['httpError', 4]));
  test('survives a broken stream', async (t) =>
    assert.deepEqual(await read(t, (turn) => turn.cut(), 1), [[], 2]));
  test('is not repeated after the server’s own error', async (t) =>
    assert.deepEqual(await read(t, (turn) => turn.error(-32602, 'No'), 1), ['rpcError', 1]));
  test('does not sit out a long Retry-After', async (t) => {
    const fault = (turn) => turn.http(429, '', { 'Retry-After': 60 });
    assert.deepEqual(await read(t, fault, 1), ['httpError', 1]);
  });
});

describe('a stream with event ids', concurrently, () => {
  const breakOff = async (turn) => {
    await turn.write('id: 7\nretry: 1\ndata: \n\n');
    turn.response.end();
  };

  test('resumes in the legacy era', async (t) => {
    const { server, client } = await pair(t, { era: 'legacy' });
    server.on('tools/call', breakOff);
    server.on('GET', (turn) =>
      turn.send({ id: server.seen('tools/call')[0].message.id, result: textResult('resumed') }, 8),
    );
    assert.equal(textOf(await client.callTool('echo')), 'resumed');
    assert.equal(server.seen('GET')[0].headers['last-event-id'], '7');
    assert.equal(server.seen('tools/call').length, 1);
  });

  for (const status of [401, 404, 405]) {
    test(`that is refused with ${status} on resuming does not repeat the call`, async (t) => {
      const { server, client } = await pair(t, { era: 'legacy' });
      server.on('tools/call', breakOff);
      server.on('GET', (turn) => turn.http(status));
      const error = await failureOf(client.callTool('echo'));
      assert.deepEqual([error.code, error.details.mayHaveRun], ['noAnswer', true]);
      assert.equal(server.seen('tools/call').length, 1);
    });
  }

  test('does not resume in the modern era', async (t) => {
    const { server, client } = await pair(t);
    server.on('tools/call', breakOff);
    assert.equal((await failureOf(client.callTool('echo'))).code, 'noAnswer');
    assert.deepEqual(server.seen('GET'), []);
  });

  test('for notifications is polled for as long as it moves on', async (t) => {
    const { server, client } = await pair(t, { era: 'legacy' });
    const poll = async (turn) => {
      await turn.write(`id: ${server.seen('GET').length}\nretry: 1\ndata: \n\n`);
      turn.response.end();
    };
    server.on('GET', poll, 7);
    await client.connect();
    client.listen();
    assert.equal((await server.first('stream')).headers['last-event-id'], '7');
  });
});

test('a call waits for the GET stream, on which its server may ask a question', async (t) => {
  const { server, client } = await pair(t, { era: 'legacy' });
  server.on('GET', () => {});
  await client.connect();
  t.mock.timers.enable({ apis: ['setTimeout'] }); // The wait must not run out on a busy machine.
  client.listen();
  const call = client.callTool('echo', { message: 'hi' });
  const stream = await server.first('GET');
  await client.listTools();
  server.on('tools/call', (turn) =>
    turn.result(textResult(`open: ${stream.response.headersSent}`)),
  );
  assert.deepEqual(server.seen('tools/call'), []);
  server.answer(stream);
  assert.equal(textOf(await call), 'open: true');
});

test('a GET stream that stays silent does not hold a call for good', async (t) => {
  const { server, client } = await pair(t, { era: 'legacy' });
  server.on('GET', () => {});
  await client.connect();
  client.listen();
  assert.equal(textOf(await client.callTool('echo', { message: 'hi' })), 'hi');
});

test('a refused GET stream is no error', async (t) => {
  const { server, client } = await pair(t, { era: 'legacy' }, { onClose: assert.fail });
  server.on('GET', (turn) => turn.http(405));
  await client.connect();
  client.listen();
  await server.first('GET');
  assert.equal(textOf(await client.callTool('echo')), 'done');
});

test('a failed connection can be tried again', async (t) => {
  const { server, client } = await pair(t, { guard: (turn) => turn.http(401) });
  await assert.rejects(client.connect(), { code: 'unauthorized' });
  server.guard = undefined;
  assert.equal((await client.listTools()).length, 1);
});

test('a call can be cancelled while the connection is still being made', async (t) => {
  const { server, client } = await pair(t);
  const control = new AbortController();
  server.on('server/discover', () => control.abort());
  const call = client.callTool('echo', {}, { signal: control.signal });
  await assert.rejects(call, { name: 'AbortError' });
});

describe('a redirect', () => {
  const headers = { 'X-Api-Key': 'planted-secret' };

  test('within the origin is adopted', async (t) => {
    const guard = (turn) => turn.request.url === '/old' && turn.http(307, '', { Location: '/mcp' });
    const server = await startFaultServer(t, { guard });
    const client = clientFor(t, `${server.origin}/old`, { headers });
    assert.equal(textOf(await client.callTool('echo')), 'done');
    assert.equal(client.route.url, server.url);
    assert.equal(server.seen('tools/call').length, 1);
  });

  test('to another origin is named, and gets no credential', async (t) => {
    const other = await startFaultServer(t);
    const guard = (turn) => turn.http(307, '', { Location: other.url });
    const server = await startFaultServer(t, { guard });
    const error = await failureOf(clientFor(t, server.url, { headers }).connect());
    assert.deepEqual([error.code, error.details.fix], ['redirected', other.url]);
    assert.ok(other.turns.length > 0);
    for (const turn of other.turns) assert.equal(turn.headers['x-api-key'], undefined);
  });

  test('in an HTTP+SSE endpoint event cannot leave the origin', async (t) => {
    const other = await startFaultServer(t);
    const { server, client } = await pair(t, { era: 'sse' }, { headers });
    server.on('GET', (turn) => turn.write(`event: endpoint\ndata: ${other.url}\n\n`));
    await assert.rejects(client.connect(), { code: 'redirected' });
    assert.deepEqual(other.turns, []);
  });
});
