import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import express from 'express';
import { loadAxe } from '../support/axe.js';
import { scratchFolder } from '../support/cli.js';
import { showsResult } from '../support/client-page.js';
import { writeSite } from '../support/docs-site.js';
import { input, part, startPages, STRICT_CSP } from '../support/page.js';

const require = createRequire(import.meta.url);
const MARKUP = `"'><i id=injected>&amp;</script><!--`;
const object = (properties) => ({ type: 'object', properties });
const demo = require('../../demo/pages/snapshot.json');
const marked = object({ [MARKUP]: { enum: [MARKUP], default: MARKUP, description: MARKUP } });
const tools = [
  ...demo.tools,
  { name: 'ship', inputSchema: object({ to: object({ address: object({ postCode: {} }) }) }) },
  {
    name: `marked${MARKUP}`,
    description: `${MARKUP} **bold** [x](javascript:alert(1)) ![chart](https://images.example/a.png)`,
    inputSchema: marked,
    outputSchema: marked,
    _meta: { tags: [MARKUP] },
  },
];
const server = { info: { name: 'demo', title: MARKUP, version: MARKUP }, instructions: MARKUP };
const writeDemo = (t, ...options) =>
  writeSite(scratchFolder(t), { ...demo, server, tools }, '--endpoint', '/mcp', ...options);
const folder = await writeDemo({ after });

const BASE = '/any/path/';
const mount = express()
  .use((_, response, next) => (response.set('Content-Security-Policy', STRICT_CSP), next()))
  .use(BASE, express.static(folder));
const routes = new Proxy({}, { get: (own, path) => (path.startsWith(BASE) ? mount : own[path]) });
const { visit, origin } = await startPages(routes);

async function searchFor(page, query) {
  await page.keyboard.press('/');
  await page.keyboard.type(query);
  await page.keyboard.press('Enter');
  await page.waitForURL(/tools\//);
}

test('a reader finds a tool and calls it, and no other host is asked', async () => {
  const origins = new Set();
  const before = (page) =>
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const page = await visit(BASE, { before });
  await searchFor(page, 'two numbers');
  await page.getByRole('link', { name: 'Try it' }).click();
  await page.fill(input('/a'), '4000');
  await page.fill(input('/b'), '321');
  await page.click(part('run'));
  await showsResult(page, '4321');
  assert.ok((await page.textContent('#request .shell')).includes(`'${origin}/mcp'`));
  assert.deepEqual([...origins], [origin]);
});

test('a prompt and a resource template run on their own pages', async () => {
  const page = await visit(BASE);
  for (const [name, pointer, answer] of [
    ['postcard', '/planet', 'postcard from Venus'],
    ['demo://planets/{name}', '/name', '6052'],
  ]) {
    await page.locator('nav').getByRole('link', { name }).click();
    await page.getByRole('link', { name: 'Try it' }).click();
    await page.fill(input(pointer), 'Venus');
    await page.click(part('run'));
    await showsResult(page, answer);
  }
});

test('the install recipes name the host that serves the site', async () => {
  const page = await visit(BASE);
  await page.locator('#install').getByText(`${origin}/mcp`).first().waitFor();
  assert.ok(!(await page.textContent('#install')).includes('your-host.example'));
  assert.equal(await page.textContent('#endpoint'), `${origin}/mcp`);
});

test('with --inline-styles, a page is styled by its first response', async (t) => {
  const site = await writeSite(scratchFolder(t), demo, '--inline-styles');
  routes['/inline'] = (_, response) => response.end(readFileSync(`${site}/index.html`));
  const page = await visit('/inline', { javaScriptEnabled: false });
  assert.equal((await page.locator('#menu').boundingBox()).width, 256);
});

test('--inline-styles leaves out no rule that a page needs', async (t) => {
  const site = await writeDemo(t, '--inline-styles');
  const page = await visit(BASE);
  const computedStyles = async (file) => {
    await page.goto(pathToFileURL(file).href);
    await page.locator('.copy').first().waitFor({ state: 'attached' });
    return page.$$eval('body, body *', (elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return [...style].map((name) => style.getPropertyValue(name)).join();
      }),
    );
  };
  for (const path of ['index.html', 'tools/plan_trip.html'])
    assert.deepEqual(
      await computedStyles(`${site}/${path}`),
      await computedStyles(`${folder}/${path}`),
    );
});

test('from file://, the search unfolds a nested parameter and the box says why it is absent', async () => {
  const page = await visit(BASE);
  await page.goto(pathToFileURL(`${folder}/index.html`).href);
  await searchFor(page, 'post code');
  await page.locator('[data-pointer="/to/address/postCode"]:target').waitFor();
  await page.getByText('open this page from a web server').waitFor();
});

test('with scripts off, the menu, the folds and the tabs work on a phone', async () => {
  const viewport = { width: 320, height: 640 };
  const page = await visit(BASE, { javaScriptEnabled: false, viewport });
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.locator('nav').getByRole('link', { name: 'ship' }).click();
  await page.locator('summary', { hasText: 'postCode' }).click();
  await page.locator('.name', { hasText: 'postCode' }).waitFor();
  await page.getByRole('radio', { name: 'Python' }).check();
  assert.match(await page.innerText('#request'), /call_tool/);
});

test("a server's text stays text", async () => {
  const page = await visit(BASE);
  assert.equal(await page.title(), MARKUP);
  assert.equal(await page.locator('#injected').count(), 0);
  await searchFor(page, 'marked');
  assert.equal(await page.textContent('h1'), `marked${MARKUP}`);
  assert.equal(await page.getAttribute('mcp-playground', 'tool'), `marked${MARKUP}`);
  assert.deepEqual(await page.locator('.contract .name').allTextContents(), [MARKUP, MARKUP]);
  assert.equal(await page.locator('#injected, .prose img, [href^=javascript]').count(), 0);
});

test('the theme and the language of the code hold from page to page', async () => {
  const page = await visit(`${BASE}tools/add.html`);
  await page.getByRole('button', { name: 'Dark mode' }).click();
  await page.getByRole('radio', { name: 'curl' }).check();
  await page.goto(`${origin}${BASE}tools/echo.html`);
  await page.locator('#request .shell').waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), 'dark');
});

test('axe finds nothing, light and narrow or dark and wide', async () => {
  for (const [path, colorScheme, width] of [
    ['', 'light', 320],
    ['tools/plan_trip.html', 'dark', 1280],
  ]) {
    const page = await visit(BASE + path, { colorScheme, viewport: { width, height: 800 } });
    await loadAxe(page);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});
