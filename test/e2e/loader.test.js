import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { serveFile } from '../../demo/server/site.js';
import { until } from '../support/cli.js';
import { serve } from '../support/http.js';
import { input, part, startPages, STRICT_CSP, toolRow } from '../support/page.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const code = read('../../dist/loader.js');
const LOADER = '<script type="module" src="/mcp-playground/loader.js"></script>';
const FAR = '<p>Prose</p>'.repeat(150);
const box = (attributes = '') => `<mcp-playground endpoint="/mcp" ${attributes}></mcp-playground>`;
const file = (type, body) => (_, response) =>
  response.writeHead(200, { 'Content-Type': type }).end(body);

const pages = await startPages({
  '/mcp-playground/renamed.js': file('text/javascript', code),
  '/hide.css': file('text/css', ':not(:defined) { display: none }'),
  '/snapshot.json': file('application/json', read('../fixtures/snapshot-1.json')),
});

/** Also gives the names of the files that the page asks for, without their hashes. */
async function open(body, { before, ...options } = {}) {
  const asked = [];
  const page = await pages.open(body, {
    head: LOADER,
    ...options,
    before(page) {
      page.on('request', (request) => {
        const name = basename(new URL(request.url()).pathname).replace(/-[\w-]{8}\.js$/, '');
        if (!request.isNavigationRequest()) asked.push(name);
      });
      return before?.(page);
    },
  });
  return { page, asked };
}

/** An observer has reported by then, and a request that it caused has been seen. */
const settle = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

test('a page fetches at most 2 KB until a box comes near', async () => {
  const { page, asked } = await open(`<h1 id="top">Docs</h1>${FAR}${box('share anchors')}`);
  await page.evaluate(() => (location.hash = 'top'));
  await settle(page);
  assert.deepEqual(asked, ['loader.js']);
  assert.ok(gzipSync(code).length <= 2000, `${gzipSync(code).length} bytes`);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.waitForSelector(toolRow('add'));
});

test('it knows every public tag', () => {
  const { tags } = JSON.parse(read('../../dist/html-data.json'));
  assert.ok(tags.length > 10);
  const known = code.match(/mcp-[a-z-]+/g);
  assert.deepEqual(
    tags.filter(({ name }) => !known.includes(name)),
    [],
  );
});

test('a tag that arrives later is defined, and keeps the properties that it was given', async () => {
  const { page } = await open('<p>Docs</p>');
  const result = await page.evaluate(async () => {
    const section = document.createElement('section');
    const playground = section.appendChild(document.createElement('mcp-playground'));
    playground.endpoint = '/mcp';
    document.body.append(section);
    await customElements.whenDefined('mcp-playground');
    return playground.callTool('add', { a: 3, b: 5 });
  });
  assert.equal(result.content[0].text, '8');
});

test('a tag in a closed tab waits until that opens', async () => {
  const { page, asked } = await open(`<div hidden>${box()}</div>`);
  await settle(page);
  assert.deepEqual(asked, ['loader.js']);
  await page.evaluate(() => (document.querySelector('div').hidden = false));
  await page.waitForSelector(toolRow('add'));
});

test('a site may hide the tags until they are defined', async () => {
  const { page } = await open(box(), { head: `<link rel="stylesheet" href="/hide.css">${LOADER}` });
  await page.waitForSelector(toolRow('add'));
});

test('a box out of sight loads for loading="eager", a share link and an anchor', async () => {
  const eager = await open(FAR + box('loading="eager"'));
  await eager.page.waitForSelector(toolRow('add'));

  const link = encodeURIComponent('{"v":1,"box":0,"tool":"add","args":{"a":3}}');
  for (const [attribute, hash] of [
    ['share', `mcp-playground=${link}`],
    ['anchors', 'add'],
  ]) {
    const { page } = await open(FAR + box(attribute));
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page.waitForSelector(input('/a'));
    await page.evaluate(() => (history.scrollRestoration = 'manual'));
    await page.reload();
    await page.waitForSelector(input('/a'));
  }
});

test('a sign-in that returns to a page with no box in sight is passed on', async () => {
  const { page } = await open(FAR + box());
  const search = '?code=abc&state=mcp-playground.xyz';
  const answer = await page.evaluate((search) => {
    const channel = new BroadcastChannel('mcp-playground.xyz');
    window.open(location.pathname + search);
    return new Promise((resolve) => (channel.onmessage = ({ data }) => resolve(data)));
  }, search);
  assert.equal(answer, search);
});

test('all that a one-tool form needs is asked for before the elements arrive, and only once', async () => {
  const [{ name }] = JSON.parse(read('../fixtures/snapshot-1.json')).tools;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { page, asked } = await open(
    `<mcp-playground snapshot="/snapshot.json" tool="${name}"></mcp-playground>`,
    { before: (page) => page.route('**/chunks/*', (route) => held.then(() => route.continue())) },
  );
  await until(() => asked.includes('form'));
  await settle(page);
  const atOnce = [...asked];
  release();
  await page.waitForSelector(part('run'));
  const needed = /^(core|form|recording|rolldown-runtime|snapshot\.json)$/;
  assert.ok(atOnce.includes('form') && atOnce.includes('snapshot.json'), `${atOnce}`);
  assert.deepEqual(
    asked.slice(atOnce.length).filter((name) => needed.test(name)),
    [],
  );
  assert.equal(await page.locator('link[rel=preload]').count(), 0);
});

test('it hints at the connection to another origin, for a box that is about to use it', async (t) => {
  const other = await serve();
  t.after(other.close);
  const at = (name) => `endpoint="${other.origin}/${name}"`;
  const noteHints = () => {
    window.hints = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.hints.push(...added.filter(({ rel }) => rel === 'preconnect'));
    }).observe(document, { childList: true, subtree: true });
  };
  const { page } = await open(
    `<mcp-playground loading="manual"><mcp-server ${at('manual')}></mcp-server></mcp-playground>
    <mcp-install ${at('install')}></mcp-install><mcp-playground ${at('wanted')}></mcp-playground>`,
    {
      isolated: true,
      before: (page) =>
        Promise.all([page.addInitScript(noteHints), page.route('**/chunks/*', () => {})]),
    },
  );
  await page.waitForFunction(() => window.hints[0]?.isConnected === false);
  assert.deepEqual(
    await page.evaluate(() => window.hints.map(({ href, crossOrigin }) => [href, crossOrigin])),
    [[`${other.origin}/wanted`, 'anonymous']],
  );
});

test('it runs renamed, from another origin, and as a classic script', async (t) => {
  const cdn = await serve((request, response) =>
    serveFile(request, response.setHeader('Access-Control-Allow-Origin', '*')),
  );
  t.after(cdn.close);
  for (const options of [
    { head: LOADER.replace('loader.js', 'renamed.js?v=2') },
    { head: LOADER.replace('type="module" ', '') },
    {
      head: LOADER.replace('src="', `$&${cdn.origin}`),
      csp: STRICT_CSP.replace("'self'", cdn.origin),
    },
  ]) {
    const { page } = await open(box('tool="add"'), options);
    await page.waitForSelector(input('/a'));
  }
});

test('a failed import is tried again', async () => {
  const { page, asked } = await open(box(), {
    before: (page) => page.route('**/core-*', (route) => route.abort(), { times: 1 }),
  });
  await page.waitForSelector(toolRow('add'));
  assert.equal(asked.filter((name) => name === 'core').length, 2);
});
