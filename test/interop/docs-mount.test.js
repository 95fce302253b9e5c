import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runCli } from '../support/cli.js';
import { showsResult } from '../support/client-page.js';
import { input, part, startPages } from '../support/page.js';
import { startFromManual } from './recipes.js';

const { visit } = await startPages();

for (const language of ['js', 'python']) {
  test(`the ${language} recipe serves a reference at /docs that calls /mcp`, async (t) => {
    const { origin, cwd } = await startFromManual(t, 'publishing.md', language);
    const options = ['--format', 'html', '--out', 'site', '--endpoint', '/mcp'];
    const { code, stderr } = await runCli(['docs', ...options, `${origin}/mcp`], { cwd });
    assert.equal(code, 0, stderr);

    const page = await visit('/docs/none');
    for (const path of ['/docs', '/docs/']) {
      await page.goto(origin + path);
      await page.locator('main').getByRole('link', { name: 'add', exact: true }).click();
      await page.getByRole('link', { name: 'Try it' }).click();
      await page.fill(input('/a'), '4000');
      await page.fill(input('/b'), '321');
      await page.click(part('run'));
      await showsResult(page, '4321');
    }
  });
}
