import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { describe, it } from 'node:test';
import { createDemoHandler } from '../../demo/server/mcp.js';
import { Client, stringifyJson } from '../../dist/lib/client.js';
import {
  demoServer,
  everythingServer,
  runCli,
  scriptedServer,
  startServe,
  until,
} from '../support/cli.js';
import { serve } from '../support/http.js';

const textOf = ({ content }) => content[0].text;
const accept = (content) => async () => ({ action: 'accept', content });

/** A client like that of one browser tab. */
async function openTab(t, { endpoint, headers }) {
  const heard = [];
  let isListening = false;
  const tab = new Client({
    endpoint,
    headers,
    onElicit: async () => ({ action: 'decline' }),
    onNotification: (method, params) => heard.push({ method, params }),
    onExchange: ({ message }) => (isListening ||= message.method?.endsWith('/acknowledged')),
    async fetch(url, init) {
      const response = await fetch(url, init);
      isListening ||= init.method === 'GET';
      return response;
    },
  });
  t.after(() => tab.close());
  await tab.connect();
  tab.listen();
  await until(() => isListening);
  return Object.assign(tab, {
    hears: (name) => until(() => heard.find(({ method }) => method.endsWith(name))),
  });
}

async function progressOf(tab, name, args) {
  const totals = [];
  await tab.callTool(name, args, { onProgress: ({ total }) => totals.push(total) });
  return totals;
}

// An orphan that has ended stays listed, as a zombie, where nothing collects it.
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout);

describe('serve', { concurrency: 3 }, () => {
  it('finds the newer era of a server that starts too slowly for the probe', async (t) => {
    const run = await startServe(t, ['--', ...demoServer('3100')]);
    assert.match(run.stdout, /playground-demo \(protocol 2026-07-28\)/);
  });

  for (const [version, command] of [
    ['2026-07-28', demoServer()],
    ['2025-06-18', scriptedServer()],
  ]) {
    it(`carries cancellation and list changes for ${version} over stdio`, async (t) => {
      const run = await startServe(t, ['--', ...command]);
      const [first, second] = [await openTab(t, run), await openTab(t, run)];
      assert.equal(first.server.protocolVersion, version);

      const control = new AbortController();
      const hanging = first.callTool('hang', {}, { signal: control.signal });
      await until(() => run.stderr.includes('hanging'));
      control.abort();
      await assert.rejects(hanging, { name: 'AbortError' });
      await until(() => run.stderr.includes('cancelled'));

      await first.callTool('grow');
      await Promise.all([first, second].map((tab) => tab.hears('tools/list_changed')));
      first.close();
      const reloaded = await openTab(t, run);
      assert.equal((await reloaded.listTools()).at(-1).name, 'grown');
    });
  }

  for (const kind of ['command', 'URL']) {
    it(`keeps apart the progress and questions of two tabs on the demo’s ${kind}`, async (t) => {
      const site = await serve(createDemoHandler());
      t.after(site.close);
      const run = await startServe(t, kind === 'URL' ? [site.origin] : ['--', ...demoServer()]);
      const tabs = [await openTab(t, run), await openTab(t, run)];
      const counts = tabs.map((tab, n) =>
        progressOf(tab, 'count_slowly', { steps: n + 2, delay: 5 }),
      );
      assert.deepEqual(await Promise.all(counts), [
        [2, 2],
        [3, 3, 3],
      ]);
      const orders = ['small', 'large'].map((size, n) =>
        tabs[n].callTool('order_tea', {}, { onElicit: accept({ size, milk: false }) }).then(textOf),
      );
      assert.deepEqual(await Promise.all(orders), [
        'One small tea, no milk.',
        'One large tea, no milk.',
      ]);
    });
  }

  it('carries the progress, questions and updates of server-everything', async (t) => {
    const run = await startServe(t, ['--', ...everythingServer]);
    const [first, second] = [await openTab(t, run), await openTab(t, run)];
    const counts = [first, second].map((tab, n) =>
      progressOf(tab, 'trigger-long-running-operation', { duration: 0.05, steps: n + 2 }),
    );
    assert.deepEqual(await Promise.all(counts), [
      [2, 2],
      [3, 3, 3],
    ]);
    const onElicit = accept({ name: 'Ada' });
    assert.match(
      JSON.stringify(await first.callTool('trigger-elicitation-request', {}, { onElicit })),
      /Name: Ada/,
    );
    const [{ uri }] = (await second.list('resources')).items;
    await second.subscribe(uri);
    await second.callTool('toggle-subscriber-updates');
    assert.equal((await second.hears('resources/updated')).params.uri, uri);
    await assert.rejects(first.getPrompt('missing'), (error) => error.details.rpc.code === -32602);
    assert.match(run.stderr, /Starting default \(STDIO\) server/);
  });

  it('gives a URL its own headers, and never the token', async (t) => {
    const seen = new Set();
    const mcp = createDemoHandler();
    const site = await serve((request, response) => {
      seen.add(`${request.url} ${request.headers.authorization}`);
      return mcp(request, response);
    });
    t.after(site.close);
    const flags = ['-H', 'Authorization: Bearer mine', '--protocol', '2025-11-25'];
    const run = await startServe(t, [...flags, `${site.origin}/only`]);
    const tab = await openTab(t, { ...run, endpoint: `${run.endpoint}?url=/other` });
    assert.equal(tab.server.protocolVersion, '2025-11-25');
    assert.equal(textOf(await tab.callTool('add', { a: 1, b: 2 })), '3');
    assert.deepEqual([...seen], ['/only Bearer mine']);
  });

  it('keeps digits, and starts a crashed server again without repeating the call', async (t) => {
    const run = await startServe(t, ['--', ...scriptedServer()]);
    const tab = await openTab(t, run);
    const mirrored = await tab.callTool('mirror', { id: 9007199254740993123n });
    assert.equal(
      stringifyJson(mirrored.structuredContent.params.arguments),
      '{"id":9007199254740993123}',
    );
    const before = textOf(await tab.callTool('pid'));
    await assert.rejects(tab.callTool('crash'), /exit code 3.*may have run/);
    assert.notEqual(textOf(await tab.callTool('pid')), before);
    await tab.hears('tools/list_changed');
    assert.equal(run.stderr.match(/called crash/g).length, 1);
  });

  it('refuses a wrong token, Host, Origin, path or body', async (t) => {
    const run = await startServe(t, ['--', ...scriptedServer()]);
    const { port } = new URL(run.origin);
    const call = JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'pid' },
    });
    const statusOf = async (headers, path = '/mcp', body = call) => {
      const sent = request({ host: '127.0.0.1', port, path, method: 'POST', headers }).end(body);
      const [response] = await once(sent, 'response');
      await response.toArray();
      return response.statusCode;
    };
    assert.equal(await statusOf({}), 403);
    assert.equal(await statusOf({ Authorization: `Bearer ${'0'.repeat(48)}` }), 403);
    for (const Host of [`rebound.test:${port}`, `localhost.test:${port}`, 'localhost']) {
      assert.equal(await statusOf({ ...run.headers, Host }), 403);
      assert.equal(await statusOf({ Host }, '/'), 403);
    }
    for (const Origin of ['http://other.test', 'http://127.0.0.1:1', 'null'])
      assert.equal(await statusOf({ ...run.headers, Origin }), 403);
    for (const path of ['../eslint.config.js', '%2e%2e/eslint.config.js', '..%2feslint.config.js'])
      assert.equal(await statusOf({}, `/mcp-playground/${path}`), 404);
    assert.equal(await statusOf(run.headers, '/mcp', '{'), 400);
    assert.equal(await statusOf(run.headers, '/mcp', '['.repeat(300) + ']'.repeat(300)), 400);
    assert.equal(await statusOf(run.headers, '/mcp', Buffer.alloc(2 ** 26 + 1)), 413);
    assert.doesNotMatch(run.stderr, /called/);
    assert.equal(await statusOf({ ...run.headers, Origin: run.origin }), 200);
    for (const path of ['/', '/mcp-playground/workbench.js', '/handover'])
      assert.ok(!(await (await fetch(run.origin + path)).text()).includes(run.token));

    const second = await runCli(['serve', '--port', port, '--', ...scriptedServer()]);
    assert.match(second.stderr, /is in use/);
  });

  for (const signal of ['SIGINT', 'SIGKILL']) {
    it(`ends a stubborn child and grandchild after ${signal}`, async (t) => {
      const run = await startServe(t, ['--', ...scriptedServer({ stubborn: true })]);
      const [, ...pids] = await until(() => /pids (\d+) (\d+)\n/.exec(run.stderr));
      assert.ok(pids.every(isRunning));
      run.child.kill(signal);
      await until(() => !pids.some(isRunning));
    });
  }

  it('shows why a command failed at once', async () => {
    const run = await runCli(['serve', '--', 'sh', '-c', 'echo Set API_KEY >&2; exit 7']);
    assert.match(run.stderr, /Set API_KEY[^]*exit code 7/);
    assert.deepEqual([run.code, run.stdout], [2, '']);
  });
});
