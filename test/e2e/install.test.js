import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadAxe } from '../support/axe.js';
import { startFaultServer } from '../support/fault-server.js';
import { part, startPages } from '../support/page.js';

const pages = await startPages();

test('a playground passes on the HTTP+SSE transport, and Copy gives the command', async (t) => {
  const { url } = await startFaultServer(t, { era: 'sse' });
  const page = await pages.open(
    `<mcp-playground endpoint="${url}"><mcp-install name="old"></mcp-install></mcp-playground>`,
    { permissions: ['clipboard-read', 'clipboard-write'] },
  );
  await page.locator(part('install-code'), { hasText: 'sse old' }).waitFor();
  await page.locator(`mcp-install ${part('copy')}`).click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `claude mcp add --transport sse old ${url} --scope user`,
  );
});

test('the recipes fit 320 px, with no axe violation in either scheme', async () => {
  const install = (client) =>
    `<mcp-install endpoint="https://example.com/mcp" command="run" api-key-header="X-Key" clients="${client} gemini"></mcp-install>`;
  const page = await pages.open(['claude-code', 'claude', 'vscode'].map(install).join(''), {
    viewport: { width: 320, height: 800 },
  });
  await page.locator(part('install-code')).nth(2).waitFor();
  await loadAxe(page);
  for (const scheme of ['light', 'dark']) {
    const found = await page.evaluate(async (colorScheme) => {
      document.documentElement.style.colorScheme = colorScheme;
      const { violations } = await window.axe.run('mcp-install');
      return [violations.map(({ id }) => id), document.documentElement.scrollWidth];
    }, scheme);
    assert.deepEqual(found, [[], 320]);
  }
});
