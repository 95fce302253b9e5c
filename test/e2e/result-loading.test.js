import assert from 'node:assert/strict';
import { test } from 'node:test';
import { part, startPages } from '../support/page.js';

const { open } = await startPages();

for (const [what, chunk] of [
  ['the result view', 'call'],
  ['the table', 'results'],
]) {
  test(`a result shows as raw text for as long as ${what} fails to load`, async () => {
    let isDown = true;
    const page = await open('<mcp-result-view></mcp-result-view>', {
      before: (page) =>
        page.route(`**/chunks/${chunk}-*.js*`, (route) =>
          isDown ? route.abort() : route.continue(),
        ),
    });
    await page.locator('mcp-result-view').evaluate(async (view) => {
      view.result = { structuredContent: [{ city: 'Oslo' }, { city: 'Lima' }] };
      await view.updateComplete;
    });
    assert.match(await page.locator(part('result')).textContent(), /"Oslo".*"Lima"/s);
    assert.match(await page.locator(part('error')).textContent(), /could not be loaded/);
    isDown = false;
    await page.getByRole('button', { name: 'Try again' }).dispatchEvent('click');
    await page.locator(part('cell'), { hasText: 'Lima' }).waitFor();
    assert.equal(await page.locator(part('error')).count(), 0);
  });
}

test('an element that is moved while its import fails still tries again', async () => {
  let isDown = true;
  const page = await open('<mcp-result-view></mcp-result-view>', {
    isolated: true,
    before: async (page) => {
      await page.clock.install();
      await page.route('**/chunks/call-*', (route) => (isDown ? route.abort() : route.continue()));
    },
  });
  await page.clock.pauseAt(Date.now() + 60_000);
  const view = page.locator('mcp-result-view');
  await view.evaluate((view) => (view.result = { structuredContent: [{ city: 'Oslo' }] }));
  await page.locator(part('error')).waitFor();
  isDown = false;
  await view.evaluate((view) => document.body.append(view));
  await page.locator(part('error')).waitFor({ state: 'detached' });
});

test('a large result is written out only once its table has failed to load', async () => {
  let fail;
  const failed = new Promise((resolve) => (fail = resolve));
  const page = await open('<mcp-result-view></mcp-result-view>', {
    before: (page) =>
      page.route('**/chunks/results-*', (route) => failed.then(() => route.abort())),
  });
  await page.locator('mcp-result-view').evaluate((view) => {
    view.result = { structuredContent: Array(20_000).fill({ city: 'Oslo'.repeat(20) }) };
  });
  await page.locator(`${part('result')} ${part('skeleton')}`).waitFor();
  fail();
  await page.locator(part('text'), { hasText: 'Oslo' }).waitFor();
});
