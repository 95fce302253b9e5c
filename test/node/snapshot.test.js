import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { Client, McpError } from '../../dist/lib/client.js';
import { loadSnapshot, replay } from '../../dist/lib/protocol/snapshot/replay.js';
import { serve } from '../support/http.js';

const demo = readFileSync(new URL('../../demo/pages/snapshot.json', import.meta.url), 'utf8');
let content;
const site = await serve((_, response) =>
  response.writeHead(content === undefined ? 404 : 200).end(content),
);

async function open(file) {
  content = typeof file === 'object' && !Buffer.isBuffer(file) ? JSON.stringify(file) : file;
  const endpoint = replay(await loadSnapshot(`${site.origin}/s.json`));
  return new Client({ endpoint });
}

describe('a snapshot', () => {
  after(site.close);

  it('describes the server and replays its examples', async () => {
    const client = await open(demo);
    assert.equal((await client.connect()).info.name, 'playground-demo');
    assert.deepEqual(await client.listTools(), JSON.parse(demo).tools);
    assert.equal((await client.callTool('add', { b: 5, a: 3 })).content[0].text, '8');
    assert.equal((await client.callTool('list_planets')).structuredContent.planets.length, 8);
    assert.equal((await client.callTool('divide', { dividend: 1, divisor: 0 })).isError, true);
    assert.match(
      (await client.getPrompt('postcard', { planet: 'Mars' })).messages[0].content.text,
      /Mars/,
    );
    assert.match((await client.readResource('demo://welcome')).contents[0].text, /^# Welcome/);
    assert.equal((await client.list('resourceTemplates')).items.length, 1);
  });

  it('invents nothing', async () => {
    const client = await open(demo);
    for (const request of [
      () => client.callTool('add', { a: 3, b: 6 }),
      () => client.callTool('add', { a: 3, b: '5' }),
      () => client.callTool('add', { a: 3, b: 5, c: null }),
      () => client.callTool('postcard', { planet: 'Mars' }),
      () => client.getPrompt('postcard', { planet: 'Venus' }),
      () => client.readResource('demo://planets/Venus'),
    ]) {
      await assert.rejects(request, {
        code: 'snapshotNoRecording',
        message: /^No recording exists/,
      });
    }
  });

  it('tells big numbers apart', async () => {
    const client = await open(
      '{"snapshotVersion":1,"examples":[{"tool":"a","arguments":{"n":9007199254740993},"result":{"n":9007199254740995}}]}',
    );
    assert.equal(
      String((await client.callTool('a', { n: 9007199254740993n })).n),
      '9007199254740995',
    );
    await assert.rejects(client.callTool('a', { n: 9007199254740992 }), {
      code: 'snapshotNoRecording',
    });
  });

  it('may be a saved tools/list answer', async () => {
    const tools = [{ name: 'a', inputSchema: { type: 'object' } }];
    const answer = JSON.stringify({ jsonrpc: '2.0', id: 1, result: { tools, nextCursor: 'x' } });
    for (const file of [
      answer,
      `\ufeff${answer}\r\n`,
      `event: message\r\ndata: ${answer}\r\n`,
      { tools },
      tools,
    ])
      assert.deepEqual(await (await open(file)).listTools(), tools);
  });

  it('is refused with its cause', async () => {
    for (const [file, code, message = /s\.json/] of [
      [undefined, 'snapshotMissing', /HTTP 404/],
      ['<!doctype html>', 'snapshotNotJson'],
      ['['.repeat(300) + ']'.repeat(300), 'snapshotNotJson', /256 levels/],
      [Buffer.alloc(2 ** 26 + 1), 'snapshotTooLarge'],
      [{ name: 'a package' }, 'snapshotUnknown'],
      [[{ tool: 'an examples file' }], 'snapshotUnknown'],
      [{ snapshotVersion: 2 }, 'snapshotTooNew', /version 2/],
      [{ snapshotVersion: 1, tools: {} }, 'snapshotMalformed', /at \/tools/],
      [{ snapshotVersion: 1, examples: [{ tool: 'a' }] }, 'snapshotMalformed', /at \/examples\/0/],
    ]) {
      await assert.rejects(open(file), { code, message });
    }
  });

  it('works or is refused, whatever is wrong with it', async () => {
    const { tools, examples, ...rest } = JSON.parse(demo);
    const orJunk = (arbitrary) =>
      fc.oneof({ arbitrary, weight: 12 }, { arbitrary: fc.jsonValue(), weight: 1 });
    const damaged = (value) => {
      if (typeof value !== 'object') return orJunk(fc.constant(value));
      if (Array.isArray(value)) return orJunk(fc.tuple(...value.map(damaged)));
      const members = Object.entries(value).map(([key, member]) => [key, damaged(member)]);
      return orJunk(fc.record(Object.fromEntries(members)));
    };
    let replays = 0;
    const file = damaged({ ...rest, tools: tools.slice(0, 2), examples: examples.slice(1, 2) });
    const property = fc.property(file, async (value) => {
      try {
        const client = await open(JSON.stringify(value));
        for (const list of ['tools', 'prompts', 'resources']) await client.list(list);
        await client.callTool('add', { a: 3, b: 5 });
        replays++;
      } catch (error) {
        assert.ok(error instanceof McpError && error.code.startsWith('snapshot'), error);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 200 });
    assert.ok(replays > 20);
  });
});
