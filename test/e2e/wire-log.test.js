import assert from 'node:assert/strict';
import { test } from 'node:test';
import { input, part, startPages } from '../support/page.js';

const { open } = await startPages();

test('at 320 px the log is whole, scrolls as one, and can be copied', async () => {
  const page = await open('<mcp-playground tool="count_slowly"></mcp-playground>', {
    viewport: { width: 320, height: 700 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.locator('mcp-playground').evaluate((element) => {
    Object.assign(element, { endpoint: '/mcp', headers: { 'X-API-Key': 'planted-4f9a1c77' } });
  });
  await page.fill(input('/steps'), '20');
  await page.click(part('run'));
  await page.locator('progress[value]').waitFor();
  await page.click(part('cancel'));
  await page.click(part('log-toggle'));
  await page.locator(`mcp-internal-log ${part('log-summary')}`, { hasText: 'tools/call' }).click();
  await page.getByText('Cancelled before an answer came.').waitFor();
  await page.locator(part('log-summary'), { hasText: 'tools/list' }).first().click();
  await page.locator(part('log-detail')).nth(1).waitFor();

  const overflowing = await page
    .locator(part('log'))
    .evaluate((log) =>
      [...log.querySelectorAll('summary, summary *, pre')]
        .filter(
          (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1,
        )
        .map((box) => box.textContent),
    );
  assert.deepEqual(overflowing, []);

  await page
    .locator(`mcp-wire-log ${part('copy')}`)
    .first()
    .click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /^→ .*"tools\/list".*\n← .*"tools":\[[^]*^→ .*"steps":20/m);
  assert.doesNotMatch(copied, /planted/);
});
