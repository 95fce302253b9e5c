import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ECHO, startFaultServer, textResult, toolNamed } from '../support/fault-server.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const { open } = await startPages();

const properties = { message: { type: 'string' }, pin: { type: 'string', format: 'password' } };
const tools = [ECHO, toolNamed('login', { inputSchema: { properties } })];
const MESSAGE = input('/message');

async function start(t, attributes, { boxes = 1, ...options } = {}) {
  const server = await startFaultServer(t, { tools });
  const box = `<mcp-playground endpoint="${server.url}" loading="eager" ${attributes}></mcp-playground>`;
  return { server, page: await open(box.repeat(boxes), options) };
}

async function shows(page, text) {
  const field = await page.locator(MESSAGE).elementHandle();
  await page.waitForFunction(([{ value }, wanted]) => value === wanted, [field, text]);
}

test('a reload keeps the last keystroke and the history, for each box and page apart', async (t) => {
  const { server, page } = await start(t, 'persist', { boxes: 2 });
  const [first, second] = await page.locator('mcp-playground').all();
  await first.locator(toolRow('echo')).click();
  await second.locator(toolRow('login')).click();
  await second.locator(MESSAGE).fill('answered');
  await second.locator(input('/pin')).fill('planted');
  await second.locator(part('run')).click();
  await second.locator(part('result')).waitFor();
  server.on('tools/call', () => {});
  await Promise.all([server.next('tools/call'), first.locator(part('run')).click()]);
  await first.locator(MESSAGE).pressSequentially('last');
  await page.reload();

  assert.equal(await first.locator(MESSAGE).inputValue(), 'last');
  await first.getByText('may have run').first().waitFor();
  assert.equal(await second.locator(input('/pin')).inputValue(), '');
  assert.match(await second.locator(part('result')).innerText(), /answered/);
  await second.getByText('arguments were not kept').waitFor();
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify({ ...sessionStorage })), /planted/);
  assert.equal(server.seen('tools/call').length, 2);

  await page.goto(`${page.url()}?another=page`);
  await first.locator(toolRow('echo')).click();
  assert.equal(await first.locator(MESSAGE).inputValue(), '');
});

test('a share link wins when it is followed, and an edit wins on a reload', async (t) => {
  const { page } = await start(t, 'persist share');
  const address = page.url();
  const link = JSON.stringify({ v: 1, box: 0, tool: 'login', args: { message: 'linked' } });
  await page.click(toolRow('login'));
  await page.fill(MESSAGE, 'before');
  for (const typed of ['edited', 'again']) {
    await page.goto(`${address}?elsewhere`);
    await page.goto(`${address}#mcp-playground=${encodeURIComponent(link)}`);
    await shows(page, 'linked');
    await page.fill(MESSAGE, typed);
    await page.reload();
    await shows(page, typed);
  }
});

test('an anchor wins over the stored selection, which leaves the address alone', async (t) => {
  const { page } = await start(t, 'persist anchors');
  const address = page.url();
  await page.click(toolRow('login'));
  for (const [hash, tool] of [
    ['#heading', 'login'],
    ['#echo', 'echo'],
  ]) {
    await page.goto(`${address}?elsewhere`);
    await page.goto(address + hash);
    await page.locator(`mcp-playground[selected=${tool}] ${MESSAGE}`).waitFor();
    assert.equal(page.url(), address + hash);
  }
});

test('it follows a router that changes the address around it', async (t) => {
  const { page } = await start(t, 'persist tool="echo" args=\'{"message":"given"}\'');
  await page.fill(MESSAGE, 'typed');
  await page.evaluate(() => history.pushState(null, '', '?os=mac'));
  await page.reload();
  await shows(page, 'typed');
});

test('it keeps the pages of a router apart, where each has an element of its own', async (t) => {
  const { page } = await start(t, 'persist tool="echo"');
  const route = (hash) =>
    page.locator('mcp-playground').evaluate((playground, to) => {
      history.pushState(null, '', to);
      playground.replaceWith(playground.cloneNode());
    }, hash);
  await route('#/first');
  await page.fill(MESSAGE, 'typed');
  await route('#/second');
  assert.equal(await page.inputValue(MESSAGE), '');
  await route('#/first');
  await shows(page, 'typed');
});

test('signing out removes the results from the storage', async (t) => {
  const guard = (turn) => turn.headers['x-key'] || turn.http(401);
  const server = await startFaultServer(t, { guard });
  const page = await open(
    `<mcp-playground endpoint="${server.url}" api-key-header="X-Key" tool="echo" persist></mcp-playground>`,
  );
  server.on('tools/call', (turn) => turn.result(textResult(`private ${turn.headers['x-key']}`)));
  const stored = () =>
    page.evaluate(() =>
      Object.entries(sessionStorage)
        .filter(([name]) => /persist/.test(name))
        .join(),
    );
  await page.locator('input[type=password]').fill('planted-key-1');
  await page.keyboard.press('Enter');
  await page.click(part('run'));
  await page.locator(part('result')).waitFor();
  await page.reload();
  await page.locator(part('result')).waitFor();
  assert.match(await stored(), /private ••••••/);
  await page.click(part('sign-out'));
  assert.doesNotMatch(await stored(), /private/);
});

test('where storage is blocked, the playground works and keeps nothing', async (t) => {
  const before = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    );
  const { page } = await start(t, 'persist tool="echo"', { before, isolated: true });
  await page.fill(MESSAGE, 'typed');
  await page.click(part('run'));
  await page.locator(part('result')).waitFor();
  await page.reload();
  assert.equal(await page.inputValue(MESSAGE), '');
});

test('without the opt-in, nothing is stored or loaded', async (t) => {
  const { page } = await start(t, 'tool="echo"');
  await page.fill(MESSAGE, 'typed');
  await page.reload();
  await page.locator(MESSAGE).waitFor();
  const traces = await page.evaluate(() => [
    ...Object.keys(sessionStorage),
    ...performance.getEntriesByType('resource').map(({ name }) => name),
  ]);
  assert.doesNotMatch(traces.join(), /persist/);
});
