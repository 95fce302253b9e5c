import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { clientFor, failureOf, pair, textOf } from '../support/client.js';
import { STREAMING_ERAS, textResult } from '../support/fault-server.js';

const concurrently = { concurrency: true };
const KEY = 'planted-secret-0123';

async function logged(t, era, options) {
  const log = new Set();
  const onExchange = (exchange) => log.add(exchange);
  const both = await pair(t, { era }, { onExchange, headers: { 'X-Api-Key': KEY }, ...options });
  await both.client.listTools();
  return { ...both, unparsed: () => [...log].flatMap((entry) => entry.unparsed ?? []), log };
}

/** Writes to the stream that carries a call's answer, and ends it if it is the call's own. */
async function answerWith(turn, text) {
  const isShared = turn.server.era === 'sse';
  await (isShared ? turn.server.stream : turn).write(text);
  if (!isShared) turn.response.end();
}

for (const era of STREAMING_ERAS) {
  describe(`from a ${era} server`, concurrently, () => {
    test('a bare NaN is quoted and logged, with the key masked', async (t) => {
      const { server, client, unparsed } = await logged(t, era);
      const body = (id, key) =>
        `{"jsonrpc":"2.0","id":${id},"result":{"key":"${key}","pad":"${'x'.repeat(900)}","mean": NaN}}`;
      server.on('tools/call', (turn) =>
        answerWith(turn, `data: ${body(turn.message.id, KEY)}\n\n`),
      );
      const error = await failureOf(client.callTool('echo'));
      assert.deepEqual([error.code, error.details.mayHaveRun], ['unreadableAnswer', true]);
      assert.match(error.message, /"key":"••••••".*"mean": NaN/);
      assert.deepEqual(unparsed(), [body(server.seen('tools/call')[0].message.id, '••••••')]);
      assert.equal(server.seen('tools/call').length, 1);
    });

    test('an answer with another id is quoted and logged', async (t) => {
      const { server, client, log } = await logged(t, era);
      server.on('tools/call', (turn) => answerWith(turn, 'data: {"id":"other","result":{}}\n\n'));
      const error = await failureOf(client.callTool('echo'));
      assert.deepEqual([error.code, error.details.mayHaveRun], ['wrongId', true]);
      assert.match(error.message, /"id":"other"/);
      assert.ok([...log].some(({ message }) => message.id === 'other'));
    });

    test('an error with no id is the call’s own', async (t) => {
      const { server, client } = await logged(t, era);
      server.on('tools/call', (turn) =>
        turn.reply({ id: null, error: { code: -32600, message: 'Too long' } }),
      );
      assert.match((await failureOf(client.callTool('echo'))).message, /^Too long/);
    });

    test('a last event needs no blank line', async (t) => {
      const { server, client } = await logged(t, era);
      server.on('tools/call', async (turn) => {
        const answer = { jsonrpc: '2.0', id: turn.message.id, result: textResult('whole') };
        await answerWith(turn, `data: ${JSON.stringify(answer)}`);
        if (era === 'sse') server.stream.response.end();
      });
      assert.equal(textOf(await client.callTool('echo')), 'whole');
    });

    test('noise before the answer is logged, and costs nothing', async (t) => {
      const { server, client, unparsed } = await logged(t, era);
      server.on('tools/call', async (turn) => {
        await (era === 'sse' ? server.stream : turn).write('data: starting up\n\n');
        turn.result(textResult('fine'));
      });
      assert.equal(textOf(await client.callTool('echo')), 'fine');
      assert.deepEqual(unparsed(), ['starting up']);
    });
  });
}

test('the body of an HTTP error and half an event are logged', async (t) => {
  const { server, client, unparsed } = await logged(t, 'modern');
  server.on('tools/call', (turn) => turn.http(500, '<h1>Oops</h1>'), 1);
  await failureOf(client.callTool('echo'));
  server.on('tools/call', (turn) => answerWith(turn, 'data: {"jsonrpc":"2'), 1);
  assert.match((await failureOf(client.callTool('echo'))).message, /\{"jsonrpc":"2/);
  assert.deepEqual(unparsed(), ['<h1>Oops</h1>', '{"jsonrpc":"2']);
});

test('a JSON body that breaks off is logged', async (t) => {
  const { server, client, unparsed } = await logged(t, 'modern');
  server.on('tools/call', ({ response }) => {
    response.writeHead(200, { 'Content-Type': 'application/json' });
    response.write('{"result":', () => response.socket.end());
  });
  assert.equal((await failureOf(client.callTool('echo'))).code, 'noAnswer');
  assert.deepEqual(unparsed(), ['{"result":']);
});

test('an error that answers a notification does not fail the next request', async (t) => {
  const { server, client } = await pair(t, { era: 'sse' });
  server.on('tools/call', (turn) => {
    turn.send({ id: null, error: { code: -32601, message: 'Unknown notifications/initialized' } });
    turn.result(textResult('fine'));
  });
  assert.equal(textOf(await client.callTool('echo')), 'fine');
});

describe('a 400', concurrently, () => {
  test('that refuses the session, in any words, renews it', async (t) => {
    let renewals = 0;
    const { server, client } = await pair(t, { era: 'legacy' }, { onRenew: () => renewals++ });
    await client.connect();
    server.guard = (turn) =>
      turn.headers['mcp-session-id'] === 'session-1' && turn.http(400, 'Who?');
    const results = await Promise.all(
      ['a', 'b'].map((message) => client.callTool('echo', { message })),
    );
    assert.deepEqual([results.map(textOf), renewals], [['a', 'b'], 1]);
  });

  test('that is about the call does not repeat it, whatever it says of sessions', async (t) => {
    const { server, client } = await pair(t, { era: 'legacy' });
    server.on('tools/call', (turn) => turn.error(-32000, 'Invalid session ID', { status: 400 }));
    assert.match((await failureOf(client.callTool('echo'))).message, /^Invalid session ID/);
    assert.deepEqual([server.seen('tools/call').length, server.seen('initialize').length], [1, 1]);
  });
});

test('a refusal of the session that comes with HTTP 200 renews it', async (t) => {
  const { server, client } = await pair(t, { era: 'legacy' });
  await client.connect();
  server.guard = (turn) =>
    turn.headers['mcp-session-id'] === 'session-1' &&
    turn.message &&
    turn.error(-32001, 'No such session');
  assert.equal(textOf(await client.callTool('echo')), 'done');
});

describe('HTTP+SSE behind a proxy', concurrently, () => {
  test('that strips a prefix names the address for messages', async (t) => {
    const { server, client } = await pair(t, { era: 'sse' });
    server.on('GET', (turn) => turn.write('event: endpoint\ndata: /lost?sessionId=1\n\n'));
    const error = await failureOf(client.connect());
    assert.deepEqual(
      [error.code, error.params.url],
      ['diagnosisMessageUrl', `${server.origin}/lost`],
    );
  });

  test('that buffers says so', async (t) => {
    const { server } = await pair(t, { era: 'sse' });
    server.on('GET', () => {});
    const client = clientFor(t, server.url, { timeout: 1 });
    await assert.rejects(client.connect(), { code: 'diagnosisSilentStream' });
  });
});

test('a server that does not declare logging is asked for its logs', async (t) => {
  const { server, client } = await pair(t);
  await client.callTool('echo', {}, { onLog: () => {} });
  const { _meta } = server.seen('tools/call')[0].params;
  assert.equal(_meta['io.modelcontextprotocol/logLevel'], 'debug');
});
