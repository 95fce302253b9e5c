import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { runCli, scriptedServer, startServe, until } from '../support/cli.js';
import { clientFor, failureOf, textOf } from '../support/client.js';
import { startFaultServer, textResult } from '../support/fault-server.js';

const LINES = 600;

/** Starts a call, and resolves to its response, which nobody reads yet. */
async function startCall({ endpoint, headers }, name) {
  const params = { name, arguments: { lines: LINES } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  // On a connection that has carried a flood, the system's buffers have grown to hold half of the next.
  const call = request(endpoint, { method: 'POST', headers, agent: false }).end(body);
  return (await once(call, 'response'))[0];
}

const logsIn = (stream) => stream.split('notifications/message').length - 1;

async function startFlooding(t, kind) {
  if (kind === 'command') return startServe(t, ['--', ...scriptedServer()]);
  const server = await startFaultServer(t, { era: 'legacy' });
  server.on('tools/call', async (turn) => {
    const params = { level: 'info', data: 'x'.repeat(100_000) };
    for (let line = 0; line < LINES; line++)
      await turn.send({ method: 'notifications/message', params });
    turn.result(textResult('flooded'));
  });
  return startServe(t, [server.url]);
}

describe('serve', { concurrency: true }, () => {
  for (const kind of ['command', 'URL']) {
    it(`keeps little of a ${kind}’s flood for a tab that does not read, and all for one that does`, async (t) => {
      const run = await startFlooding(t, kind);
      assert.equal(logsIn(await text(await startCall(run, 'flood'))), LINES);
      const stalled = await startCall(run, 'flood');
      await until(() => run.stderr.includes('A tab stopped reading'));
      const late = await text(stalled);
      assert.ok(logsIn(late) < LINES / 2, `${logsIn(late)} lines were kept`);
      assert.match(late.slice(-200), /flooded/);
    });
  }

  it('passes on what a command answers badly, and that a crashed call may have run', async (t) => {
    const { endpoint, headers } = await startServe(t, ['--', ...scriptedServer()]);
    const unparsed = new Set();
    const tab = clientFor(t, endpoint, {
      headers,
      onExchange: (entry) => unparsed.add(entry.unparsed),
    });
    await tab.listTools();
    assert.match(
      (await failureOf(tab.callTool('nameless'))).message,
      /^Unreadable \(error -32700\)/,
    );
    const garbled = await failureOf(tab.callTool('garbled'));
    assert.match(garbled.message, /NaN.*may have run\.$/);
    assert.ok([...unparsed].some((line) => line?.includes('NaN')));
    const crash = await failureOf(tab.callTool('crash'));
    assert.deepEqual([crash.code, crash.details.mayHaveRun], ['bridgeFailed', true]);
    assert.match(textOf(await tab.callTool('pid')), /^\d+$/);
  });

  it('has its help as a word, which npx passes on', async () => {
    assert.match((await runCli(['help'])).stdout, /Options of serve/);
  });
});
