import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startPages } from '../support/page.js';

const { open } = await startPages();

// The longer run shows a leak of a few dozen bytes a time, and takes too long for `npm test`.
const [MOUNTS, CALLS] = process.argv.includes('--long') ? [1000, 5000] : [150, 600];

/** Runs in the page: a 2026 server inside `fetch`, which counts its open streams and each call. */
function installServer() {
  const state = (window.server = { streams: 0, calls: new Map(), delay: () => 0 });
  const tools = ['a', 'b'].map((name) => ({
    name,
    inputSchema: { properties: { n: { type: 'integer' } } },
  }));
  state.fetch = async (url, { body, signal }) => {
    const { id, method, params } = JSON.parse(body);
    if (method === 'subscriptions/listen') {
      state.streams++;
      const start = (stream) =>
        signal.addEventListener('abort', () => {
          state.streams--;
          stream.error(signal.reason);
        });
      return new Response(new ReadableStream({ start }), {
        headers: { 'Content-Type': 'text/event-stream' },
      });
    }
    const n = params.arguments?.n;
    if (n < 0) state.calls.set(n, (state.calls.get(n) ?? 0) + 1);
    for (let turns = state.delay(); turns > 0; turns--) await scheduler.postTask(() => {});
    const result = {
      supportedVersions: ['2026-07-28'],
      capabilities: { tools: { listChanged: true } },
      tools,
      content: [{ type: 'text', text: `${params.name} ${n}` }],
    };
    return Response.json({ jsonrpc: '2.0', id, result });
  };
  window.mount = (more) =>
    document.body.appendChild(
      Object.assign(document.createElement('mcp-playground'), {
        endpoint: '/fake',
        fetch: state.fetch,
        share: true,
        ...more,
      }),
    );
  window.deep = (root, selector) => [
    ...root.querySelectorAll(selector),
    ...[root, ...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? window.deep(shadowRoot, selector) : [],
    ),
  ];
}

/** The engine's own tables and compiled code grow as it warms up, so they are not counted. */
const NOT_DATA = ['array', 'code', 'hidden', 'native', 'object shape'];

/** The bytes of the page's own objects, arrays, closures and strings. */
async function dataBytes(devtools) {
  let text = '';
  const add = ({ chunk }) => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', add);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: fieldTypes } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((name) => fields.indexOf(name));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (!NOT_DATA.includes(fieldTypes[type][nodes[node + type]])) bytes += nodes[node + size];
  return bytes;
}

async function start() {
  const page = await open('', { isolated: true });
  await page.evaluate(() => customElements.whenDefined('mcp-assistant').then(() => {}));
  await page.evaluate(installServer);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const measure = async () => {
    // Timers of the last requests hold on to them for a moment, and this one is set after those.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
    for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const bytes = await dataBytes(devtools);
    const { metrics } = await devtools.send('Performance.getMetrics');
    return { bytes, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) };
  };
  return { page, measure };
}

function assertFlat(t, before, after) {
  const growth = (name) => after[name] - before[name];
  t.diagnostic(
    `${growth('bytes')} bytes, ${growth('Nodes')} nodes, ${growth('JSEventListeners')} listeners more`,
  );
  assert.ok(growth('bytes') < 5e4 && growth('Nodes') < 600 && growth('JSEventListeners') < 60);
}

test(`${MOUNTS} mounts and removals leave no heap, stream or listener behind`, async (t) => {
  const { page, measure } = await start();
  const cycle = async (count) => {
    for (let n = 0; n < count; n++) {
      const element = window.mount({ selected: 'a' });
      element.registerTool({ name: 'own', execute() {} });
      await element.callTool('a', { n });
      element.remove();
      await scheduler.postTask(() => {});
    }
  };
  await page.evaluate(cycle, 30);
  const before = await measure();
  await page.evaluate(cycle, MOUNTS);
  assertFlat(t, before, await measure());
  assert.equal(await page.evaluate(() => window.server.streams), 0);
});

test(`${CALLS} calls leave the heap flat`, async (t) => {
  const { page, measure } = await start();
  const call = async (count) => {
    window.element ??= window.mount({ selected: 'a' });
    for (let n = 0; n < count; n++) await window.element.callTool('a', { n });
  };
  await page.evaluate(call, 1050); // Fills the log and the history.
  const before = await measure();
  await page.evaluate(call, CALLS);
  assertFlat(t, before, await measure());
  await page.getByText('Wire log').click();
  await page.getByText(/Older messages dropped: \d+/).waitFor();
});

test('in any order of actions, no call hangs, repeats or shows under the wrong tool', async () => {
  const { page } = await start();
  const outcome = await page.evaluate(async () => {
    let seed = 7;
    const random = (count) =>
      Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
    const { server, mount, deep } = window;
    server.delay = () => random(6);
    const elements = [mount(), mount()];
    const pending = [];
    const faults = [];
    let n = 0;
    let shown = 0;
    const name = () => 'ab'[random(2)];
    const press = (part) => (element) => deep(element, `[part=${part}]`)[0]?.click();
    const call = (element) => {
      const [tool, args, control] = [name(), { n: --n }, new AbortController()];
      const check = ({ content }) =>
        content[0].text === `${tool} ${args.n}` ||
        faults.push(`${tool} ${args.n} got ${content[0].text}`);
      pending.push(element.callTool(tool, args, control).then(check, () => {}));
      if (!random(4)) scheduler.postTask(() => control.abort());
    };
    const select = (element) => (element.selected = name());
    const actions = [
      ...[call, call, call, select, select, press('run'), press('run'), press('cancel')],
      (element) => pending.push(element.connect().catch(() => {})),
      (element) => document.body.append(element),
      (element) =>
        [
          () => element.disconnect(),
          () => element.remove(),
          () => (element.endpoint = `/fake${random(2)}`),
        ][random(3)](),
    ];
    for (let step = 0; step < 1500; step++) {
      const element = elements[random(2)];
      actions[random(actions.length)](element);
      for (let turns = random(4); turns > 0; turns--) await scheduler.postTask(() => {});
      const [title, result] = ['title', 'result'].map((part) =>
        deep(element, `[part=${part}]`)[0]?.textContent.trim(),
      );
      // After 20 ms of work, an element puts off its drawing to the next task.
      const isDrawn = !deep(element, '*').some(({ isUpdatePending }) => isUpdatePending);
      if (isDrawn && title && result && ++shown && !result.startsWith(title))
        faults.push(`"${result}" under ${title}`);
    }
    await Promise.all(pending);
    for (const element of elements) element.disconnect();
    await scheduler.postTask(() => {});
    return {
      faults,
      mostSends: Math.max(...server.calls.values()),
      streams: server.streams,
      sawResults: shown > 20,
    };
  });
  assert.deepEqual(outcome, { faults: [], mostSends: 1, streams: 0, sawResults: true });
});
