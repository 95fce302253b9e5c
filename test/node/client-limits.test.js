import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { failureOf, pair, textOf } from '../support/client.js';
import { textResult } from '../support/fault-server.js';

const LIMIT = 64 * 2 ** 20;
const MEBIBYTE = 'x'.repeat(2 ** 20);

/** Sends a message's JSON text as a body or as an event. */
const framings = {
  JSON: (turn, text) => turn.http(200, text, { 'Content-Type': 'application/json' }),
  SSE: (turn, text) => turn.write(`data: ${text}\n\n`).then(() => turn.response.end()),
};

async function repeatUntilClosed(turn, text, pause = () => {}) {
  // A write fails before the response counts as destroyed, and a loop on that would never yield.
  while (!(await turn.write(text))) await pause();
}

async function assertRefused(server, client, code, options) {
  assert.equal((await failureOf(client.callTool('echo', {}, options))).code, code);
  server.on('tools/call', (turn) => server.answer(turn));
  assert.equal(textOf(await client.callTool('echo')), 'done', 'the client still works');
}

for (const [name, send] of Object.entries(framings)) {
  describe(`a message as ${name}`, () => {
    const ofSize = (size) => (turn) => {
      const frame = JSON.stringify({
        jsonrpc: '2.0',
        id: turn.message.id,
        result: textResult('@'),
      });
      send(turn, frame.replace('@', 'x'.repeat(size - frame.length + 1)));
    };
    // The message and its result are the first two levels.
    const ofDepth = (depth) => (turn) => {
      const nested = '['.repeat(depth - 2) + ']'.repeat(depth - 2);
      send(turn, `{"jsonrpc":"2.0","id":${turn.message.id},"result":{"nested":${nested}}}`);
    };

    test('may have 64 MiB, and not a byte more', async (t) => {
      const { server, client } = await pair(t);
      server.on('tools/call', ofSize(LIMIT), 1);
      assert.ok(textOf(await client.callTool('echo')).length > LIMIT - 100);
      server.on('tools/call', ofSize(LIMIT + 1), 1);
      await assertRefused(server, client, 'tooLarge');
    });

    test('may have 256 levels, and not one more', async (t) => {
      const { server, client } = await pair(t);
      server.on('tools/call', ofDepth(256), 1);
      assert.ok((await client.callTool('echo')).nested);
      for (const depth of [257, 100_000]) {
        server.on('tools/call', ofDepth(depth), 1);
        await assertRefused(server, client, 'tooDeep');
      }
    });
  });
}

describe('an endless answer is cut off', () => {
  for (const [name, type, text] of [
    ['body', 'application/json', MEBIBYTE],
    ['line', 'text/event-stream', `data: ${MEBIBYTE}`],
    ['event', 'text/event-stream', `data: ${MEBIBYTE}\n`],
  ]) {
    test(`as one ${name}`, async (t) => {
      const { server, client } = await pair(t);
      const flood = (turn) => {
        turn.response.writeHead(200, { 'Content-Type': type });
        repeatUntilClosed(turn, text);
      };
      server.on('tools/call', flood, 1);
      await assertRefused(server, client, 'tooLarge');
      await server.seen('tools/call')[0].closed;
    });
  }

  for (const text of [': alive\n\n', 'event: ping\ndata: now\n\n', 'data: junk\n\n']) {
    test(`as a stream of ${JSON.stringify(text)}, which is still silence`, async (t) => {
      const { server, client } = await pair(t);
      const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
      server.on('tools/call', (turn) => repeatUntilClosed(turn, text, pause), 1);
      await assertRefused(server, client, 'timeout', { timeout: 0.1 });
    });
  }
});

describe('a list', () => {
  for (const [list, key] of Object.entries({ tools: 'name', prompts: 'name', resources: 'uri' })) {
    test(`may have 20,000 ${list}, and not one more`, async (t) => {
      const { server, client } = await pair(t, { era: 'legacy' });
      const items = Array.from({ length: 20_000 }, (_, index) => ({ [key]: `item${index}` }));
      server.on(`${list}/list`, (turn) => turn.result({ [list]: items }));
      assert.equal((await client.list(list)).items.length, 20_000);
      items.push({ [key]: 'more' });
      await assert.rejects(client.list(list), { code: 'tooManyItems' });
    });
  }

  test('may have 1,000 pages, and endless paging stops there', async (t) => {
    let last = 1000;
    let requests = 0;
    // In memory, since two thousand round trips would take seconds.
    const fetch = async (_, { body }) => {
      const { id, method, params } = JSON.parse(body);
      const page = Number(params?.cursor ?? 1);
      if (method === 'tools/list') requests++;
      const nextCursor = page < last ? String(page + 1) : undefined;
      return Response.json({ id, result: { tools: [{ name: `tool${page}` }], nextCursor } });
    };
    const { client } = await pair(t, {}, { fetch, protocol: '2025-11-25' });
    assert.equal((await client.listTools()).length, 1000);
    last = Infinity;
    await assert.rejects(client.listTools(), { code: 'tooManyPages' });
    assert.equal(requests, 2000);
  });
});
