import assert from 'node:assert/strict';
import { test } from 'node:test';
import { orderServer } from '../support/cli.js';
import { input, part, startPages } from '../support/page.js';
import { fails, project } from '../support/record.js';

const { open } = await startPages();
const permissions = ['clipboard-read', 'clipboard-write'];
const ID = '9007199254740993123';
const LONG = `a "quoted" line\n${'x'.repeat(500)}`;

async function showJson(text, options) {
  const page = await open('<mcp-result-view></mcp-result-view>', { permissions, ...options });
  await page.locator('mcp-result-view').evaluate((view, text) => {
    view.result = { content: [{ type: 'text', text }] };
  }, text);
  return page;
}

/** Waits for a button's confirmation, and empties the clipboard for the next copy. */
async function copied(page) {
  await page.getByRole('button', { name: 'Copied' }).first().waitFor();
  return page.evaluate(async () => {
    const text = await navigator.clipboard.readText();
    await navigator.clipboard.writeText('');
    return text;
  });
}

const TREE = `{"id": ${ID}, "note": ${JSON.stringify(LONG)}, "price": {"net": 1.10}}`;
const table = (length) =>
  `[${Array.from({ length }, (_, row) => `{"name": "row ${row}", "id": ${BigInt(ID) + BigInt(row)}}`)}]`;

test('the mouse copies any value of a tree, and folds nothing by that', async () => {
  const page = await showJson(TREE);
  for (const [index, text] of [ID, LONG, '{\n  "net": 1.10\n}', '1.10'].entries()) {
    const row = page.locator(part('tree-row')).nth(index);
    await row.hover();
    await row.locator(part('copy-value')).click();
    assert.equal(await copied(page), text);
  }
});

test('a small result opens as its text, and has its values one click away', async () => {
  const page = await showJson(`{"id": ${ID}, "title": "A"}`);
  await page.getByRole('button', { name: 'Tree' }).click();
  await page.locator(part('tree-row')).first().hover();
  await page.click(part('copy-value'));
  assert.equal(await copied(page), ID);
});

test('a tap offers the value of a row or a cell', async () => {
  for (const [json, name, text] of [
    [TREE, 'tree-row', ID],
    [table(3), 'cell', ID],
  ]) {
    const page = await showJson(json, { hasTouch: true, viewport: { width: 320, height: 600 } });
    await page.locator(part(name), { hasText: text }).tap();
    await page.locator(part('copy-value')).tap();
    assert.equal(await copied(page), text);
  }
});

test('the keyboard copies from a tree, with Ctrl+C or with the button', async () => {
  const page = await showJson(TREE);
  await page.locator(part('tree')).focus();
  for (const key of ['ArrowDown', 'Control+c']) await page.keyboard.press(key);
  assert.equal(await copied(page), ID);
  for (const key of ['End', 'Tab', 'Enter']) await page.keyboard.press(key);
  assert.equal(await copied(page), '1.10');
});

test('the keyboard reaches any cell of a long table, and copies it', async () => {
  const page = await showJson(table(5000));
  await page.locator(part('table')).focus();
  for (const key of ['End', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'Control+c'])
    await page.keyboard.press(key);
  assert.equal(await copied(page), String(BigInt(ID) + 4998n));
  await page.locator(part('table')).evaluate((scroller) => (scroller.scrollTop = 0));
  await page.getByRole('cell', { name: 'row 0', exact: true }).waitFor();
  await page.keyboard.press('Control+c');
  assert.equal(await copied(page), String(BigInt(ID) + 4998n));
});

test('a run is copied as an example that the command line reads, with no secret', async (t) => {
  const page = await open('<mcp-playground tool="log_in"></mcp-playground>', { permissions });
  await page.locator('mcp-playground').evaluate((playground) => {
    const properties = { id: { type: 'integer' }, pin: { type: 'string', format: 'password' } };
    const inputSchema = { type: 'object', properties };
    playground.registerTool({ name: 'log_in', inputSchema, execute: () => 'Welcome' });
  });
  await page.fill(input('/id'), ID);
  await page.fill(input('/pin'), 'hunter2');
  await page.click(part('run'));
  await page.click(part('copy-example'));
  const text = await copied(page);
  assert.equal(
    text.replace(/\s/g, ''),
    `{"tool":"log_in","arguments":{"id":${ID},"pin":"YOUR_SECRET"},"argumentsFromEnv":{"/pin":"EXAMPLE_PIN"}}`,
  );
  await fails(
    project(t, `[${text}]`).record(orderServer),
    /example 1: The server has no tool "log_in"/,
  );
});
