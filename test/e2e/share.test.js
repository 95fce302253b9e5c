import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startFaultServer, toolNamed } from '../support/fault-server.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const { open } = await startPages();

const properties = {
  note: { type: 'string' },
  id: { type: 'integer' },
  login: { properties: { pin: { type: 'string', format: 'password' } }, required: ['pin'] },
};
const tools = [
  toolNamed('first'),
  toolNamed('save', { inputSchema: { properties, required: ['login'] } }),
];

async function start(t, attributes = 'share') {
  const server = await startFaultServer(t, { cors: {}, tools });
  const box = `<mcp-playground endpoint="${server.url}" ${attributes}></mcp-playground>`;
  const page = await open(box + box, { permissions: ['clipboard-read', 'clipboard-write'] });
  return { server, page, second: page.locator('mcp-playground').last() };
}

// A link as version 1 wrote it. It must open in every later release.
const VERSION_1 =
  '#mcp-playground=%7B%22v%22%3A1%2C%22box%22%3A1%2C%22tool%22%3A%22save%22%2C%22args%22%3A%7B%22note%22%3A%22%E4%B8%AD%20%28a%29%22%2C%22id%22%3A12345678901234567890%2C%22login%22%3A%7B%7D%7D%7D';

test('a link holds the tool and its arguments, and no endpoint or secret', async (t) => {
  const { page, second } = await start(t);
  const address = page.url();
  await page.evaluate(() => history.replaceState(null, '', '?page=2&api_key=planted'));
  await second.locator(toolRow('save')).click();
  for (const [pointer, text] of Object.entries({
    '/note': '中 (a)',
    '/id': '12345678901234567890',
    '/login/pin': 'planted',
  })) {
    await second.locator(input(pointer)).fill(text);
  }
  await second.locator(part('share')).click();
  await second.getByText('Copied').waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `${address}?page=2${VERSION_1}`,
  );
});

test('opening one fills its own playground, and runs nothing', async (t) => {
  const { page, second } = await start(t);
  const calls = [];
  page.on(
    'request',
    (request) => request.postData()?.includes('tools/call') && calls.push(request),
  );
  await page.goto(page.url() + VERSION_1);
  await page.reload();
  assert.equal(await second.locator(input('/id')).inputValue(), '12345678901234567890');
  assert.deepEqual([await page.locator(part('form')).count(), calls], [1, []]);
});

test('a damaged or newer link gets a message', async (t) => {
  const { page } = await start(t);
  for (const hash of [VERSION_1.slice(0, 60), VERSION_1.replace('%3A1', '%3A2')]) {
    await page.goto(page.url().split('#')[0] + hash);
    await page.reload();
    assert.match(await page.innerText(part('error')), /damaged, or was made by a newer version/);
  }
});

test('without the opt-in, links are neither offered nor opened', async (t) => {
  const { page, second } = await start(t, 'selected="first"');
  await page.goto(page.url() + VERSION_1);
  await page.reload();
  await second.locator(part('copy-as')).waitFor();
  assert.deepEqual(
    [await second.getAttribute('selected'), await page.locator(part('share')).count()],
    ['first', 0],
  );
});
