import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { freePort } from '../support/http.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const demo = JSON.parse(readFileSync(new URL('../../demo/pages/snapshot.json', import.meta.url)));
const file = (text) => (_, response) => response.end(text);
const { open } = await startPages({
  '/list.json': file(JSON.stringify({ jsonrpc: '2.0', id: 1, result: { tools: demo.tools } })),
  '/newer.json': file('{ "snapshotVersion": 2 }'),
});

const playground = (attributes) => open(`<mcp-playground ${attributes}></mcp-playground>`);
const shows = (page, name, text) => page.locator(part(name)).getByText(text).first().waitFor();

test('every example fills the form and replays its result, marked as recorded', async () => {
  const page = await playground('snapshot="/snapshot.json"');
  await page.evaluate(() => {
    window.results = [];
    addEventListener('mcp-result', ({ result }) => window.results.push(result.content));
  });
  const examples = demo.examples.filter(({ tool }) => tool);
  for (const [index, { tool, title }] of examples.entries()) {
    await page.locator(toolRow(tool)).click();
    await page.locator(part('example')).getByText(title).click();
    await page.locator(part('run')).click();
    await page.waitForFunction((count) => window.results.length > count, index);
    await page.locator('mcp-result-view').getByText('Recorded').first().waitFor();
  }
  assert.deepEqual(
    await page.evaluate(() => window.results),
    examples.map(({ result }) => result.content),
  );
});

test('other arguments get a message and no result', async () => {
  const page = await playground(`snapshot="/snapshot.json" tool="add" args='{"a": 3, "b": 5}'`);
  await page.locator(part('run')).click();
  await shows(page, 'result', '8');
  await page.locator(input('/b')).fill('6');
  await page.locator(part('run')).click();
  await shows(page, 'error', 'No recording exists for add');
  assert.equal(await page.locator(part('result')).count(), 0);
});

test('it stands in only for an endpoint that cannot be reached', async () => {
  const add = (page) =>
    page.locator('mcp-playground').evaluate((element) =>
      element.callTool('add', { a: 1, b: 1 }).then(
        ({ content }) => content[0].text,
        ({ code }) => code,
      ),
    );
  assert.equal(await add(await playground('endpoint="/mcp" snapshot="/snapshot.json"')), '2');
  const page = await playground(
    `endpoint="http://127.0.0.1:${await freePort()}/mcp" snapshot="/snapshot.json"`,
  );
  await page.getByText('so this is a recording').waitFor();
  assert.equal(await add(page), 'snapshotNoRecording');
});

test('a saved tools/list answer gives the reference', async () => {
  const page = await playground('snapshot="/list.json"');
  await page.locator(toolRow('add')).click();
  await page.getByText('The first number.').waitFor();
  assert.equal(await page.locator(part('tool')).count(), demo.tools.length);
});

test('a missing or newer file is named', async () => {
  await shows(await playground('snapshot="/gone.json"'), 'error', /gone\.json: HTTP 404/);
  await shows(await playground('snapshot="/newer.json"'), 'error', /format version 2/);
});
