import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, beforeEach, test } from 'node:test';
import { serveFile } from '../../demo/server/site.js';
import { request, runApp } from '../support/app-page.js';
import { createAppServer } from '../support/app-server.js';
import { serve } from '../support/http.js';
import { part, startPages, STRICT_CSP } from '../support/page.js';

const PATH = '/mcp-playground/app-sandbox.html';
const PAGE = readFileSync(new URL('../../dist/app-sandbox.html', import.meta.url), 'utf8');
const REFUSAL = 'text=runs only inside';

const sending = (body, headers) => (_, response) =>
  response.writeHead(200, { 'Content-Type': 'text/html', ...headers }).end(body);
const listing = (site) => sending(PAGE.replace('data-sites=""', `data-sites="${site}"`));

const server = createAppServer();
const { open, visit, origin, routes } = await startPages({ '/apps': server.handler });
routes['/listed.html'] = listing(origin);

/** A second origin, with the package on it. `hits` are the paths under /data/ that it was asked for. */
const hits = [];
const second = await serve((incoming, response) => {
  const { url } = incoming;
  response.setHeader('Access-Control-Allow-Origin', '*');
  if (url === '/listed.html') return listing(origin)(incoming, response);
  if (url === '/others.html')
    return listing('https://example.com localhost:3000')(incoming, response);
  if (url === '/moved.html')
    return response.writeHead(302, { Location: `${origin}/listed.html` }).end();
  if (!url.startsWith('/data/')) return serveFile(incoming, response);
  hits.push(url);
  response.end();
});
after(second.close);
beforeEach(() => {
  server.content = {};
  hits.length = 0;
});

const box = (sandbox) =>
  `<mcp-playground endpoint="/apps" tool="show" ${sandbox ? `app-sandbox="${sandbox}"` : ''}></mcp-playground>`;

async function start(sandbox, options) {
  const page = await open(box(sandbox), options);
  const app = await runApp(page);
  await app.waitForSelector('text=Ready');
  return { page, app };
}

const canFetch = (app, url) =>
  app.evaluate((target) => fetch(target).then(Boolean, () => false), url);

async function assertNoted(page, cause) {
  assert.match(await page.innerText(`${part('note')}:has-text("cannot be shown")`), cause);
  assert.match(await page.innerText(part('result')), /show ran/);
  assert.equal(await page.locator('iframe').count(), 0);
}

for (const [where, sandbox, expected] of [
  ['by default', undefined, 'null'],
  ["named on the site's own origin", '/listed.html', 'null'],
  ['on a second origin, as shipped', second.origin + PATH, 'null'],
  ['on a second origin that redirects to the site', `${second.origin}/moved.html`, 'null'],
  ['on a second origin that lists the site', `${second.origin}/listed.html`, second.origin],
]) {
  test(`the origin of an app, with the sandbox page ${where}`, async () => {
    const { app } = await start(sandbox);
    assert.equal(await app.evaluate(() => origin), expected);
    await assert.rejects(
      app.evaluate(() => top.document.title),
      /SecurityError/,
    );
    assert.equal(await canFetch(app, `${second.origin}/data/undeclared`), false);
  });
}

test('the sandbox page refuses a real origin: opened, or framed by its own site or another', async () => {
  await (await visit(PATH)).waitForSelector(REFUSAL);
  const sources = [PATH, '/listed.html', second.origin + PATH];
  const page = await open(sources.map((src) => `<iframe src="${src}"></iframe>`).join(''));
  const frames = page.mainFrame().childFrames();
  assert.equal(frames.length, sources.length);
  for (const frame of frames) await frame.waitForSelector(REFUSAL);
});

/** Runs in a window, and sends an app to the page's first frame. */
const offer = (html) => {
  const method = 'ui/notifications/sandbox-resource-ready';
  top.frames[0].postMessage({ jsonrpc: '2.0', method, params: { html } }, '*');
};

const countMessages = (frame) =>
  frame.evaluate(() => {
    window.count = 0;
    addEventListener('message', () => window.count++);
  });

test('the sandbox page takes one app, and only from its parent', async () => {
  const page = await open(
    `<iframe sandbox="allow-scripts" src="${PATH}"></iframe><iframe></iframe>`,
  );
  const [sandbox, sibling] = page.mainFrame().childFrames();
  await countMessages(sandbox);
  await sibling.evaluate(offer, 'sibling');
  await page.evaluate(offer, 'parent');
  await page.evaluate(offer, 'again');
  await sandbox.waitForFunction(() => window.count === 3);
  assert.deepEqual(await sandbox.$$eval('iframe', (all) => all.map((each) => each.srcdoc)), [
    'parent',
  ]);
});

test('a copy that lists sites takes no app from any other', async () => {
  const page = await open(`<iframe src="${second.origin}/others.html"></iframe>`);
  const [sandbox] = page.mainFrame().childFrames();
  await countMessages(sandbox);
  await page.evaluate(offer, 'unlisted');
  await sandbox.waitForFunction(() => window.count === 1);
  assert.equal(await sandbox.locator('iframe').count(), 0);
});

test('an app reaches what its resource declares, and a declaration holds nothing but hosts', async () => {
  const data = `${second.origin}/data`;
  const csp = {
    connectDomains: [`${data}/declared/`, '*', 'http:', `${data}/a/ ${data}/b/`, [`${data}/a/`]],
    resourceDomains: [`${data}/images/`, `x; frame-src ${data}/`, `"><p>`],
    frameDomains: data,
  };
  server.content = { _meta: { ui: { csp } } };
  const { page, app } = await start();
  assert.equal(await canFetch(app, `${data}/declared/x`), true);
  for (const path of ['a', 'b', 'images'])
    assert.equal(await canFetch(app, `${data}/${path}/x`), false);
  for (const path of ['images', 'declared']) {
    const load = (src) => Object.assign(new Image(), { src }).decode().catch(Boolean);
    await app.evaluate(load, `${data}/${path}/image`);
  }
  assert.equal(await app.evaluate((url) => open(url), `${data}/popup`), null);

  await app.click('text=To the end');
  assert.equal(await app.evaluate(() => location.hash), '#end');
  await app.evaluate(() => window.notify('ui/notifications/sandbox-stopped'));
  assert.deepEqual(await request(app, 'ping'), {});

  await app.evaluate((url) => void setTimeout(() => (location.href = url)), `${data}/away`);
  await assertNoted(page, /tried to leave/);
  assert.deepEqual(hits, ['/data/declared/x', '/data/images/image']);
});

test('the sandbox page is found beside a script from another origin', async () => {
  const head = `<script type="module" src="${second.origin}/mcp-playground/mcp-playground.js"></script>`;
  const csp = STRICT_CSP.replace("'self'", second.origin);
  const { app } = await start(undefined, { head, csp });
  assert.equal(app.parentFrame().url(), second.origin + PATH);
});

test("where a bundler left the sandbox page behind, a copy at the site's root serves", async (t) => {
  routes[PATH] = sending('<h1>A single-page site</h1>');
  routes['/app-sandbox.html'] = sending(PAGE);
  t.after(() => delete routes[PATH] && delete routes['/app-sandbox.html']);
  const { app } = await start();
  assert.equal(app.parentFrame().url(), `${origin}/app-sandbox.html`);
});

test('where the frame cannot load, the result shows with a note', async () => {
  const pages = await Promise.all([
    open(box('/missing.html')),
    open(box('data:text/html,x')),
    open(box(), { csp: `${STRICT_CSP}; frame-src 'none'` }),
  ]);
  for (const page of pages) await page.click(part('run'));
  for (const page of pages) await assertNoted(page, /sandbox page could not be loaded/);
});
