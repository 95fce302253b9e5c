import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground, runTool, shownFailure, showsResult } from '../support/client-page.js';
import { startPublicSite } from '../support/client-site.js';
import { input, part, toolRow } from '../support/page.js';
import { startRecipe } from './recipes.js';

// Not a loopback name, which the SDKs would let in without any recipe.
const { open, origin } = await startPublicSite();

async function connect(endpoint, protocol = '') {
  const page = await open(playground(endpoint, `protocol="${protocol}"`));
  await page.evaluate(() =>
    addEventListener('mcp-result', ({ result }) => (window.result = result)),
  );
  await page.click(part('connect'));
  return page;
}

async function placeOrder(page, pointer, fill) {
  await page.click(toolRow('place_order'));
  await page.locator(`${part('field')}[data-pointer="${pointer}/lines"]`).waitFor();
  const item = page.locator(input(`${pointer}/lines/0/item`));
  if (!(await item.count())) await page.click(`${part('add')}[data-pointer="${pointer}/lines"]`);
  await item.fill('台灣茶');
  await page.fill(input(`${pointer}/lines/0/count`), '2');
  await fill?.();
  await page.click(part('run'));
  await showsResult(page, '台灣茶');
  return page.evaluate(() => window.result.structuredContent);
}

async function answerQuestion(page, expected) {
  await page.locator(part('question')).locator('button.primary').click();
  await showsResult(page, expected);
}

const FLOWS = {
  async js(page, version) {
    // This server keeps no session, without which the older era cannot ask.
    if (version !== '2026-07-28') return;
    await runTool(page, 'order_tea');
    await answerQuestion(page, 'One small tea');
  },
  async python(page) {
    await runTool(page, 'add', { '/a': '9007199254740993123', '/b': '1' });
    await showsResult(page, '9007199254740993124');
    await runTool(page, 'locate', { '/region': 'Zürich' });
    await showsResult(page, 'In Zürich');
    const order = await placeOrder(page, '/order', async () => {
      const kind = page.locator(input('/order/delivery/kind'));
      if ((await kind.count()) > 1) await kind.and(page.locator(`[value='"courier"']`)).check();
      else await kind.selectOption('"courier"');
      await page.fill(input('/order/delivery/street'), 'Rua Augusta');
    });
    assert.deepEqual(order, {
      lines: [{ item: '台灣茶', count: 2, size: 'small' }],
      delivery: { kind: 'courier', street: 'Rua Augusta' },
      note: 'none given',
    });
    await runTool(page, 'chatty');
    await showsResult(page, 'Said it');
    await page.locator('mcp-result-view').getByText('Warming up').waitFor({ state: 'attached' });
    await runTool(page, 'greet');
    await answerQuestion(page, 'Hello, Ada');
  },
  async go(page) {
    assert.deepEqual(await placeOrder(page, ''), { lines: [{ item: '台灣茶', count: 2 }] });
  },
};

for (const [language, flow] of Object.entries(FLOWS)) {
  test(`the ${language} recipe`, async (t) => {
    const endpoint = await startRecipe(t, language, origin);
    for (const protocol of ['', '2025-11-25']) {
      await t.test(`serves its page with ${protocol || 'no version pinned'}`, async () => {
        const page = await connect(endpoint, protocol);
        await runTool(page, 'add', { '/a': '3', '/b': '5' });
        await showsResult(page, '8');
        const [version] = /\d{4}-\d\d-\d\d/.exec(await page.textContent(part('server-version')));
        assert.equal(version, protocol || '2026-07-28');
        await flow(page, version);
        assert.deepEqual(await page.locator(part('error')).allTextContents(), []);
      });
    }
    await t.test('refuses a page of another origin', async () => {
      const page = await open(playground(endpoint));
      await page.goto(origin.replace('docs.', 'other.'));
      await page.click(part('connect'));
      assert.match((await shownFailure(page)).sentence, /Access-Control-Allow-Origin/);
    });
  });
}

test('the go recipe with sessions falls back to the older era', async (t) => {
  const withSessions = (code) => code.replace('Stateless: true', 'Stateless: false');
  const page = await connect(await startRecipe(t, 'go', origin, withSessions));
  await FLOWS.go(page);
  assert.match(await page.textContent(part('server-version')), /2025-11-25/);
});
