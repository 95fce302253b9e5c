import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { appOf, request, runApp, startExample } from '../support/app-page.js';
import { APP_HTML, createAppServer } from '../support/app-server.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const server = createAppServer();
const other = createAppServer('other');
const { open, origin } = await startPages({ '/apps': server.handler, '/other': other.handler });
beforeEach(() => Object.assign(server, { content: {}, calls: [] }));

const box = (attributes = 'tool="show"', children = '') =>
  `<mcp-playground endpoint="/apps" ${attributes}>${children}</mcp-playground>`;

async function start(body = box(), options) {
  const page = await open(body, options);
  const app = await runApp(page);
  await app.waitForSelector('text=Ready');
  return { page, app };
}

test('the official example shows its result and calls its server, with no policy violation', async (t) => {
  const file = '../../node_modules/@modelcontextprotocol/server-basic-vanillajs/dist/index.js';
  const example = await startExample(fileURLToPath(new URL(file, import.meta.url)));
  t.after(example.close);
  const page = await open(
    `<mcp-playground endpoint="${example.url}" tool="get-time"></mcp-playground>`,
  );
  await page.evaluate(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', ({ sample }) => window.violations.push(sample));
  });
  const app = await runApp(page);
  const time = /\d{4}-\S+Z/.exec(await page.textContent(part('result')))[0];
  await app.waitForSelector(`text=${time}`);
  await app.getByRole('button', { name: 'Get Server Time' }).click();
  await page.click(part('confirm'));
  await app.waitForSelector(`text=${time}`, { state: 'detached' });
  assert.ok((await app.textContent('#server-time')) > time);
  assert.match(await app.textContent('#server-time'), /^\d{4}-/);
  await app.getByRole('button', { name: 'Send Message' }).click();
  assert.match(await page.textContent(part('server-log')), /\[message] This is message text/);
  assert.deepEqual(await page.evaluate(() => window.violations), []);
  assert.equal(await page.evaluate(() => globalThis.__zod_globalConfig.jitless), undefined);
});

test('the bridge loads only for a tool with an app, which gets the input and the result', async () => {
  const urls = [];
  const before = (page) => page.on('request', (sent) => urls.push(sent.url()));
  const page = await open(box('selected="only_apps"'), { before });
  await page.click(part('run'));
  await page.waitForSelector(part('result'));
  const isAppCode = (url) => /\/(app|bridge)-/.test(url);
  assert.deepEqual(urls.filter(isAppCode), []);

  server.content = { text: undefined, blob: Buffer.from(APP_HTML).toString('base64') };
  await page.click(toolRow('flat'));
  await page.fill(input('/word'), 'hi');
  const app = await runApp(page);
  await app.waitForSelector('text=Ready');
  const heard = await app.evaluate(() => window.heard);
  assert.deepEqual(heard['ui/notifications/tool-input'], { arguments: { word: 'hi' } });
  assert.equal(
    heard['ui/notifications/tool-result'].content[0].text,
    'flat ran with {"word":"hi"}',
  );
  assert.equal(await app.textContent('#end'), 'Grüße');
  assert.match(await page.innerText(part('result')), /flat ran with/);
  assert.equal(await page.getAttribute(part('app'), 'title'), 'App of flat');
  assert.ok(urls.some(isAppCode));
});

test('an app does not start while its call waits for the server, and so for the gate', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const tools = [{ name: 'show', inputSchema: {}, _meta: { ui: { resourceUri: 'ui://probe' } } }];
  const asked = [];
  const page = await open(box('tool="show" snapshot="/tools.json"'), {
    async before(opened) {
      await opened.route('**/tools.json', (route) => route.fulfill({ json: { tools } }));
      await opened.route('**/apps', (route) => {
        asked.push(route.request().postDataJSON().method);
        return held.then(() => route.continue());
      });
    },
  });
  await page
    .locator('mcp-playground')
    .evaluate((root) => root.addEventListener('mcp-call', (event) => event.preventDefault()));
  await page.click(part('run'));
  await page.locator('mcp-internal-app').evaluate((app) => app.updateComplete);
  release();
  await page.locator(part('outcome'), { hasText: 'Not run' }).waitFor();
  await page.locator('mcp-playground').evaluate((root) => root.connect());
  assert.ok(!asked.includes('resources/read'), `${asked}`);
  assert.equal(await page.locator(part('app')).count(), 0);
});

test('an app follows the theme and the language, and its height is bounded', async () => {
  const { page, app } = await start(box(), { lang: 'de' });
  const { theme, locale, containerDimensions } = await app.evaluate(() => window.context);
  assert.deepEqual([theme, locale, containerDimensions.maxHeight], ['light', 'de', 720]);
  await page.evaluate(() => (document.documentElement.style.colorScheme = 'dark'));
  await app.waitForFunction(() => window.context.theme === 'dark');
  await page.evaluate(() => document.body.style.setProperty('--mcp-text', 'rgb(1, 2, 3)'));
  await app.waitForFunction(
    () => window.context.styles.variables['--color-text-primary'] === 'rgb(1, 2, 3)',
  );
  await page.evaluate(() => (document.documentElement.lang = 'fr'));
  await app.waitForFunction(() => window.context.locale === 'fr');

  for (const [height, shown] of [
    [123, 123],
    [1e9, 720],
  ]) {
    await app.evaluate((size) => window.notify('ui/notifications/size-changed', size), { height });
    await app.waitForFunction((expected) => innerHeight === expected, shown);
  }
});

test('an app reaches its own server only, and only through the gate', async () => {
  const { page, app } = await start(
    box(
      'selected="apps/show" tools="show for_* only_*"',
      '<mcp-server endpoint="/other"></mcp-server>',
    ),
  );
  await page.waitForSelector(toolRow('only_other'));
  const call = (name, args) => request(app, 'tools/call', { name, arguments: args });
  assert.equal((await call('for_app')).content[0].text, 'for_app ran with {}');
  for (const name of ['for_model', 'only_other', 'other/for_app', 'flat'])
    assert.match((await call(name)).error, new RegExp(name));
  assert.match((await call('for_app', { word: 5 })).error, /word/);
  for (const uri of ['data://owner', 'data://notes/1'])
    assert.equal((await request(app, 'resources/read', { uri })).contents[0].text, 'apps');
  assert.equal((await request(app, 'resources/list')).resources.length, 2);
  await page.evaluate(() => addEventListener('mcp-call', (event) => event.preventDefault()));
  assert.match((await call('for_app')).error, /cancelled/);
  assert.deepEqual([server.calls, other.calls], [['show', 'for_app'], []]);
});

test('a destructive call and a link each wait for the reader', async () => {
  const { page, app } = await start();
  const erase = (word) => request(app, 'tools/call', { name: 'erase', arguments: { word } });
  const declined = erase('first');
  await page.waitForSelector(part('question'));
  assert.ok((await erase('second')).error);
  assert.match(await page.innerText(part('question')), /erase.*first/s);
  await page.click(part('decline'));
  assert.ok((await declined).error);
  assert.deepEqual(server.calls, ['show']);
  const [approved] = await Promise.all([erase('third'), page.click(part('confirm'))]);
  assert.equal(approved.content[0].text, 'erase ran with {"word":"third"}');

  const openLink = (url) => request(app, 'ui/open-link', { url });
  for (const url of ['javascript:void 0', 'data:text/html,x', 'mailto:a@example.com', '/demo.css'])
    assert.deepEqual(await openLink(url), { isError: true });
  const url = `${origin}/demo.css`;
  const [refused] = await Promise.all([openLink(url), page.click(part('decline'))]);
  assert.deepEqual([refused, page.context().pages().length], [{ isError: true }, 1]);
  const [tab, opened] = await Promise.all([
    page.context().waitForEvent('page'),
    openLink(url),
    page.click(part('confirm')),
  ]);
  await tab.waitForURL(url);
  assert.deepEqual([opened, await tab.evaluate(() => opener)], [{ isError: false }, null]);
});

test('an app asks once for a tool that is not marked as harmless', async () => {
  const { page, app } = await start();
  const call = (name) => request(app, 'tools/call', { name });
  await call('add');
  const [declined] = await Promise.all([call('write'), page.click(part('decline'))]);
  assert.ok(declined.error);
  await Promise.all([call('write'), page.click(part('confirm'))]);
  await call('write');
  await Promise.all([call('erase'), page.click(part('confirm'))]);
  await Promise.all([call('erase'), page.click(part('decline'))]);
  assert.deepEqual(server.calls, ['show', 'add', 'write', 'write', 'erase']);
});

test('an app is told before it ends, with no `moveBefore`, survives a move, and leaves nothing behind', async () => {
  const before = (page) =>
    page.addInitScript(
      () => delete Element.prototype.moveBefore && delete DocumentFragment.prototype.moveBefore,
    );
  const page = await open(box('selected="hang"'), { before, isolated: true });
  const devtools = await page.context().newCDPSession(page);
  const listeners = async () => {
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'window' });
    const found = await devtools.send('DOMDebugger.getEventListeners', result);
    return found.listeners.filter(({ type }) => type === 'message').length;
  };
  const waiting = await runApp(page);
  await waiting.waitForFunction(() => window.heard?.['ui/notifications/tool-input']);
  assert.notEqual(await listeners(), 0);
  await Promise.all([
    page.waitForEvent('console', (line) => /Tidied up after .*tool-cancelled/.test(line.text())),
    page.click(part('cancel')),
  ]);
  await page.waitForSelector('iframe', { state: 'detached' });

  await page.click(toolRow('show'));
  await (await runApp(page)).waitForSelector('text=Ready');
  await page.evaluate(() => document.body.append(document.querySelector('mcp-playground')));
  await (await appOf(page)).waitForSelector('text=Ready');
  await Promise.all([
    page.waitForEvent('console', (line) => line.text().startsWith('Tidied up')),
    page.click(toolRow('erase')),
  ]);
  await page.waitForSelector('iframe', { state: 'detached' });
  assert.equal(await listeners(), 0);

  await page.click(toolRow('show'));
  await (await appOf(page)).waitForSelector('text=Ready');
  await page.evaluate(() => document.querySelector('mcp-playground').remove());
  assert.equal(await listeners(), 0);
  assert.deepEqual(server.calls, ['hang', 'show']);
});

test('a resource that is missing or is no app leaves the result, with a note', async () => {
  server.content = { mimeType: 'text/plain' };
  const page = await open(box(''));
  for (const [tool, cause] of [
    ['lost', /ui:\/\/lost/],
    ['show', /not of the type/],
  ]) {
    await page.click(toolRow(tool));
    await page.click(part('run'));
    assert.match(await page.innerText(`${part('note')}:has-text("cannot be shown")`), cause);
    assert.match(await page.innerText(part('result')), new RegExp(`${tool} ran`));
  }
});

test('an app that polls outlives the limit of the history', async () => {
  const { page, app } = await start();
  for (let count = 0; count < 55; count++) await request(app, 'tools/call', { name: 'for_app' });
  assert.match(await page.innerText(part('result')), /show ran/);
});
