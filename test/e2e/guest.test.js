import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveFile } from '../../demo/server/site.js';
import { startFaultServer, toolNamed } from '../support/fault-server.js';
import { serve } from '../support/http.js';
import { input, part, SCRIPT, startPages, STRICT_CSP, toolRow } from '../support/page.js';

const { open, visit, routes } = await startPages();

const ADD = `<mcp-playground endpoint="/mcp" tool="add" args='{"a":3,"b":5}'></mcp-playground>`;

async function run(scope) {
  await scope.locator(part('run')).click();
  return (await scope.locator(part('result')).innerText()).trim();
}

test('the package imports where there is no DOM', async () => {
  const { McpPlayground } = await import('mcp-playground-element');
  assert.ok(McpPlayground.observedAttributes.includes('endpoint'));
});

test('it runs from another origin, under the strict policy', async (t) => {
  const cdn = await serve((request, response) =>
    serveFile(request, response.setHeader('Access-Control-Allow-Origin', '*')),
  );
  t.after(cdn.close);
  const page = await open(ADD, {
    head: SCRIPT.replace('src="', `$&${cdn.origin}`),
    csp: STRICT_CSP.replace("'self'", cdn.origin),
  });
  assert.equal(await run(page), '8');
});

test('it survives being loaded twice, and from an address with a query', async () => {
  const head = ['?v=1', '?v=2'].map((query) => SCRIPT.replace('.js', `.js${query}`)).join('');
  routes['/exact'] = async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method } = await new Response(request).json();
    const result = {
      initialize: '{}',
      'tools/list': '{"tools":[{"name":"t"}]}',
      'tools/call': '{"structuredContent":{"a":{"id":12345678901234567890}}}',
    }[method];
    response.end(
      `{"jsonrpc":"2.0","id":${id ?? null},${result ? `"result":${result}` : '"error":{"code":-32601,"message":""}'}}`,
    );
  };
  const page = await open(
    '<mcp-playground endpoint="/exact" tool="t"></mcp-playground><mcp-playground endpoint="/missing"></mcp-playground>',
    { head },
  );
  await run(page);
  assert.match(await page.innerText(part('tree')), /id: 12345678901234567890/);
  assert.match(await page.innerText(part('error')), /The MCP server is probably at/);
});

test('properties set before the upgrade count', async () => {
  const page = await open('<mcp-playground></mcp-playground>', { head: '' });
  await page.evaluate(async () => {
    Object.assign(document.querySelector('mcp-playground'), {
      endpoint: '/mcp',
      tool: 'add',
      args: { a: 1, b: 2 },
      strings: { run: 'Go' },
    });
    await import('/mcp-playground/mcp-playground.js');
  });
  assert.equal(await run(page), '3');
  assert.equal(await page.innerText(part('run')), 'Go');
});

test('the page keeps its shortcuts, URL, scroll position and styles', async () => {
  const page = await open(
    `<mcp-playground endpoint="/mcp" selected="echo"></mcp-playground>${'<p>More</p>'.repeat(99)}`,
  );
  const url = page.url();
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ['keydown', 'keyup'])
      document.addEventListener(type, ({ key }) => window.keys.push(key));
  });
  await page.locator(part('search')).pressSequentially('s/');
  await page.locator(input('/message')).pressSequentially('s/');
  assert.equal(await run(page), 's/');
  const state = () => ({
    keys: window.keys,
    scrollY,
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
  });
  assert.deepEqual(
    [page.url(), await page.evaluate(state)],
    [url, { keys: [], scrollY: 0, sheets: 0 }],
  );
});

test('connecting does not move what follows', async (t) => {
  const server = await startFaultServer(t, {
    cors: {},
    tools: Array.from({ length: 30 }, (_, index) => toolNamed(`t${index}`)),
  });
  const page = await open(
    `<mcp-playground endpoint="${server.url}" loading="manual"></mcp-playground>`,
  );
  await page.waitForSelector(part('connect'));
  const height = async () => (await page.locator('mcp-playground').boundingBox()).height;
  const before = await height();
  await page.click(part('connect'));
  await page.waitForSelector(part('tool'));
  assert.equal(await height(), before);
});

test('it connects only when scrolled near', async () => {
  const page = await open(`${ADD.replace('/mcp', '/mcp?near')}${'<p>More</p>'.repeat(99)}${ADD}`);
  await page.waitForSelector(part('run'));
  const far = page.locator('mcp-playground').last();
  assert.equal(await far.evaluate(({ status }) => status), 'idle');
  await far.scrollIntoViewIfNeeded();
  assert.equal(await run(far), '8');
});

test('it follows the site’s dark-mode switch', async () => {
  const page = await open(ADD);
  const background = () =>
    page.locator(part('frame')).evaluate((frame) => getComputedStyle(frame).backgroundColor);
  assert.equal(await background(), 'rgb(255, 255, 255)');
  await page.evaluate(() => (document.documentElement.style.colorScheme = 'dark'));
  assert.equal(await background(), 'rgb(22, 24, 29)');
});

test('thirty boxes share one connection, and keep their own drafts and results', async () => {
  const methods = [];
  const before = (page) =>
    page.on(
      'request',
      (request) => request.method() === 'POST' && methods.push(request.postDataJSON().method),
    );
  const boxes = Array.from({ length: 30 }, (_, a) =>
    ADD.replace('3', a).replace('>', ' loading="eager">'),
  );
  const page = await open(boxes.join(''), { before });
  const box = (index) => page.locator('mcp-playground').nth(index);
  await box(0).locator(input('/b')).fill('100');
  assert.deepEqual([await run(box(0)), await run(box(29))], ['100', '34']);
  assert.equal(await page.locator(part('result')).count(), 2);
  assert.equal(await box(0).locator(part('log-entry'), { hasText: 'tools/call' }).count(), 1);
  const counts = ['server/discover', 'tools/list', 'subscriptions/listen'].map(
    (method) => methods.filter((each) => each === method).length,
  );
  assert.deepEqual(counts, [1, 1, 1]);
});

test('a chunk that does not load gives a message', async () => {
  const page = await open(ADD, {
    before: (opened) => opened.route('**/chunks/{form,call}-*', (route) => route.abort()),
  });
  assert.match(await page.locator(part('error')).first().innerText(), /could not be loaded/);
});

test('Run says so when the code that sends a call does not load', async () => {
  const page = await open(ADD, {
    before: (opened) => opened.route('**/chunks/call-*', (route) => route.abort()),
  });
  await page.click(part('run'));
  await page
    .locator(`mcp-result-view ${part('error')}`, { hasText: /could not be loaded/ })
    .first()
    .waitFor();
});

test('a box that loads on a slow processor never draws its form empty', async () => {
  const page = await open(ADD, {
    isolated: true,
    before: (opened) =>
      opened.addInitScript(() => {
        // Each reading of the clock finds that a pause has fallen due since the one before last.
        let now = 0;
        performance.now = () => (now += 11);
        window.heights = [];
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          window.heights.push(document.querySelector('mcp-playground')?.offsetHeight ?? 0);
          if (!window.isDone) port2.postMessage(0);
        };
        port2.postMessage(0);
      }),
  });
  await page.waitForSelector(part('run'));
  const heights = await page.evaluate(() => ((window.isDone = true), window.heights));
  assert.deepEqual(
    heights.filter((height, index) => height < heights[index - 1]),
    [],
  );
});

test('the demo shows each example beside its HTML, and its builder writes a tag that works', async () => {
  const demo = await visit('/');
  await demo.waitForSelector(toolRow('echo'));
  await demo.locator('.example > pre', { hasText: 'tool="add"' }).waitFor();
  assert.equal(await demo.locator('.example > pre:empty').count(), 0);

  const builder = await visit('/builder.html');
  for (const [name, value] of Object.entries({
    tool: 'echo',
    args: '{"message":"it\'s <b> & more"}',
  })) {
    await builder.fill(`form [name=${name}]`, value);
    await builder.keyboard.press('Tab');
  }
  await builder.fill('[name=--mcp-accent]', '#008080');
  const pasted = await open(await builder.innerText('#code'), { head: '', csp: '' });
  assert.equal(
    await pasted
      .locator(part('run'))
      .evaluate((button) => getComputedStyle(button).backgroundColor),
    'rgb(0, 128, 128)',
  );
  assert.equal(await run(pasted), "it's <b> & more");
});
